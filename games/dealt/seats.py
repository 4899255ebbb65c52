"""What one seat may see of a dealt game: as it is played, and in the review afterwards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.actions import Kind
from games.dealt.table import Due, hidden_in, table_after
from games.log import Counted, read_log
from games.models import Game, Move
from games.position import moves_of
from games.refusals import Conflict
from scoring.discards import Option, rank_discards
from scoring.showing import Showing
from scoring.sight import Sight


@dataclass(frozen=True)
class SeatView:
    sight: Sight
    next_seq: int
    due: Sequence[Due]
    waiting_for: Sequence[int]
    to_count: Showing | None
    """The hand or the crib that this seat must now announce."""


@dataclass(frozen=True)
class ReviewedDiscard:
    own_crib: bool
    chosen: Option
    best: Option

    @property
    def lost(self) -> float:
        return abs(self.best.net - self.chosen.net)


@dataclass(frozen=True)
class Review:
    discards: Sequence[ReviewedDiscard]
    miscounts: Sequence[Counted]

    @property
    def lost_on_discards(self) -> float:
        return sum(discard.lost for discard in self.discards)

    @property
    def lost_on_counts(self) -> int:
        return sum(counted.error for counted in self.miscounts)


def view_from(game: Game, seat: int | None) -> SeatView:
    moves = moves_of(game)
    table = table_after(game, moves)
    due = set() if seat is None else table.due_from(seat)
    return SeatView(
        sight=Sight.of(table.cards, seat),
        next_seq=len(moves),
        due=sorted(due),
        waiting_for=[each for each in range(table.cards.variant.seats) if table.due_from(each)],
        to_count=table.showing_for(seat, None) if seat is not None and Due.COUNT in due else None,
    )


def review_for(game: Game, seat: int) -> Review:
    """Not until the game is over, or it would be coaching."""
    if not game.is_confirmed:
        raise Conflict("The review comes when the game is over.", code="not_over")
    counts = [step.counted for step in read_log(game).steps if step.seat == seat and step.counted]
    miscounts = [counted for counted in counts if counted.error]
    return Review(list(_discards(game, moves_of(game), seat)), miscounts)


def _discards(game: Game, moves: Sequence[Move], seat: int) -> Iterator[ReviewedDiscard]:
    for move in (move for move in moves if move.kind == Kind.DISCARD and move.seat == seat):
        sight = Sight.of(table_after(game, moves[: move.seq]).cards, seat)
        options = rank_discards(sight.hand, sight.has_the_crib, variant=sight.variant.name)
        chosen = next(each for each in options if each.discard == hidden_in(move))
        yield ReviewedDiscard(sight.has_the_crib, chosen, options[0])
