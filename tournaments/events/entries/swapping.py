"""Two entries change places in a round that they have not yet played."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import QuerySet

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.entries.fixed_seats import exchange_places
from tournaments.events.entries.names import entry_names
from tournaments.events.entries.notices import telling_of_new_seats
from tournaments.events.models import Event, Slot, Stage
from tournaments.events.play.tables import assign_tables
from tournaments.events.standings.lines import rewrite_lines


def swap(*, event: Event, actor: Actor, one: int, other: int, round_number: int = 1) -> None:
    """At one table they swap seats, and at two they swap opponents. A knockout swaps its draw."""
    with directing(event, actor) as event:
        check_not_finished(event)
        stage = event.current_stage
        if one == other:
            raise Invalid("Choose two different players to swap.")
        first, second = (_unplayed_slot(stage, entry, round_number) for entry in (one, other))
        are_opponents = first.fixture_id == second.fixture_id and first.side != second.side
        seats_only = ", who still play each other" if are_opponents else ""
        note = Note(
            [
                "Swapped ",
                _players(first),
                " and ",
                _players(second),
                f" in round {round_number}{seats_only}",
            ]
        )
        with telling_of_new_seats(stage):
            exchange_places(first, second)
            record(event, actor, note)
            _note_repeats(stage, actor, [first, second])
            _note_keepers_moved(stage, actor, [first, second])
            rewrite_lines(stage.fixtures.filter(pk__in=[first.fixture_id, second.fixture_id]))
            stage.played_as.advance(stage, actor)
            assign_tables(stage)


def seats_to_swap(stage: Stage) -> list[tuple[int, int]]:
    """Each round and entry. A bye in a round that is otherwise played has nobody to swap with."""
    seats = list(_swappable_slots(stage).values_list("fixture__round", "entry"))
    in_its_round = Counter(number for number, _ in seats)
    return [(number, entry) for number, entry in seats if in_its_round[number] > 1]


def _drawn_slots(stage: Stage) -> QuerySet[Slot]:
    return Slot.objects.filter(fixture__stage=stage, fixture__played_on=None, source=None)


def _swappable_slots(stage: Stage) -> QuerySet[Slot]:
    """The seats that the draw gave, in matches that nobody has begun or gone on from."""
    begun = stage.fixtures.begun().values("pk")
    played_on = Slot.objects.filter(fixture__in=begun).exclude(source=None).values("source")
    drawn = _drawn_slots(stage).filter(entry__withdrawn_at=None)
    unbegun = drawn.exclude(entry=None).exclude(fixture__in=begun).exclude(fixture__in=played_on)
    return unbegun if stage.played_as.knocks_out else unbegun.filter(fixture__is_automatic=False)


def _unplayed_slot(stage: Stage, entry: int, round_number: int) -> Slot:
    name = entry_names(stage.event).get(entry)
    if name is None:
        raise Invalid("Only those who are entered in this event can be swapped.")
    slot = _drawn_slots(stage).filter(fixture__round=round_number, entry=entry).first()
    if slot is None:
        raise Conflict(
            f"{name} was not drawn a seat in round {round_number}. Choose another round or player.",
            code="not_seated",
        )
    is_forfeited = slot.fixture.is_automatic and not stage.played_as.knocks_out
    if is_forfeited or stage.fixtures.filter(pk=slot.fixture_id).begun().exists():
        raise Conflict(
            f"{name}'s match has a score, pegs or a verdict, so it stands. Clear those first, "
            "or choose another round or player.",
            code="has_results",
        )
    return slot


def _note_repeats(stage: Stage, actor: Actor, swapped: Sequence[Slot]) -> None:
    if swapped[0].fixture_id == swapped[1].fixture_id:
        return
    for slot in swapped:
        others = stage.fixtures.filter(slots__entry=slot.entry_id).exclude(pk=slot.fixture_id)
        for opponent in slot.fixture.slots.exclude(pk=slot.pk).exclude(entry=None):
            if again := others.filter(slots__entry=opponent.entry_id).first():
                meeting = f" also meet in round {again.round}"
                record(
                    stage.event, actor, Note([_players(slot), " and ", _players(opponent), meeting])
                )


def _note_keepers_moved(stage: Stage, actor: Actor, swapped: Sequence[Slot]) -> None:
    if swapped[0].fixture_id != swapped[1].fixture_id:
        for slot in (each for each in swapped if each.entry and each.entry.keeps_seat):
            record(stage.event, actor, Note(["That moves ", _players(slot), ", who keeps a seat"]))


def _players(slot: Slot) -> list[int]:
    return slot.entry.player_ids if slot.entry else []
