"""Two entries change places in a round that they have not yet played."""

from games.models import Match, new_version
from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.advancing import advance
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.lines import rewrite_lines
from tournaments.events.models import Event, Slot, Stage
from tournaments.events.names import entry_names
from tournaments.events.tables import assign_tables


def swap(*, event: Event, actor: Actor, one: int, other: int, round_number: int = 1) -> None:
    """At one table they swap seats, and at two they swap opponents. A knockout swaps its draw."""
    with directing(event, actor) as event:
        check_not_finished(event)
        stage = event.current_stage
        if one == other:
            raise Invalid("Choose two different players to swap.")
        first, second = (_unplayed_slot(stage, entry, round_number) for entry in (one, other))
        seats_only = ", who still play each other" if first.fixture_id == second.fixture_id else ""
        note = Note(
            [
                "Swapped ",
                _players(first),
                " and ",
                _players(second),
                f" in round {round_number}{seats_only}",
            ]
        )
        first.entry_id, second.entry_id = second.entry_id, first.entry_id
        first.counts, second.counts = second.counts, first.counts
        Slot.objects.bulk_update([first, second], ["entry", "counts"])
        match_ids = [first.fixture_id, second.fixture_id]
        Match.objects.filter(pk__in=match_ids).update(seating=new_version())
        record(event, actor, note)
        rewrite_lines(stage.fixtures.filter(pk__in=match_ids))
        advance(stage, actor)
        assign_tables(stage)


def _unplayed_slot(stage: Stage, entry: int, round_number: int) -> Slot:
    name = entry_names(stage.event).get(entry)
    if name is None:
        raise Invalid("Only those who are entered in this event can be swapped.")
    slots = Slot.objects.filter(fixture__stage=stage, fixture__round=round_number, source=None)
    slot = slots.filter(entry=entry).first()
    if slot is None:
        raise Conflict(f"{name} was not drawn a seat in round {round_number}.", code="not_seated")
    if stage.fixtures.filter(pk=slot.fixture_id).begun().exists():
        raise Conflict(f"{name} has begun that match, so it stands.", code="has_results")
    return slot


def _players(slot: Slot) -> list[int]:
    return slot.entry.player_ids if slot.entry else []
