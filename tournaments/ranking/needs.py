"""What a card still needs. "In" and "out" are said only when no results could change them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from scoring.schemes import Scheme


class Verdict(StrEnum):
    IN = "in"
    OUT = "out"
    OPEN = "open"


class Prospect(NamedTuple):
    """Where a card stands, and where it could get to."""

    points: int
    games_left: int
    scheme: Scheme

    @property
    def most(self) -> int:
        return self.points + self.games_left * self.scheme.double_skunk

    def way_to(self, target: int) -> str:
        """The games that would get there, with as few skunks as will do. Empty if none would.

        >>> Prospect(7, 3, Scheme(2, 3, 3)).way_to(12)
        '3 wins'
        >>> Prospect(7, 2, Scheme(2, 3, 3)).way_to(12)
        '2 wins, with 1 skunk'
        """
        win, skunk, double_skunk = self.scheme.win, self.scheme.skunk, self.scheme.double_skunk
        if not self.points < target <= self.most:
            return ""
        wins = min(self.games_left, ceil((target - self.points) / win))
        short = target - self.points - wins * win
        if short <= 0:
            return _counted(wins, "win")
        if short <= wins * (skunk - win):
            return f"{_counted(wins, 'win')}, with {_counted(ceil(short / (skunk - win)), 'skunk')}"
        doubles = ceil((short - wins * (skunk - win)) / (double_skunk - skunk))
        return f"{_counted(wins, 'skunk')}, with {_counted(doubles, 'double skunk')}"


@dataclass(frozen=True)
class Need:
    verdict: Verdict
    prospect: Prospect
    line: int
    """The points to reach, as things stand."""
    sure: int
    """The points that are enough whatever else happens."""

    @property
    def gap(self) -> int:
        """Above 0 when the card is short of the line."""
        return self.line - self.prospect.points

    @property
    def lead(self) -> int:
        return -self.gap

    @property
    def way_to_line(self) -> str:
        return self.prospect.way_to(self.line)

    @property
    def way_past_line(self) -> str:
        return self.prospect.way_to(self.line + 1)

    @property
    def way_to_be_sure(self) -> str:
        return self.prospect.way_to(self.sure)


def to_reach(own: Prospect, threshold: int) -> Need:
    return Need(_verdict(own, least=threshold, sure=threshold), own, threshold, threshold)


def to_qualify(own: Prospect, rivals: Sequence[Prospect], places: int) -> Need:
    """Tie-breaks are assumed to go either way, and every rival to be able to win every game."""
    if len(rivals) < places:
        return to_reach(own, 0)
    line = sorted((rival.points for rival in rivals), reverse=True)[places - 1]
    sure = sorted((rival.most for rival in rivals), reverse=True)[places - 1] + 1
    return Need(_verdict(own, least=line, sure=sure), own, line, sure)


def _verdict(own: Prospect, *, least: int, sure: int) -> Verdict:
    if own.points >= sure:
        return Verdict.IN
    return Verdict.OUT if own.most < least else Verdict.OPEN


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")
