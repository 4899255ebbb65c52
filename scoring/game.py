"""A whole game, card by card. Each move gives a new game and leaves the old one as it was.

Seats are numbered clockwise from 0, so the seat to anyone's left is the next one. Partners sit
opposite, which puts seats 0 and 2 on side 0.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from scoring.board import Board, Reason
from scoring.cards import DECK, JACK, Card
from scoring.errors import IllegalError
from scoring.play import LIMIT, count_of
from scoring.rules import Rules
from scoring.showing import Part, Showing
from scoring.variants import Variant

Cards = tuple[Card, ...]


class Phase(StrEnum):
    DEAL = "deal"
    DISCARD = "discard"
    CUT = "cut"
    PLAY = "play"
    SHOW = "show"
    CRIB = "crib"
    OVER = "over"


class Deal(NamedTuple):
    seat: int
    deck: Cards
    """Shuffled by whoever calls, so that a log of moves replays exactly."""


class Discard(NamedTuple):
    seat: int
    cards: Cards


class Cut(NamedTuple):
    seat: int


class Play(NamedTuple):
    seat: int
    card: Card


class Show(NamedTuple):
    seat: int


Move = Deal | Discard | Cut | Play | Show


@dataclass(frozen=True)
class Game:
    board: Board
    dealer: int
    turn: int
    """Whose move it is. While discarding, anyone who has not yet may go first."""
    next_phase: Phase = Phase.DEAL
    hands: tuple[Cards, ...] = ()
    crib: Cards = ()
    stock: Cards = ()
    starter: Card | None = None
    unplayed: tuple[Cards, ...] = ()
    pile: Cards = ()
    """The cards of the current count."""
    discards: tuple[Cards, ...] = ()
    said_go: frozenset[int] = frozenset()
    """The seats that have been passed over in the current count."""

    @classmethod
    def new(cls, rules: Rules, dealer: int = 0) -> Self:
        board = Board.new(rules).first_deal(rules.variant.side_of(dealer))
        return cls(board, dealer, turn=dealer)

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.board.is_over else self.next_phase

    @property
    def variant(self) -> Variant:
        return self.board.rules.variant

    def playable(self, seat: int) -> Cards:
        room = LIMIT - count_of(self.pile)
        return tuple(card for card in self.unplayed[seat] if card.value <= room)

    def owes_crib(self, seat: int) -> bool:
        return self.phase == Phase.DISCARD and len(self.hands[seat]) > self.variant.hand_size

    def showing_for(self, move: Play | Show) -> Showing:
        """What a legal move lays out to be counted."""
        if isinstance(move, Play):
            game = self._with_laid(move.card)
            is_go = game._first_after(self.turn, game.playable) is None
            return Showing(Part.PLAY, game.pile, go=is_go)
        assert self.starter is not None
        if self.phase == Phase.CRIB:
            return Showing(Part.CRIB, (*self.crib, self.starter))
        return Showing(Part.HAND, (*self.hands[self.turn], self.starter))

    def after(self, move: Move) -> "Game":
        match move, self.phase:
            case Discard(seat, cards), Phase.DISCARD:
                return self._discard(seat, cards)
            case Deal(seat, deck), Phase.DEAL if seat == self.turn:
                return self._deal(deck)
            case Cut(seat), Phase.CUT if seat == self.turn:
                return self._cut()
            case Play(seat, card), Phase.PLAY if seat == self.turn:
                return self._play(card)
            case Show(seat), Phase.SHOW | Phase.CRIB if seat == self.turn:
                return self._show()
        raise IllegalError(self._what_is_due())

    def _deal(self, deck: Cards) -> "Game":
        if len(deck) != len(DECK) or set(deck) != set(DECK):
            raise IllegalError("A deal needs the whole pack, with each card once.")
        seats = self.variant.seats
        to_hands = seats * self.variant.dealt
        to_crib = to_hands + self.variant.dealt_to_crib
        first_cards = ((seat - self.dealer - 1) % seats for seat in range(seats))
        return replace(
            self,
            next_phase=Phase.DISCARD,
            turn=self._left_of(self.dealer),
            hands=tuple(deck[first:to_hands:seats] for first in first_cards),
            crib=deck[to_hands:to_crib],
            stock=deck[to_crib:],
            discards=((),) * seats,
        )

    def _discard(self, seat: int, cards: Cards) -> "Game":
        if seat not in range(self.variant.seats) or not self.owes_crib(seat):
            raise IllegalError("That hand has no cards to give to the crib.")
        if not len(set(cards)) == len(cards) == self.variant.discarded:
            raise IllegalError(f"Each player gives the crib exactly {self.variant.discarded}.")
        game = replace(self, hands=_without(self.hands, seat, cards), crib=(*self.crib, *cards))
        game = replace(game, discards=(*self.discards[:seat], cards, *self.discards[seat + 1 :]))
        waiting_for = game._first_after(self.dealer, game.owes_crib)
        if waiting_for is None:
            return replace(game, next_phase=Phase.CUT, turn=self._left_of(self.dealer))
        return replace(game, turn=waiting_for)

    def _cut(self) -> "Game":
        starter, board = self.stock[0], self.board
        if starter.rank == JACK:
            board = board.his_heels(self.variant.side_of(self.dealer))
        return replace(
            self, board=board, next_phase=Phase.PLAY, starter=starter, unplayed=self.hands
        )

    def _play(self, card: Card) -> "Game":
        """Whoever cannot play is passed over, which is all that saying go amounts to."""
        seat, game = self.turn, self._with_laid(card)
        game = replace(game, board=self._pegged(Play(seat, card)))
        follower = game._first_after(seat, game.playable)
        if follower is not None:
            return replace(game, turn=follower, said_go=self.said_go | game._passed_over(follower))
        game = replace(game, pile=(), said_go=frozenset())
        leader = game._first_after(seat, game.unplayed.__getitem__)
        if leader is None or self.variant.plays_one_count:
            return replace(game, next_phase=Phase.SHOW, turn=self._left_of(self.dealer))
        return replace(game, turn=leader)

    def _with_laid(self, card: Card) -> "Game":
        unplayed = _without(self.unplayed, self.turn, [card])
        return replace(self, unplayed=unplayed, pile=(*self.pile, card))

    def _passed_over(self, follower: int) -> set[int]:
        """Those with cards left who sit between whoever has just played and the follower."""
        passed, seat = set(), self._left_of(self.turn)
        while seat != follower:
            if self.unplayed[seat]:
                passed.add(seat)
            seat = self._left_of(seat)
        return passed

    def _show(self) -> "Game":
        is_crib, board = self.phase == Phase.CRIB, self._pegged(Show(self.turn))
        if is_crib:
            next_dealer = self._left_of(self.dealer)
            return Game(board, next_dealer, turn=next_dealer)
        if self.turn == self.dealer:
            return replace(self, board=board, next_phase=Phase.CRIB)
        return replace(self, board=board, turn=self._left_of(self.turn))

    def _pegged(self, move: Play | Show) -> Board:
        points = self.showing_for(move).count().total
        return self.board.peg(self.variant.side_of(self.turn), points, Reason.COUNT)

    def _left_of(self, seat: int) -> int:
        return (seat + 1) % self.variant.seats

    def _first_after(self, seat: int, qualifies: Callable[[int], object]) -> int | None:
        """Going round to the left, and ending with that seat itself."""
        seats = self.variant.seats
        in_turn = ((seat + step) % seats for step in range(1, seats + 1))
        return next((each for each in in_turn if qualifies(each)), None)

    def _what_is_due(self) -> str:
        if self.phase == Phase.OVER:
            return "The game is over."
        deed = "show the crib" if self.phase == Phase.CRIB else self.phase.value
        return f"It is seat {self.turn}'s turn to {deed}."


def _without(hands: tuple[Cards, ...], seat: int, cards: Sequence[Card]) -> tuple[Cards, ...]:
    for card in cards:
        if card not in hands[seat]:
            raise IllegalError(f"That hand does not hold the {card.name}.")
    kept = tuple(card for card in hands[seat] if card not in cards)
    return (*hands[:seat], kept, *hands[seat + 1 :])
