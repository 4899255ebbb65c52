"""A card: one entrant's record in one stage."""

from typing import NamedTuple, Self

from scoring.schemes import Skunk


class Line(NamedTuple):
    """One game on a card."""

    won: bool
    points: int
    spread: int
    skunk: int = Skunk.NONE
    pegged: int | None = None
    is_ruled: bool = False


class Card(NamedTuple):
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
    opponents_points: int | None = None
    """Worked out only where it ranks."""

    @classmethod
    def blank(cls, entry: int) -> Self:
        return cls(entry, 0, 0, 0, played=0, plus=0, skunks=0, double_skunks=0, pegged=0)

    @property
    def minus(self) -> int | None:
        return None if self.plus is None else self.plus - self.spread

    @property
    def win_rate(self) -> float | None:
        return None if self.played is None else self.wins / max(1, self.played)

    @property
    def has_only_pegged(self) -> bool:
        """It was typed as one number. Games that were played always give a win or a spread."""
        has_no_other_figure = self.played is None and not (self.wins or self.spread)
        return self.pegged is not None and has_no_other_figure

    def __str__(self) -> str:
        if self.has_only_pegged:
            return f"{self.pegged} pegged"
        return f"{self.points}/{self.wins} {signed(self.spread)}"


def signed(spread: float) -> str:
    """A spread as players write it: +74, −7 or 0."""
    return f"{spread:+}".replace("-", "−") if spread else "0"
