"""Rating points for an open. The usual figures are as reported from a 2016 ACC schedule."""

from collections.abc import Mapping
from math import ceil
from typing import TypedDict


class Schedule(TypedDict):
    step: int
    bases: Mapping[str, int]
    """By the number of qualifying games, the game points that earn one step."""
    playoff_step: int


MAIN = Schedule(
    step=5,
    bases={"12": 14, "14": 17, "16": 20, "18": 22, "20": 25, "21": 26, "22": 27},
    playoff_step=7,
)
CONSOLATION = Schedule(step=3, bases={"7": 9, "8": 11, "9": 12, "10": 13, "12": 16}, playoff_step=4)


def for_qualifying(*, rank: int, qualifiers: int, game_points: int, step: int, base: int) -> int:
    """
    >>> for_qualifying(rank=1, qualifiers=15, game_points=23, step=5, base=17)
    35
    """
    is_top_half = rank <= ceil(qualifiers / 2)
    return step * max(1, game_points - base + 1) if is_top_half else step


def for_playoffs(*, round_lost_in: int, step: int) -> int:
    """The champion is taken to have lost in the round after the final."""
    return step * round_lost_in * (round_lost_in + 1) // 2
