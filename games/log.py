"""A game on the pegboard as it may be shown. Nothing else gives out a true count.

While an opponent may still call muggins, the truth is kept from everyone, judges and spectators
included, so what may be seen does not depend on who is looking.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from games.actions import Kind
from games.models import Game, Move
from games.position import Position, moves_of, position_after, stored_awards
from scoring.board import Award, Board
from scoring.claims import Verdict
from scoring.match import next_first_dealer
from scoring.showing import Showing
from scoring.speech import Phrase, phrases


@dataclass(frozen=True)
class Counted:
    """An announced count, and the call on it if there was one."""

    side: int
    showing: Showing
    claimed: int
    actual: int | None
    """None while it is a secret."""
    caller: int | None = None
    call: int | None = None

    @property
    def verdict(self) -> Verdict | None:
        return None if self.actual is None else Verdict.on(actual=self.actual, claimed=self.claimed)

    @property
    def error(self) -> int:
        """The points that were missed, or claimed in excess."""
        return 0 if self.actual is None else abs(self.actual - self.claimed)

    @property
    def phrases(self) -> list[Phrase]:
        return [] if self.actual is None else phrases(self.showing.count().combinations)


@dataclass(frozen=True)
class Step:
    seq: int
    kind: str
    side: int | None
    seat: int | None
    points: int | None
    reason: str
    counted: Counted | None
    awards: Sequence[Award]
    undone: bool
    board: Board
    dealer: int | None


@dataclass(frozen=True)
class Log:
    steps: Sequence[Step]
    board: Board
    dealer: int | None
    first_dealer: int | None
    awaits_call: bool
    is_new_deal: bool

    @property
    def next_seq(self) -> int:
        return len(self.steps)

    @property
    def next_dealer(self) -> int | None:
        return None if self.dealer is None else self.board.opponents_of(self.dealer)[0]

    @property
    def standing_steps(self) -> list[Step]:
        return [step for step in self.steps if not step.undone and step.kind != Kind.UNDO]

    @property
    def counts(self) -> list[Counted]:
        return [step.counted for step in self.standing_steps if step.counted]

    @property
    def last_count(self) -> Counted | None:
        return next(reversed(self.counts), None)

    @property
    def open_count(self) -> Step | None:
        """The count that is waiting for its answer."""
        counts = [step for step in self.standing_steps if step.counted]
        return counts[-1] if self.awaits_call else None


def read_log(game: Game) -> Log:
    moves = moves_of(game)
    final = position_after(game, moves)
    awaits_call = game.is_open and final.open_claim is not None
    secrets = _secret_counts(moves, awaits_call)
    steps, position = [], position_after(game, [])
    for move in moves:
        position = position.after(move)
        counted = _counted(move, moves, is_secret=move.seq in secrets) if move.showing else None
        steps.append(_step(move, position, counted))
    return Log(steps, final.board, final.dealer, final.first_dealer, awaits_call, final.is_new_deal)


def due_to_deal(game: Game) -> int | None:
    """Who opens this game under the match's rules. For its first game, the players cut."""
    before = game.match.game(game.number - 1) if game.number > 1 else None
    if before is None or not before.is_confirmed:
        return None
    opened_last = read_log(before).first_dealer
    if opened_last is None:
        opened_last = due_to_deal(before)
    return next_first_dealer(game.match.rules, before.result, opened_last)


def _secret_counts(moves: Sequence[Move], awaits_call: bool) -> set[int]:
    """A count that was taken back stays secret too, since its cards will be counted again."""
    secrets = {move.seq for move in moves if move.undone}
    if awaits_call:
        secrets.add(max(move.seq for move in moves if move.opens_call and not move.undone))
    return secrets


def _counted(move: Move, moves: Sequence[Move], *, is_secret: bool) -> Counted:
    later = (each for each in moves[move.seq + 1 :] if each.closes_call and not each.undone)
    answer = next(later, None) if move.opens_call and not is_secret else None
    call = answer if answer and answer.kind == Kind.MUGGINS else None
    return Counted(
        side=move.side or 0,
        showing=Showing.from_data(move.showing),
        claimed=move.points or 0,
        actual=None if is_secret else move.actual,
        caller=call.side if call else None,
        call=call.points if call else None,
    )


def _step(move: Move, position: Position, counted: Counted | None) -> Step:
    return Step(
        seq=move.seq,
        kind=move.kind,
        side=move.side,
        seat=move.seat,
        points=move.points,
        reason=move.reason,
        counted=counted,
        awards=[] if move.undone else stored_awards(move.awards),
        undone=move.undone,
        board=position.board,
        dealer=position.dealer,
    )
