"""Games that nobody drew: adding one, taking one off, and which of them count."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from django.db.models import QuerySet
from django.utils.formats import date_format

from games.models import Match
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws.owed_games import Sitting
from tournaments.events.changes import mark_entries_changed, mark_matches_changed, record
from tournaments.events.entries.notices import tell
from tournaments.events.models import Fixture, Slot, Stage
from tournaments.events.play.finishing import last_round
from tournaments.events.play.fixtures import Pairing, delete_matches, store_pairings
from tournaments.events.rows import in_batches
from tournaments.events.standings.lines import rewrite_lines

RECOUNTED = (
    "Which of your games count has changed, since only your first {games} do. See your card."
)
ALL_COUNT = "Every game that you have played now counts. See your card."


def add_game(stage: Stage, entries: Sequence[int], played_on: date, actor: Actor) -> Fixture:
    pairing = Pairing(last_round(stage) + 1, None, tuple(map(Sitting, entries)))
    match = store_pairings(stage, [pairing]).get()
    stage.fixtures.filter(pk=match.pk).update(played_on=played_on)
    fixture = stage.fixtures.get(pk=match.pk)
    count_again(stage, fixture.slots.all())
    _note(fixture, actor, "Added")
    return fixture


def take_off(fixture: Fixture, actor: Actor) -> None:
    """One that has not begun."""
    _note(fixture, actor, "Took off")
    others = fixture.slots.exclude(entry__players=actor.player_id or 0)
    day = date_format(fixture.played_on or fixture.stage.event.date, "j F")
    words = f"A game on {day}, which had no score, has been taken off your card."
    tell(fixture.stage.event, dict.fromkeys(others.values_list("entry", flat=True), words))
    delete_matches([fixture.pk])


def count_again(stage: Stage, of_these: QuerySet[Slot]) -> None:
    """An entry's first games count, by date. One without a result takes up no place."""
    slots = Slot.objects.filter(fixture__stage=stage, entry__in=of_these.values("entry"))
    in_order = slots.order_by("fixture__played_on", "fixture__round")
    played, changed, to_tell = Counter[int](), [], set()
    columns = ("pk", "fixture", "entry", "counts", "fixture__match__outcome")
    for slot, match, entry, counted, outcome in in_order.values_list(*columns):
        counts = not stage.games or played[entry] < stage.games
        has_a_result = outcome not in ("", Match.Outcome.VOID)
        played[entry] += has_a_result
        if counts != counted:
            changed.append(Slot(pk=slot, fixture_id=match, entry_id=entry, counts=counts))
            to_tell |= {entry} if has_a_result else set()
    Slot.objects.bulk_update(changed, ["counts"], batch_size=100)
    for matches in in_batches(sorted({each.fixture_id for each in changed})):
        rewrite_lines(stage.fixtures.filter(pk__in=matches))
        mark_matches_changed(matches)
    words = RECOUNTED.format(games=stage.games) if stage.games else ALL_COUNT
    tell(stage.event, dict.fromkeys(to_tell, words))


def _note(fixture: Fixture, actor: Actor, deed: str) -> None:
    one, other = fixture.players_by_side
    note = Note([f"{deed} {fixture.place}: ", one, " v ", other])
    record(fixture.stage.event, actor, note, wide=False)
    mark_entries_changed([slot.entry_id for slot in fixture.slot_rows])
