"""Fitting whole names into a bracket's boxes. SVG does not wrap text, or measure it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from tournaments.events.play.schedule import Side

USUAL_WIDTH = 236
FOR_A_SEED, FOR_NO_SEED = 32, 8
FOR_PEGS, FOR_GAMES = 48, 24
LETTER_WIDTH, SMALL_LETTER_WIDTH = 12, 9.5
"""In bold, in a wide font."""


@dataclass(frozen=True)
class Line:
    """One side of a box. A long name is set smaller, and then on two lines."""

    side: Side
    seed: int | None
    box_width: int
    shows_pegs: bool

    @property
    def x(self) -> int:
        return FOR_A_SEED if self.seed else FOR_NO_SEED

    @property
    def is_long(self) -> bool:
        return len(self.side.name) * LETTER_WIDTH > self._room

    @property
    def parts(self) -> tuple[str, ...]:
        fits = len(self.side.name) * SMALL_LETTER_WIDTH <= self._room
        return (self.side.name,) if fits else in_two(self.side.name)

    @property
    def _room(self) -> int:
        return self.box_width - self.x - (FOR_PEGS if self.shows_pegs else FOR_GAMES)


def box_width(names: Iterable[str]) -> int:
    longest = max((len(part) for name in names for part in in_two(name)), default=0)
    return max(USUAL_WIDTH, FOR_A_SEED + ceil(longest * SMALL_LETTER_WIDTH) + FOR_PEGS)


@lru_cache(maxsize=10_000)
def in_two(name: str) -> tuple[str, ...]:
    """A pair is parted between its players, and any other name at the space nearest its middle."""
    gaps = list(re.finditer(r"(?<= &) ", name)) or list(re.finditer(" ", name))
    halves = [(name[: gap.start()], name[gap.end() :]) for gap in gaps]
    return min(halves, key=lambda parts: max(map(len, parts)), default=(name,))
