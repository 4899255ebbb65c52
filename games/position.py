"""Where a game on the pegboard stands, from its stored moves. This knows the true counts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from games.models import Game, Move
from scoring.board import Award, Board, Reason
from scoring.calls import Claim
from scoring.showing import Part


@dataclass(frozen=True)
class Position:
    board: Board
    dealer: int | None = None
    first_dealer: int | None = None
    open_claim: Claim | None = None
    """A count on which an opponent may still call muggins."""
    last_move: Move | None = None
    """The one that undo would take back."""
    last_answered: Claim | None = None
    """The count whose truth the last move showed, by ending the chance to call on it."""
    is_new_deal: bool = False
    """The deal has just passed, and nothing has been pegged in it."""

    def after(self, move: Move) -> "Position":
        if move.undone or move.kind == Move.Kind.UNDO:
            return self
        board = self.board.replay(stored_awards(move.awards))
        dealer = self._dealer_after(move)
        return replace(
            self,
            board=board,
            dealer=dealer,
            first_dealer=dealer if self.last_move is None else self.first_dealer,
            open_claim=None if board.is_over else self._claim_after(move),
            last_move=move,
            last_answered=self.open_claim if move.closes_call else None,
            is_new_deal=self._is_new_deal_after(move),
        )

    def _dealer_after(self, move: Move) -> int | None:
        if move.kind in (Move.Kind.DEAL, Move.Kind.HEELS):
            return move.side
        if _counts_a_crib(move):
            return self.board.opponents_of(move.side or 0)[0]
        return self.dealer

    def _is_new_deal_after(self, move: Move) -> bool:
        if move.kind in (Move.Kind.ACCEPT, Move.Kind.MUGGINS, Move.Kind.PENALTY):
            return self.is_new_deal
        return move.kind == Move.Kind.DEAL or _counts_a_crib(move)

    def _claim_after(self, move: Move) -> Claim | None:
        if move.opens_call:
            side = move.side or 0
            return Claim(side, move.actual or 0, move.points or 0, self.board.holes_left(side))
        return None if move.closes_call else self.open_claim


def moves_of(game: Game) -> Sequence[Move]:
    return list(game.moves.all()) if game.pk else []


def position_after(game: Game, moves: Iterable[Move]) -> Position:
    position = Position(Board.new(game.match.rules))
    for move in moves:
        position = position.after(move)
    return position


def stored_awards(awards: Iterable[Sequence[Any]]) -> list[Award]:
    return [Award(side, points, Reason(reason)) for side, points, reason in awards]


def _counts_a_crib(move: Move) -> bool:
    return move.showing is not None and move.showing["part"] == Part.CRIB
