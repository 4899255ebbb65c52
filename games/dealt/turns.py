"""Taking a turn in a dealt game, and then every turn that is the site's or the computer's."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any, Self

from games.actions import Kind, Mover
from games.dealt.table import Due, Table, table_after
from games.log import due_to_deal
from games.models import Game, Match, Move, Reporting, Side
from games.moves import add_move, check_room_for_a_move
from games.position import moves_of
from games.progress import game_reached
from games.refusals import Conflict, Invalid, by_the_rules
from scoring import computer
from scoring import game as cardplay
from scoring.cards import DECK, Card, written
from scoring.computer import Level
from scoring.notation import parse_cards
from scoring.sight import Sight

SECURE_RANDOM: Random = SystemRandom()
DEEDS = {
    Due.DEAL: "deal",
    Due.DISCARD: "give to the crib",
    Due.PLAY: "play a card",
    Due.COUNT: "count",
    Due.MUGGINS: "call muggins",
    Due.ACCEPT: "agree a count",
}


@dataclass(frozen=True)
class Turn:
    kind: Due
    cards: tuple[Card, ...] = ()
    points: int | None = None
    """Announced or called. Without muggins the site does the counting, and ignores it."""

    @classmethod
    def read(cls, kind: str, cards: str, points: int | None) -> Self:
        with by_the_rules("cards"):
            return cls(Due(kind), tuple(parse_cards(cards)), points)


def take_turn(*, match: Match, number: int, seat: int, seq: int, turn: Turn) -> Game:
    """The caller holds the match's lock."""
    game = match.game(number)
    moves = moves_of(game)
    if _is_already_done(turn, seat, moves[seq:]):
        return game
    check_room_for_a_move(moves)
    unseen = {move.kind for move in moves[seq:]}
    if seq != len(moves) and not (turn.kind == Due.DISCARD and unseen == {Kind.DISCARD}):
        raise Conflict(
            "The game has moved on, so that was not done. Look again.", code="out_of_sequence"
        )
    hand = _Hand(game_reached(match, number, version=None), moves)
    hand.take(seat, turn)
    hand.play_on()
    return hand.game


def _is_already_done(turn: Turn, seat: int, unseen: Sequence[Move]) -> bool:
    """It was sent twice, or two players both asked for the next deal."""
    if turn.kind == Due.DEAL:
        return bool(unseen) and unseen[0].kind == Kind.DEAL
    own = next((move for move in unseen if move.seat == seat), None)
    if own is None or own.kind != turn.kind or turn.points not in (None, own.points):
        return False
    laid = own.showing["cards"] if own.kind == Kind.PLAY else own.hidden_cards
    return bool(laid.endswith(written(sorted(turn.cards))))


class _Hand:
    """A game's table, kept up to date as moves are added to it."""

    def __init__(self, game: Game, moves: Sequence[Move]) -> None:
        self.game, self.seq, self.table = game, len(moves), table_after(game, moves)
        self.seats: list[Side] = list(game.match.sides.all())

    def take(self, seat: int, turn: Turn) -> None:
        if turn.kind not in self.table.due_from(seat):
            raise Conflict(self._why_not(turn.kind), code="not_your_turn")
        with by_the_rules():
            match turn.kind:
                case Due.DEAL:
                    pack = SECURE_RANDOM.sample(DECK, len(DECK))
                    self._add(Kind.DEAL, self._dealer(), hidden_cards=written(pack))
                case Due.DISCARD:
                    self.table.cards.after(cardplay.Discard(seat, turn.cards))
                    self._add(Kind.DISCARD, seat, hidden_cards=written(sorted(turn.cards)))
                case Due.PLAY | Due.COUNT:
                    self._count(seat, turn)
                case Due.MUGGINS:
                    self._add(Kind.MUGGINS, seat, points=turn.points)
                case Due.ACCEPT:
                    self._add(Kind.ACCEPT, seat)

    def play_on(self) -> None:
        """Until a person is needed."""
        while not self.table.position.board.is_over:
            owed = None if self.table.position.open_claim else self.table.owed
            if owed:
                self._add(owed.kind, owed.seat, points=owed.points)
            elif automatic := _automatic_turn(self.table, self.seats):
                self.take(*automatic)
            else:
                return

    def _count(self, seat: int, turn: Turn) -> None:
        card = _only_card(turn) if turn.kind == Due.PLAY else None
        if card:
            self.table.cards.after(cardplay.Play(seat, card))
        showing = self.table.showing_for(seat, card)
        claimed = turn.points if self.table.announces else showing.count().total
        if claimed is None:
            raise Invalid(
                "Muggins is on, so say what it counts, even if that is 0.", field="points"
            )
        self._add(Kind(turn.kind), seat, points=claimed, showing=showing.to_data())

    def _add(self, kind: Kind, seat: int, **fields: Any) -> None:
        if self.game.pk is None:
            self.game.save()
        side = self.seats[seat].number
        move = Move(game=self.game, seq=self.seq, kind=kind, side=side, seat=seat, **fields)
        add_move(move, self.table.position, Mover(side), Reporting.TRUST)
        self.seq, self.table = self.seq + 1, self.table.after(move)

    def _dealer(self) -> int:
        if self.seq:
            return self.table.cards.dealer
        due = due_to_deal(self.game)
        return SECURE_RANDOM.randrange(len(self.seats)) if due is None else due

    def _why_not(self, kind: Due) -> str:
        waited_for = [each.name for each in self.seats if self.table.due_from(each.seat)]
        if not waited_for:
            return "This game is over."
        return f"It is not your turn to {DEEDS[kind]}. The game is waiting for {waited_for[0]}."


def _only_card(turn: Turn) -> Card:
    if len(turn.cards) != 1:
        raise Invalid("Play one card at a time.", field="cards")
    return turn.cards[0]


def _automatic_turn(table: Table, seats: Sequence[Side]) -> tuple[int, Turn] | None:
    """The computer never takes away a person's chance to call, and never deals unasked."""
    due = {each: table.due_from(each.seat) - {Due.DEAL} for each in seats}
    if any(Due.MUGGINS in kinds for each, kinds in due.items() if not each.computer):
        return None
    for each, kinds in due.items():
        if kinds and each.computer:
            return each.seat, _computers_turn(table, each, kinds)
        if Due.COUNT in kinds and not table.announces:
            return each.seat, Turn(Due.COUNT)
    return None


def _computers_turn(table: Table, side: Side, due: set[Due]) -> Turn:
    sight, level = Sight.of(table.cards, side.seat), Level(side.computer)
    if claim := table.position.open_claim:
        # The cards are face up, so it can count them as well as anyone.
        missed = claim.actual - claim.claimed
        return Turn(Due.MUGGINS, points=missed) if missed else Turn(Due.ACCEPT)
    if Due.DISCARD in due:
        return Turn(Due.DISCARD, computer.choose_discard(sight, level, SECURE_RANDOM))
    card = computer.choose_card(sight, level, SECURE_RANDOM) if Due.PLAY in due else None
    actual = table.showing_for(side.seat, card).count().total
    if card:
        return Turn(Due.PLAY, (card,), actual)
    return Turn(Due.COUNT, points=computer.choose_claim(actual, level, SECURE_RANDOM))
