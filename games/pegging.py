"""What each kind of move does to the pegs, and to an open muggins call."""

from games.actions import Kind
from games.models import Move
from games.position import Position
from games.refusals import Conflict, Forbidden, Invalid, by_the_rules
from scoring.board import Board, Reason
from scoring.calls import Claim, announce, call_muggins
from scoring.claims import check_announcement
from scoring.showing import Showing

WAIT_FOR_THE_CALL = (
    "Wait for your opponent to agree the count, or to call muggins. "
    "If they have no phone, they can answer on your pegboard."
)


def judge_move(move: Move, position: Position) -> Board:
    """Fill in what the move earned, and give the board after it."""
    side, points = move.side or 0, move.points or 0
    with by_the_rules():
        board = _board_after(move, position, side, points)
    if claim := position.open_claim:
        _meet_open_call(move, claim, board)
    move.awards = board.awards[len(position.board.awards) :]
    return board


def _board_after(move: Move, position: Position, side: int, points: int) -> Board:
    board = position.board
    match move.kind:
        case Kind.COUNT | Kind.PLAY:
            check_announcement(points)
            move.actual = Showing.from_data(move.showing).count_in(board.rules.variant)
            claim = Claim(side, move.actual, points, board.holes_left(side))
            board, move.opens_call = announce(board, claim)
            return board
        case Kind.MUGGINS | Kind.ACCEPT:
            return _answer(move, position, side, points)
        case Kind.DEAL:
            return board if position.last_move else board.first_deal(side)
        case Kind.HEELS:
            return board.his_heels(side)
        case Kind.GO:
            return board.peg(side, points, Reason.GO)
        case Kind.DISCARD:
            return board
    return _by_number(move, board, side, points)


def _answer(move: Move, position: Position, side: int, points: int) -> Board:
    claim = position.open_claim
    if claim is None:
        raise Conflict("There is no count to agree or to call muggins on.", code="no_open_call")
    if side == claim.side:
        raise Forbidden("Only an opponent can agree a count, or call muggins on it.")
    if move.kind == Kind.ACCEPT:
        return position.board
    check_announcement(claim.claimed, call=points)
    return call_muggins(position.board, claim, caller=side, points=points)


def _by_number(move: Move, board: Board, side: int, points: int) -> Board:
    target = board.rules.target
    is_penalty = move.kind == Kind.PENALTY
    if not 1 <= (abs(points) if is_penalty else points) <= target:
        raise Invalid(f"A peg moves 1 to {target} holes.", field="points")
    return board.peg(side, points, Reason.PENALTY if is_penalty else Reason.PEG)


def _meet_open_call(move: Move, claim: Claim, board: Board) -> None:
    """An opponent's own move ends the chance to call. Nothing that the counter does can."""
    if move.kind == Kind.PENALTY:
        return
    if move.kind != Kind.DEAL and move.side != claim.side:
        move.closes_call = True
    elif move.kind != Kind.PEG or board.is_over:
        raise Conflict(WAIT_FOR_THE_CALL, code="call_open")
