"""Giving out tables as they come free: always in a knockout, and elsewhere if boards are short."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from django.db.models import Count, Q

from tournaments.draws.seating import fill_free_tables, table_of
from tournaments.events.changes import mark_event_changed, mark_matches_changed
from tournaments.events.models import Fixture, FixtureQuerySet, Slot, Stage
from tournaments.events.play.fixtures import homes_in, shares_tables_with

SHORT_QUEUE = 100


def assign_tables(stage: Stage) -> None:
    """Where two events share the room's tables, the main one chooses first."""
    if not stage.played_as.draws_opponents:
        return
    other = shares_tables_with(stage.event)
    if other is None:
        _assign(stage, taken=set())
        return
    stages = [stage, other.current_stage]
    main, consolation = stages[::-1] if stage.event.consolation_of_id else stages
    _assign(main, taken=_tables_in_use(consolation))
    _assign(consolation, taken=_tables_in_use(main))
    mark_event_changed(other, wide=False)


def fit_tables_to_the_room(stage: Stage, after_round: int) -> None:
    """Later rounds' tables are taken back once any match must queue, and given once none need."""
    event, later = stage.event, still_to_be_seated(stage, after_round)
    if _has_tables_for_every_round(stage):
        if event.boards:
            later.filter(table__gte=event.first_table + event.boards).update(table=None)
        _end_the_queue(stage)
    elif event.boards:
        has_no_table = Q(table=None) | Q(table__gte=event.first_table + event.boards)
        in_rounds = stage.played_as.plays_in_rounds
        is_queueing = in_rounds and stage.fixtures.ready().filter(table=None).exists()
        if is_queueing or later.filter(has_no_table).exists():
            later.update(table=None)
    assign_tables(stage)


def still_to_be_seated(stage: Stage, after_round: int) -> FixtureQuerySet:
    """In a knockout that has begun, every match that has a table is at it."""
    unplayed = stage.fixtures.filter(match__outcome="")
    if after_round and not stage.played_as.plays_in_rounds:
        return unplayed.none()
    return unplayed.filter(round__gt=after_round)


def _has_tables_for_every_round(stage: Stage) -> bool:
    if not stage.played_as.plays_in_rounds or shares_tables_with(stage.event):
        return False
    boards, rounds = stage.event.boards, stage.fixtures.without_byes().order_by().values("round")
    return not (boards and rounds.annotate(size=Count("pk")).filter(size__gt=boards).exists())


def _end_the_queue(stage: Stage) -> None:
    """Each match that has no table gets one that is free in its round, a keeper's if it can."""
    queue = stage.fixtures.filter(table=None, match__outcome="")
    homes = _Room(stage, taken=set()).homes
    for number in set(queue.values_list("round", flat=True)):
        slots = Slot.objects.filter(fixture__in=queue.filter(round=number).values("pk"))
        wishes = defaultdict(list)
        for match, entry in slots.values_list("fixture_id", "entry_id"):
            wishes[match].append(homes.get(entry))
        taken = set(stage.fixtures.filter(round=number).values_list("table", flat=True))
        tables = fill_free_tables(list(wishes.values()), taken, stage.event.first_table)
        seated = [
            Fixture(pk=match, table=table) for match, table in zip(wishes, tables, strict=True)
        ]
        Fixture.objects.bulk_update(seated, ["table"], batch_size=100)


def _tables_in_use(stage: Stage) -> set[int]:
    tables = stage.fixtures.outstanding().ready().values_list("table", flat=True)
    return {table for table in tables if table}


def _assign(stage: Stage, taken: set[int]) -> None:
    """Earlier rounds go first, and nobody is called while they have an earlier match."""
    in_rounds = stage.played_as.plays_in_rounds
    if in_rounds and not stage.fixtures.filter(table=None, match__outcome="").exists():
        return
    ready = stage.fixtures.outstanding().ready().order_by("round", "match_id")
    if in_rounds:
        # These are over in the room, though their scores have yet to be typed.
        ready = ready.exclude(round__lt=stage.room_round, table__isnull=False)
    table_now = dict(ready.values_list("pk", "table"))
    room = _Room(stage, taken)
    # A match that a correction reopened may find a later one at its old table.
    seated = {match for match, table in reversed(table_now.items()) if table and room.keep(table)}
    queue = [match for match in table_now if match not in seated]
    entries = _entries_in(stage, queue)
    busy = {entry for match in seated for entry in entries[match]}
    moved = []
    for match in queue:
        table = room.free_table(entries[match]) if busy.isdisjoint(entries[match]) else None
        busy |= entries[match]
        if table != table_now[match]:
            moved.append(Fixture(pk=match, table=table))
    Fixture.objects.bulk_update(moved, ["table"], batch_size=100)
    mark_matches_changed([fixture.pk for fixture in moved])


def _entries_in(stage: Stage, queue: Sequence[int]) -> defaultdict[int, set[int]]:
    """By match, for these and for every other unplayed match that their players are in."""
    slots = Slot.objects.filter(fixture__stage=stage, fixture__match__outcome="")
    if len(queue) < SHORT_QUEUE:
        slots = slots.filter(entry__in=Slot.objects.filter(fixture__in=queue).values("entry"))
    entries = defaultdict(set)
    for match, entry in slots.order_by().values_list("fixture_id", "entry_id"):
        entries[match].add(entry)
    return entries


class _Room:
    def __init__(self, stage: Stage, taken: set[int]) -> None:
        self.event = stage.event
        self.taken = taken
        self.numbers = count(self.event.first_table)
        seats = homes_in(stage)
        self.homes = {
            entry: self.event.first_table - 1 + table_of(seat) for entry, seat in seats.items()
        }

    def keep(self, table: int) -> bool:
        """A match that is at a table stays there, even if the boards are now fewer."""
        is_free = table not in self.taken
        self.taken.add(table)
        return is_free

    def take(self, table: int) -> bool:
        return self.keep(table) and self.event.has_table(table)

    def free_table(self, entries: set[int]) -> int | None:
        """The table of someone who keeps a seat if it is free, or else the lowest that is."""
        for home in sorted(self.homes[entry] for entry in entries if entry in self.homes):
            if self.take(home):
                return home
        lowest = next(number for number in self.numbers if number not in self.taken)
        return lowest if self.take(lowest) else None
