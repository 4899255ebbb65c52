"""How a team league's matches are played, and what they earn."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from typing import Final, NamedTuple

SINGLES, PAIRS = "singles", "pairs"
ON_LEGS, ON_TABLES = "legs", "tables"
HOME: Final = 0
AWAY: Final = 1
SIDES: Final = (HOME, AWAY)

Pair = tuple[int, int]
"""A figure for each side, home first."""


class TableRule(NamedTuple):
    kind: str
    legs: int
    best_of: bool = False
    """The table stops once a side has most of its legs. Otherwise they are all played."""

    @property
    def seats(self) -> int:
        return 2 if self.kind == PAIRS else 1

    @property
    def most_legs(self) -> int:
        """That one side can win."""
        return self.legs // 2 + 1 if self.best_of else self.legs

    @property
    def scores(self) -> list[Pair]:
        """Every way that it can end, from the home side's best.

        >>> TableRule("singles", 3, best_of=True).scores
        [(2, 0), (2, 1), (1, 2), (0, 2)]
        """
        if not self.best_of:
            return [(self.legs - away, away) for away in range(self.legs + 1)]
        won = [(self.most_legs, lost) for lost in range(self.most_legs)]
        return won + [(away, home) for home, away in reversed(won)]

    def by_default(self, home_came: bool, away_came: bool) -> Pair:
        """A side that is a player short loses every leg."""
        return self.most_legs * home_came, self.most_legs * away_came

    @property
    def length(self) -> str:
        if self.best_of:
            return f"best of {self.legs}"
        return "1 leg" if self.legs == 1 else f"{self.legs} legs"


class Points(NamedTuple):
    win: Decimal
    draw: Decimal = Decimal(0)
    table: Decimal = Decimal(0)
    leg: Decimal = Decimal(0)


class Score(NamedTuple):
    legs: Pair
    tables: Pair
    winner: int | None
    """A side, or None for a draw."""
    won_on: str = ON_LEGS

    @property
    def headline(self) -> Pair:
        """Whichever figures decide the match."""
        return self.tables if self.won_on == ON_TABLES else self.legs


@dataclass(frozen=True)
class LeagueRules:
    card: tuple[TableRule, ...]
    points: Points
    won_on: str = ON_LEGS
    tie_breaks: tuple[str, ...] = ("legs",)
    walkover_legs: Pair | None = None
    """The winner's first. None is every leg."""
    walkover_tables: Pair | None = None
    may_play_twice: bool = False

    @property
    def tables_count(self) -> bool:
        """So the total of legs is not enough for a result."""
        return bool(self.points.table) or self.won_on == ON_TABLES or "tables" in self.tie_breaks

    @property
    def sections(self) -> list[list[int]]:
        """Runs of like tables, by their positions. Those in one run are played at the same time."""
        runs = groupby(range(len(self.card)), key=self.card.__getitem__)
        return [list(positions) for _, positions in runs]

    @property
    def possible_totals(self) -> set[Pair]:
        totals = {(0, 0)}
        for table in self.card:
            totals = {
                (home + won, away + lost) for home, away in totals for won, lost in table.scores
            }
        return totals

    def walkover_to(self, winner: int) -> Score:
        legs = self.walkover_legs or (sum(table.most_legs for table in self.card), 0)
        tables = self.walkover_tables or (len(self.card), 0)
        if winner == HOME:
            return Score(legs, tables, winner, self.won_on)
        return Score(turned(legs), turned(tables), winner, self.won_on)

    def points_for(self, score: Score, side: int) -> Decimal:
        for_the_match = {side: self.points.win, None: self.points.draw}.get(score.winner, 0)
        for_tables = self.points.table * score.tables[side]
        return for_the_match + for_tables + self.points.leg * score.legs[side]


def turned(pair: Pair) -> Pair:
    return pair[1], pair[0]


def side_ahead(pair: Pair) -> int | None:
    if pair[HOME] == pair[AWAY]:
        return None
    return HOME if pair[HOME] > pair[AWAY] else AWAY


def written(pair: Pair) -> str:
    return f"{pair[0]}–{pair[1]}"


def in_halves(points: Decimal) -> str:
    """As a league writes its points.

    >>> [in_halves(Decimal(each)) for each in ("3.5", "0.5", "6.0", "-1.5")]
    ['3½', '½', '6', '−1½']
    """
    whole, has_a_half = int(abs(points)), bool(points % 1)
    sign = "−" if points < 0 else ""
    return f"{sign}{whole or ''}½" if has_a_half else f"{sign}{whole}"
