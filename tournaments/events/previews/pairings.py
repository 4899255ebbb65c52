"""Which of an event's matches a change has touched, and how each stood before and after it.

An event can have 60,000 matches, and most changes touch a few. So the database packs each round
into one text, and only the lines that differ are unpacked.
"""

import json
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple

from django.db.models import Aggregate, Count, OuterRef, Q, Subquery, TextField, Value
from django.db.models.functions import Cast, JSONArray

from games.models import Game
from tournaments.events.models import Event, Fixture, Slot


class Seat(NamedTuple):
    side: int
    entry: int | None
    counts: bool
    takes: str
    source: int | None


class Listing(NamedTuple):
    """One match."""

    stage: int
    round: int
    label: str
    table: int | None
    """None too where tables are given out as they come free, and so are no part of the draw."""
    outcome: str
    winning_side: int | None
    games: int
    seats: tuple[Seat, ...]

    @property
    def place(self) -> str:
        return self.label or f"round {self.round}"

    @property
    def entries(self) -> list[int]:
        return [seat.entry for seat in self.seats if seat.entry]


Listings = dict[int, Listing]
"""By match, in the order of play."""


@dataclass(frozen=True)
class Pairings:
    """Every match of an event, at one moment."""

    rounds: Mapping[tuple[int, int], str]
    """By the numbers of the stage and the round, a line for each match."""
    queueing: Set[int]
    """The stages in which matches wait for a table."""


def read_pairings(event: Event) -> Pairings:
    rounds, queueing = {}, set()
    for stage_id, stage in event.stages.values_list("id", "number"):
        fixtures = Fixture.objects.filter(stage=stage_id, is_needed=True).order_by()
        packed = fixtures.values_list("round").annotate(text=_Joined(_match_as_json(), "\n"))
        rounds.update({(stage, number): lines for number, lines in packed})
        if fixtures.filter(table=None, match__outcome="").exists():
            queueing.add(stage)
    return Pairings(rounds, queueing)


def touched_between(before: Pairings, after: Pairings) -> tuple[Listings, Listings]:
    """As they were and as they are. A match that is in neither has not changed."""
    were: Listings = {}
    are: Listings = {}
    for stage, number in sorted(before.rounds.keys() | after.rounds.keys()):
        old, new = (_lines(each, stage, number) for each in (before, after))
        if (stage in before.queueing) == (stage in after.queueing):
            old, new = old - new, new - old
        were |= _unpack(old, stage, number, is_queueing=stage in before.queueing)
        are |= _unpack(new, stage, number, is_queueing=stage in after.queueing)
    return were, are


class _Joined(Aggregate):
    """The rows' values as one text, in no particular order."""

    function = "GROUP_CONCAT"

    def __init__(self, value: JSONArray, between: str) -> None:
        super().__init__(Cast(value, TextField()), Value(between), output_field=TextField())

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, function="STRING_AGG")


def _match_as_json() -> JSONArray:
    seat = JSONArray("side", "entry", "counts", "takes", "source", "is_vacant")
    slots = Slot.objects.filter(fixture=OuterRef("pk")).order_by().values("fixture")
    seats = slots.annotate(seats=_Joined(seat, ",")).values("seats")
    games = Game.objects.filter(match=OuterRef("pk")).order_by().values("match")
    is_confirmed = Q(status=Game.Status.CONFIRMED)
    played = games.annotate(played=Count("pk", filter=is_confirmed)).values("played")
    result = ("match__outcome", "match__winning_side", Subquery(played))
    return JSONArray("pk", "table", "label", *result, Subquery(seats))


def _lines(pairings: Pairings, stage: int, number: int) -> set[str]:
    lines = pairings.rounds.get((stage, number))
    return set(lines.split("\n")) if lines else set()


def _unpack(lines: Iterable[str], stage: int, number: int, *, is_queueing: bool) -> Listings:
    rows = json.loads(f"[{','.join(lines)}]")
    rows.sort(key=lambda row: (row[1] or inf, row[0]))
    listings = {}
    for match, table, label, outcome, winning_side, games, seats in rows:
        kept_table = None if label or is_queueing else table
        listings[match] = Listing(
            stage, number, label, kept_table, outcome, winning_side, games or 0, _seats(seats)
        )
    return listings


def _seats(packed: str) -> tuple[Seat, ...]:
    return tuple(
        Seat(side, entry, bool(counts), takes, None if is_vacant else source)
        for side, entry, counts, takes, source, is_vacant in sorted(json.loads(f"[{packed}]"))
    )
