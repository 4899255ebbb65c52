"""Every match of an event as plain values, to compare before and after a change."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import Count

from games.models import Game
from tournaments.events.models import Event, Fixture, Slot


class Seat(NamedTuple):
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


def read_pairings(event: Event) -> dict[int, Listing]:
    """By match, in the order of play."""
    seats, games = _seats(event), _games_played(event)
    fixtures = Fixture.objects.filter(stage__event=event, is_needed=True)
    queueing = set(fixtures.filter(table=None, match__outcome="").values_list("stage__number"))
    columns = ("stage__number", "round", "label", "table", "match__outcome", "match__winning_side")
    rows = fixtures.values_list("pk", *columns)
    listings = {}
    for match, stage, number, label, table, outcome, winning_side in rows:
        kept_table = None if label or (stage,) in queueing else table
        sides = tuple(seats[match])
        listings[match] = Listing(
            stage, number, label, kept_table, outcome, winning_side, games.get(match, 0), sides
        )
    return listings


def _seats(event: Event) -> dict[int, list[Seat]]:
    seats = defaultdict(list)
    slots = Slot.objects.filter(fixture__stage__event=event)
    columns = ("fixture_id", "entry_id", "counts", "takes", "source", "is_vacant")
    for match, entry, counts, takes, source, is_vacant in slots.values_list(*columns):
        seats[match].append(Seat(entry, counts, takes, None if is_vacant else source))
    return seats


def _games_played(event: Event) -> dict[int, int]:
    games = Game.objects.filter(match__fixture__stage__event=event, status=Game.Status.CONFIRMED)
    return dict(games.order_by().values_list("match").annotate(Count("id")))
