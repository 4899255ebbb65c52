"""A card: one entrant's record in one stage."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scoring.schemes import Skunk


class Line(NamedTuple):
    """One game on a card."""

    won: bool
    points: int
    spread: int
    skunk: int = Skunk.NONE
    pegged: int | None = None


@dataclass(frozen=True)
class Card:
    """A figure is None when the card came as typed totals that do not give it."""

    entry: int
    points: int
    wins: int
    spread: int
    played: int | None = None
    plus: int | None = None
    skunks: int | None = None
    double_skunks: int | None = None
    pegged: int | None = None

    @property
    def minus(self) -> int | None:
        return None if self.plus is None else self.plus - self.spread

    def __str__(self) -> str:
        return f"{self.points}/{self.wins} {signed(self.spread)}"


def add_up(entry: int, lines: Sequence[Line]) -> Card:
    wins = [line for line in lines if line.won]
    return Card(
        entry=entry,
        points=sum(line.points for line in lines),
        wins=len(wins),
        spread=sum(line.spread for line in lines),
        played=len(lines),
        plus=sum(line.spread for line in lines if line.spread > 0),
        skunks=sum(line.skunk >= Skunk.SINGLE for line in wins),
        double_skunks=sum(line.skunk == Skunk.DOUBLE for line in wins),
        pegged=sum(line.pegged or 0 for line in lines),
    )


def signed(spread: int) -> str:
    """A spread as players write it: +74, −7 or 0."""
    return f"{spread:+}".replace("-", "−") if spread else "0"
