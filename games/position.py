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
        )

    def _dealer_after(self, move: Move) -> int | None:
        if move.kind in (Move.Kind.DEAL, Move.Kind.HEELS):
            return move.side
        if move.showing and move.showing["part"] == Part.CRIB:
            return self.board.opponents_of(move.side or 0)[0]
        return self.dealer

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
