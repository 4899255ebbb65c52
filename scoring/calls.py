"""Announced counts and muggins calls, pegged on a board under a table's own rules."""

from typing import NamedTuple

from scoring.board import Board, Reason
from scoring.claims import Settlement, Verdict, settle_count
from scoring.errors import IllegalError
from scoring.rules import Rules


class Claim(NamedTuple):
    side: int
    actual: int
    claimed: int
    holes_left: int
    """Before any of it was pegged."""


def announce(board: Board, claim: Claim) -> tuple[Board, bool]:
    """Peg an announced count, and say whether an opponent may now call muggins.

    A right count and an undercount give the same answer, or it would do the opponent's counting.
    """
    settled = _settle(board.rules, claim, call=None)
    board = board.peg(claim.side, settled.to_counter, Reason.COUNT)
    board = board.peg(claim.side, -settled.counter_goes_back, Reason.FALSE_CLAIM)
    for opponent in board.opponents_of(claim.side):
        board = board.peg(opponent, settled.to_opponent, Reason.OVERCOUNT)
    may_call = board.rules.allows_calls and settled.verdict != Verdict.OVER and not board.is_over
    return board, may_call


def call_muggins(board: Board, claim: Claim, *, caller: int, points: int) -> Board:
    """Peg a call on a claim that ``announce`` has already pegged and left open."""
    if caller == claim.side:
        raise IllegalError("Only an opponent can call muggins.")
    settled = _settle(board.rules, claim, call=points)
    board = board.peg(claim.side, settled.to_counter - claim.claimed, Reason.WRONG_CALL)
    return board.peg(caller, settled.to_opponent, Reason.MUGGINS)


def _settle(rules: Rules, claim: Claim, call: int | None) -> Settlement:
    if not rules.variant.first_out_wins:
        # In lowball points hurt, so a miscount must not hand any to an opponent or shed any.
        return Settlement(Verdict.on(actual=claim.actual, claimed=claim.claimed), claim.actual, 0)
    return settle_count(
        actual=claim.actual,
        claimed=claim.claimed,
        holes_left=claim.holes_left,
        call=call,
        muggins=rules.muggins,
        undercount_stands=rules.undercount_stands,
        overcount_penalty=rules.overcount_penalty,
        wrong_call_penalty=rules.wrong_call_penalty,
        false_claim_penalty=rules.false_claim_penalty,
    )
