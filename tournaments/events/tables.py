"""Giving out tables as they come free: always in a knockout, and elsewhere if boards are short."""

from collections import defaultdict
from itertools import count

from tournaments.draws.seating import table_of
from tournaments.events.changes import announce_to_players
from tournaments.events.fixtures import homes_of, present_entries
from tournaments.events.models import Fixture, Slot, Stage


def assign_tables(stage: Stage) -> None:
    """Earlier rounds go first, and nobody is called while they have an earlier match."""
    ready = stage.fixtures.outstanding().ready().order_by("round", "match_id")
    if not (stage.is_bracket or ready.filter(table=None).exists()):
        return
    fixtures = list(ready)
    entries = defaultdict(set)
    for fixture_id, entry in Slot.objects.filter(fixture__in=ready.values("pk")).values_list(
        "fixture_id", "entry_id"
    ):
        entries[fixture_id].add(entry)
    room = _Room(stage)
    # A match that a correction reopened may find a later one at its old table.
    at_tables = [
        fixture for fixture in reversed(fixtures) if fixture.table and room.take(fixture.table)
    ]
    busy = {entry for fixture in at_tables for entry in entries[fixture.pk]}
    seated, moved = {fixture.pk for fixture in at_tables}, []
    for fixture in (each for each in fixtures if each.pk not in seated):
        table = (
            room.free_table(entries[fixture.pk]) if busy.isdisjoint(entries[fixture.pk]) else None
        )
        busy |= entries[fixture.pk]
        if table != fixture.table:
            fixture.table = table
            moved.append(fixture)
    Fixture.objects.bulk_update(moved, ["table"], batch_size=100)
    announce_to_players([fixture.pk for fixture in moved])


class _Room:
    def __init__(self, stage: Stage) -> None:
        self.boards = stage.event.boards
        self.taken: set[int] = set()
        self.numbers = count(1)
        seats = homes_of(present_entries(stage), strictly=False)
        self.homes = {entry: table_of(seat) for entry, seat in seats.items()}

    def take(self, table: int) -> bool:
        is_free = table not in self.taken and (self.boards is None or table <= self.boards)
        self.taken.add(table)
        return is_free

    def free_table(self, entries: set[int]) -> int | None:
        """The table of someone who keeps a seat if it is free, or else the lowest that is."""
        for home in sorted(self.homes[entry] for entry in entries if entry in self.homes):
            if self.take(home):
                return home
        lowest = next(number for number in self.numbers if number not in self.taken)
        return lowest if self.take(lowest) else None
