"""An announced count against the true one: who pegs what."""

from enum import StrEnum
from typing import NamedTuple

from scoring.errors import IllegalError
from scoring.results import BEST_HAND

FALSE_CLAIM_SETBACK = 15


class Verdict(StrEnum):
    RIGHT = "right"
    UNDER = "under"
    OVER = "over"

    @classmethod
    def on(cls, *, actual: int, claimed: int) -> "Verdict":
        if claimed == actual:
            return cls.RIGHT
        return cls.UNDER if claimed < actual else cls.OVER


class Settlement(NamedTuple):
    verdict: Verdict
    to_counter: int
    to_opponent: int
    counter_goes_back: int = 0


def settle_count(
    *,
    actual: int,
    claimed: int,
    muggins: bool = False,
    call: int | None = None,
    holes_left: int | None = None,
    undercount_stands: bool = False,
    overcount_penalty: bool = True,
    wrong_call_penalty: bool = True,
    false_claim_penalty: bool = False,
) -> Settlement:
    """``holes_left`` is how far the counter was from the target before pegging anything.

    >>> settle_count(actual=12, claimed=8, muggins=True, call=6)[1:3]
    (8, 4)
    """
    if min(actual, claimed, call or 0) < 0 or (holes_left is not None and holes_left < 1):
        raise IllegalError("A count cannot be below 0, and there must be a hole left to peg.")
    verdict = Verdict.on(actual=actual, claimed=claimed)
    called = (call or 0) if muggins else 0
    room = max(actual, claimed) + called + 1 if holes_left is None else holes_left

    if verdict == Verdict.OVER:
        # The game ends the instant the true count goes out, before the excess can be pegged.
        excess = claimed - actual if overcount_penalty and actual < room else 0
        setback = FALSE_CLAIM_SETBACK if false_claim_penalty and actual < room <= claimed else 0
        return Settlement(verdict, min(actual, room), excess, setback)
    if verdict == Verdict.RIGHT:
        return Settlement(verdict, min(actual + (called if wrong_call_penalty else 0), room), 0)
    pegged = min(claimed if muggins or undercount_stands else actual, room)
    return Settlement(verdict, pegged, min(called, actual - claimed, room - pegged))


def check_announcement(claimed: int, call: int | None = None) -> None:
    """Catch a slip before it is judged. This must never depend on the cards."""
    if claimed == 19:
        raise IllegalError("No hand scores 19, though players say it for nothing. Do you mean 0?")
    if not 0 <= claimed <= BEST_HAND:
        raise IllegalError(f"A count is from 0 to {BEST_HAND}, so {claimed} cannot be announced.")
    if call is not None and not 1 <= call <= BEST_HAND:
        raise IllegalError(f"A muggins call is for 1 to {BEST_HAND} points.")
