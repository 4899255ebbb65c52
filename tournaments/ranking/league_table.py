"""A division's table, added up from its results."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple

from tournaments.ranking.league_rules import SIDES, LeagueRules, Score


class Result(NamedTuple):
    teams: tuple[int, int]
    score: Score


@dataclass
class Tally:
    team: int
    rank: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    legs_for: int = 0
    legs_against: int = 0
    tables_for: int = 0
    tables_against: int = 0
    deducted: Decimal = Decimal(0)
    earned_against: dict[int, Decimal] = field(default_factory=dict)

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def leg_difference(self) -> int:
        return self.legs_for - self.legs_against

    @property
    def points(self) -> Decimal:
        return sum(self.earned_against.values(), -self.deducted)

    def add(self, result: Result, side: int, rules: LeagueRules) -> None:
        score, opponent = result.score, result.teams[1 - side]
        self.won += score.winner == side
        self.drawn += score.winner is None
        self.lost += score.winner == 1 - side
        self.legs_for += score.legs[side]
        self.legs_against += score.legs[1 - side]
        self.tables_for += score.tables[side]
        self.tables_against += score.tables[1 - side]
        earlier = self.earned_against.get(opponent, 0)
        self.earned_against[opponent] = earlier + rules.points_for(score, side)


class TieBreak(NamedTuple):
    label: str
    measure: Callable[[Tally, Sequence[Tally]], Decimal | int]
    """Of one team, among those that are still level."""


def _head_to_head(tally: Tally, level: Sequence[Tally]) -> Decimal | int:
    """It applies only once they have all met."""
    teams = {each.team for each in level}
    if any(teams - {each.team} - each.earned_against.keys() for each in level):
        return 0
    return sum(tally.earned_against[team] for team in teams - {tally.team})


TIE_BREAKS = {
    "legs": TieBreak("legs won", lambda tally, level: tally.legs_for),
    "leg_difference": TieBreak("leg difference", lambda tally, level: tally.leg_difference),
    "tables": TieBreak("tables won", lambda tally, level: tally.tables_for),
    "wins": TieBreak("matches won", lambda tally, level: tally.won),
    "head_to_head": TieBreak("head-to-head", _head_to_head),
}
POINTS = TieBreak("points", lambda tally, level: tally.points)


def league_table(
    teams: Sequence[int],
    results: Iterable[Result],
    deductions: Mapping[int, Decimal],
    rules: LeagueRules,
) -> list[Tally]:
    """Level teams share a place, and stay in the order given."""
    tallies = {team: Tally(team, deducted=deductions.get(team, Decimal(0))) for team in teams}
    for result in results:
        for side in SIDES:
            tallies[result.teams[side]].add(result, side, rules)
    groups = [list(tallies.values())]
    for tie_break in (POINTS, *(TIE_BREAKS[name] for name in rules.tie_breaks)):
        groups = [part for level in groups for part in _split(level, tie_break)]
    table: list[Tally] = []
    for level in groups:
        for tally in level:
            tally.rank = len(table) + 1
        table += level
    return table


def _split(level: Sequence[Tally], tie_break: TieBreak) -> list[list[Tally]]:
    measures = {tally.team: tie_break.measure(tally, level) for tally in level}
    in_order = sorted(level, key=lambda tally: -measures[tally.team])
    return [list(part) for _, part in groupby(in_order, key=lambda tally: measures[tally.team])]
