"""What a change would do: make it, note what differs, and roll it back."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from django.db import transaction

from games.models import Match
from tournaments.clubs import history
from tournaments.events import schedule
from tournaments.events.changes import locked
from tournaments.events.models import Event, Fixture
from tournaments.events.names import entry_names

MOST_LISTED = 40


class _Seen(NamedTuple):
    heading: str
    words: str


def consequences(event: Event, change: Callable[[], object]) -> list[str]:
    """Sentences, from the very code that makes the change. A refusal is raised as it would be."""
    with locked(event.id) as event:
        rows = event.club.history.select_related("user")
        latest = rows.values_list("id", flat=True).first() or 0
        before = _matches(event)
        change()
        recorded = history.read(
            rows.filter(event_id=event.id, id__gt=latest).reverse(), event.club_id
        )
        changed = list(_differences(before, _matches(event)))
        transaction.set_rollback(True)
    more = [f"And {len(changed) - MOST_LISTED} more."] if len(changed) > MOST_LISTED else []
    return [*map(_sentence, recorded), *changed[:MOST_LISTED], *more]


def _sentence(item: history.Item) -> str:
    was = f" It was: {item.before}." if item.before and item.before != "No result" else ""
    now = f" Now: {item.after}." if item.after and item.after != "No result" else ""
    return f"{item.what}.{was}{now}"


def _matches(event: Event) -> dict[int, _Seen]:
    fixtures = Fixture.objects.filter(stage__event=event, is_needed=True).in_full()
    tables = schedule.tables(fixtures, entry_names(event))
    return {table.match.id: _Seen(_heading(table.fixture), _words(table)) for table in tables}


def _heading(fixture: Fixture) -> str:
    return (fixture.label or f"round {fixture.round}").capitalize()


def _words(table: schedule.Table) -> str:
    names = " v ".join(
        side.name + ("" if side.counts else " (an extra game)") for side in table.sides
    )
    if table.winner and table.match.outcome == Match.Outcome.BYE:
        return f"{table.winner.name} has a bye"
    if table.winner:
        return f"{names}, won by {table.winner.name}" + (
            " by forfeit" if table.match.is_unplayed else ""
        )
    return f"{names}, not played" if table.match.is_unplayed else names


def _differences(before: Mapping[int, _Seen], after: Mapping[int, _Seen]) -> Iterator[str]:
    by_heading = defaultdict(list)
    for match, seen in after.items():
        if before.get(match) != seen:
            by_heading[seen.heading].append(seen.words)
    fate = "replaced" if after.keys() - before.keys() else "taken off"
    if dropped := len(before.keys() - after.keys()):
        yield f"{dropped} unplayed match{'es are' if dropped > 1 else ' is'} {fate}."
    for heading, matches in by_heading.items():
        yield f"{heading}: {'; '.join(matches)}."
