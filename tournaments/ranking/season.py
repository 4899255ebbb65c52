"""Season points: what each night earns, and the table that the nights add up to."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Method(StrEnum):
    THRESHOLD = "threshold"
    TOTAL = "total"
    PLACE = "place"
    RATING = "rating"


class Outing(NamedTuple):
    """One member's night."""

    player: int
    entry: int
    place: int
    points: int
    wins: int
    spread: int
    rating_points: int = 0
    played: int | None = None
    skunks: int | None = None


@dataclass(frozen=True)
class Scoring:
    method: Method
    threshold: int = 12
    place_points: Sequence[int] = ()
    best_of: int | None = None

    def earned(self, night: Sequence[Outing]) -> list[int]:
        """In the order given."""
        match self.method:
            case Method.PLACE:
                return self._by_place(night)
            case Method.RATING:
                return [outing.rating_points for outing in night]
            case Method.THRESHOLD:
                return [each.points if each.points >= self.threshold else 0 for each in night]
        return [outing.points for outing in night]

    def total(self, earnings: Iterable[int]) -> int:
        return sum(sorted(earnings, reverse=True)[: self.best_of])

    def _by_place(self, night: Sequence[Outing]) -> list[int]:
        """Members move up past anyone who is left out. Those who tie each get the higher place."""
        places = sorted({outing.entry: outing.place for outing in night}.values())
        awards = dict(enumerate(self.place_points))
        return [awards.get(bisect_left(places, outing.place), 0) for outing in night]


@dataclass
class Tally:
    """One member's season."""

    player: int
    earnings: dict[int, int]
    """By the position of each night that they played."""
    wins: int = 0
    spread: int = 0
    points: int = 0
    rank: int = 0
    shared: bool = False
    elsewhere: int = 0
    """Points won outside the club, which are part of ``points``."""
    games: int = 0
    """On the cards that say how many were played."""
    wins_in_those: int = 0
    skunks: int | None = None
    """On the cards that show them."""

    @property
    def win_rate(self) -> float | None:
        """In percent."""
        return round(100 * self.wins_in_those / self.games, 1) if self.games else None

    def add(self, outing: Outing) -> None:
        self.wins += outing.wins
        self.spread += outing.spread
        if outing.played:
            self.games += outing.played
            self.wins_in_those += outing.wins
        if outing.skunks is not None:
            self.skunks = (self.skunks or 0) + outing.skunks


def season_table(
    nights: Sequence[Sequence[Outing]], scoring: Scoring, elsewhere: Mapping[int, int] | None = None
) -> list[Tally]:
    """Equal points share a rank, and are listed by wins and then spread."""
    tallies = {
        player: Tally(player, {}, elsewhere=won) for player, won in (elsewhere or {}).items()
    }
    for position, night in enumerate(nights):
        for outing, earned in zip(night, scoring.earned(night), strict=True):
            if outing.player not in tallies:
                tallies[outing.player] = Tally(outing.player, {})
            tallies[outing.player].earnings[position] = earned
            tallies[outing.player].add(outing)
    for tally in tallies.values():
        tally.points = scoring.total(tally.earnings.values()) + tally.elsewhere
    return _ranked(tallies.values())


def running_totals(tally: Tally, night_count: int, scoring: Scoring) -> list[int]:
    """Where they stood after each night. Points won elsewhere have no date, so they come last."""
    each_night = [tally.earnings.get(position, 0) for position in range(night_count)]
    return [*(scoring.total(each_night[:count]) for count in range(1, night_count)), tally.points]


def _ranked(tallies: Iterable[Tally]) -> list[Tally]:
    table = sorted(tallies, key=lambda each: (-each.points, -each.wins, -each.spread, each.player))
    positions = defaultdict(list)
    for position, tally in enumerate(table, 1):
        positions[tally.points].append(position)
    for tally in table:
        level = positions[tally.points]
        tally.rank, tally.shared = level[0], len(level) > 1
    return table
