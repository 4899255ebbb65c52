"""A dealt game as it looks from one seat. Hidden cards leave ``Game`` by no other way."""

from dataclasses import dataclass
from typing import Self

from scoring.board import Board
from scoring.cards import DECK, Card
from scoring.game import Cards, Game, Phase
from scoring.variants import Variant


@dataclass(frozen=True)
class Sight:
    seat: int | None
    """None for someone who is only watching."""
    board: Board
    phase: Phase
    dealer: int
    turn: int
    starter: Card | None
    pile: Cards
    laid: tuple[Cards, ...]
    """What each seat has played in this deal."""
    held: tuple[int, ...]
    """How many cards each seat still holds."""
    said_go: frozenset[int]
    hand: Cards = ()
    """Their own cards, less those that they have played or given away."""
    playable: Cards = ()
    discarded: Cards = ()

    @classmethod
    def of(cls, game: Game, seat: int | None) -> Self:
        in_hand = game.unplayed or game.hands or ((),) * game.variant.seats
        kept = game.hands or in_hand
        is_holding = seat is not None and bool(game.hands)
        return cls(
            seat=seat,
            board=game.board,
            phase=game.phase,
            dealer=game.dealer,
            turn=game.turn,
            starter=game.starter,
            pile=game.pile,
            laid=tuple(map(_played, kept, in_hand)),
            held=tuple(map(len, in_hand)),
            said_go=game.said_go,
            hand=tuple(sorted(in_hand[seat or 0])) if is_holding else (),
            playable=game.playable(game.turn)
            if game.phase == Phase.PLAY and seat == game.turn
            else (),
            discarded=game.discards[seat or 0] if is_holding else (),
        )

    @property
    def variant(self) -> Variant:
        return self.board.rules.variant

    @property
    def side(self) -> int:
        return self.variant.side_of(self.seat or 0)

    @property
    def has_the_crib(self) -> bool:
        return self.variant.side_of(self.dealer) == self.side

    @property
    def unseen(self) -> list[Card]:
        seen = {*self.hand, *self.discarded, self.starter}.union(*self.laid)
        return [card for card in DECK if card not in seen]


def _played(kept: Cards, in_hand: Cards) -> Cards:
    return tuple(sorted(card for card in kept if card not in in_hand))
