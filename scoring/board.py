"""The pegs. Nothing moves once a side has reached the target."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

from scoring.rules import Rules

HIS_HEELS = 2


class Reason(StrEnum):
    HEAD_START = "head_start"
    HEELS = "heels"
    COUNT = "count"
    GO = "go"
    PEG = "peg"
    MUGGINS = "muggins"
    WRONG_CALL = "wrong_call"
    OVERCOUNT = "overcount"
    FALSE_CLAIM = "false_claim"
    PENALTY = "penalty"


class Award(NamedTuple):
    side: int
    points: int
    reason: Reason


@dataclass(frozen=True)
class Board:
    rules: Rules
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]
    awards: tuple[Award, ...] = ()
    """Every move of a peg so far, by the holes that it really went."""

    @classmethod
    def new(cls, rules: Rules, scores: Iterable[int] | None = None) -> Self:
        pegs = (0,) * rules.variant.sides if scores is None else tuple(scores)
        return cls(rules, pegs, pegs)

    @property
    def is_over(self) -> bool:
        return self.rules.target in self.scores

    def holes_left(self, side: int) -> int:
        return self.rules.target - self.scores[side]

    def opponents_of(self, side: int) -> list[int]:
        """From that side's left."""
        sides = len(self.scores)
        return [(side + step) % sides for step in range(1, sides)]

    def peg(self, side: int, points: int, reason: Reason) -> "Board":
        """The back peg leapfrogs the front one. Going back, the two pegs go together."""
        was = self.scores[side]
        now = max(0, min(was + points, self.rules.target))
        if self.is_over or now == was:
            return self
        return Board(
            self.rules,
            _with(self.scores, side, now),
            _with(self.back_pegs, side, min(was, now)),
            (*self.awards, Award(side, now - was, reason)),
        )

    def replay(self, awards: Iterable[Award]) -> "Board":
        board = self
        for award in awards:
            board = board.peg(*award)
        return board

    def first_deal(self, dealing_side: int) -> "Board":
        non_dealer = self.opponents_of(dealing_side)[0]
        return self.peg(non_dealer, self.rules.variant.head_start, Reason.HEAD_START)

    def his_heels(self, dealing_side: int) -> "Board":
        limit = self.rules.no_heels_from
        if limit is not None and self.scores[dealing_side] >= limit:
            return self
        return self.peg(dealing_side, HIS_HEELS, Reason.HEELS)


def _with(pegs: tuple[int, ...], side: int, hole: int) -> tuple[int, ...]:
    return (*pegs[:side], hole, *pegs[side + 1 :])
