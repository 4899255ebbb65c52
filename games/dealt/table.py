"""Where a dealt game stands. This knows every card, so pages are given only ``seats.view_from``."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from games.actions import Kind
from games.models import Game, Move
from games.position import Position, position_after
from scoring import game as cardplay
from scoring.cards import Card
from scoring.game import Phase
from scoring.notation import parse_cards
from scoring.showing import Showing


class Due(StrEnum):
    """What a seat can do."""

    DEAL = "deal"
    DISCARD = "discard"
    PLAY = "play"
    COUNT = "count"
    MUGGINS = "muggins"
    ACCEPT = "accept"


@dataclass(frozen=True)
class Bonus:
    """His heels or a go, which the site pegs unasked."""

    kind: Kind
    seat: int
    points: int | None = None


@dataclass(frozen=True)
class Table:
    position: Position
    cards: cardplay.Game
    owed: Bonus | None = None

    @property
    def announces(self) -> bool:
        """Whether players say their own counts."""
        return self.position.board.rules.allows_calls

    def due_from(self, seat: int) -> set[Due]:
        cards, claim = self.cards, self.position.open_claim
        if claim is None:
            return self._turn_of(seat)
        if cards.variant.side_of(seat) == claim.side:
            return set()
        plays_on = set() if self.owed else self._turn_of(seat) & {Due.PLAY}
        return {Due.MUGGINS, Due.ACCEPT} | plays_on

    def showing_for(self, seat: int, card: Card | None) -> Showing:
        """A go is not the player's to announce: knowing of it would show another's hand."""
        move = cardplay.Play(seat, card) if card else cardplay.Show(seat)
        return replace(self.cards.showing_for(move), go=False)

    def after(self, move: Move) -> "Table":
        cards, owed = self._cards_after(move)
        position = self.position.after(move)
        return Table(position, replace(cards, board=position.board), owed)

    def _turn_of(self, seat: int) -> set[Due]:
        cards = self.cards
        if cards.phase == Phase.DEAL:
            return {Due.DEAL}
        if cards.phase == Phase.DISCARD:
            return {Due.DISCARD} if cards.owes_crib(seat) else set()
        if cards.phase == Phase.OVER or seat != cards.turn:
            return set()
        return {Due.PLAY if cards.phase == Phase.PLAY else Due.COUNT}

    def _cards_after(self, move: Move) -> tuple[cardplay.Game, Bonus | None]:
        cards, seat = self.cards, move.seat or 0
        match move.kind:
            case Kind.DEAL:
                fresh = cardplay.Game(cards.board, dealer=seat, turn=seat)
                return fresh.after(cardplay.Deal(seat, hidden_in(move))), None
            case Kind.DISCARD:
                return _cut_if_due(cards.after(cardplay.Discard(seat, hidden_in(move))))
            case Kind.PLAY:
                play = cardplay.Play(seat, Showing.from_data(move.showing).cards[-1])
                return cards.after(play), _go_for(play, cards)
            case Kind.COUNT:
                return cards.after(cardplay.Show(seat)), None
        return cards, None if move.kind in (Kind.HEELS, Kind.GO) else self.owed


def table_after(game: Game, moves: Sequence[Move]) -> Table:
    dealt_at = max((move.seq for move in moves if move.kind == Kind.DEAL), default=0)
    position = position_after(game, moves[:dealt_at])
    table = Table(position, cardplay.Game(position.board, dealer=0, turn=0))
    for move in moves[dealt_at:]:
        table = table.after(move)
    return table


def hidden_in(move: Move) -> cardplay.Cards:
    return tuple(parse_cards(move.hidden_cards))


def _cut_if_due(cards: cardplay.Game) -> tuple[cardplay.Game, Bonus | None]:
    if cards.phase != Phase.CUT:
        return cards, None
    cut = cards.after(cardplay.Cut(cards.turn))
    return cut, None if cut.board == cards.board else Bonus(Kind.HEELS, cards.dealer)


def _go_for(play: cardplay.Play, cards: cardplay.Game) -> Bonus | None:
    showing = cards.showing_for(play)
    points = showing.count().total - replace(showing, go=False).count().total
    return Bonus(Kind.GO, play.seat, points) if points else None
