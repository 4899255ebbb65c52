"""A dispute on a wooden board: the count has been pegged, and any call has been made."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.log import Counted
from games.models import Game, Judgement, Match
from games.position import stored_awards
from games.progress import game_reached
from games.refusals import Invalid, by_the_rules
from scoring.board import Board
from scoring.calls import Claim, announce, call_muggins
from scoring.claims import check_announcement
from scoring.rules import Rules
from scoring.showing import Showing


@dataclass(frozen=True)
class Dispute:
    side: int
    showing: Showing
    claimed: int
    pegs_before: Sequence[int]
    """Where each side stood before the count was pegged."""
    call: int | None = None
    caller: int | None = None
    """By default, the side to the counter's left."""

    @property
    def calling_side(self) -> int:
        return (self.side + 1) % len(self.pegs_before) if self.caller is None else self.caller


@dataclass(frozen=True)
class Finding:
    id: int
    counted: Counted
    before: Sequence[int]
    board: Board
    """Where the pegs go, and why."""


def judge_dispute(
    *, match: Match, number: int, dispute: Dispute, version: str | None = None
) -> Finding:
    game = game_reached(match, number, version)
    judgement = weigh(dispute, match.rules)
    if game.pk is None:
        game.save()
    judgement.game = game
    judgement.save()
    return finding(judgement)


def weigh(dispute: Dispute, rules: Rules) -> Judgement:
    """The judgement, unsaved. Also the way to check a dispute before the players confirm it."""
    _check(dispute, rules)
    board = Board.new(rules, dispute.pegs_before)
    caller = dispute.calling_side
    with by_the_rules():
        check_announcement(dispute.claimed, dispute.call)
        actual = dispute.showing.count_in(rules.variant)
        claim = Claim(dispute.side, actual, dispute.claimed, board.holes_left(dispute.side))
        board, may_call = announce(board, claim)
        call = dispute.call if may_call else None
        if call:
            board = call_muggins(board, claim, caller=caller, points=call)
    return Judgement(
        side=dispute.side,
        showing=dispute.showing.to_data(),
        claimed=dispute.claimed,
        actual=actual,
        caller=caller if call else None,
        call=call,
        pegs_before=list(dispute.pegs_before),
        awards=board.awards,
    )


def findings_in(game: Game) -> list[Finding]:
    return [finding(judgement) for judgement in game.judgements.all()] if game.pk else []


def finding(judgement: Judgement) -> Finding:
    counted = Counted(
        side=judgement.side,
        showing=Showing.from_data(judgement.showing),
        claimed=judgement.claimed,
        actual=judgement.actual,
        caller=judgement.caller,
        call=judgement.call,
    )
    before = Board.new(judgement.game.match.rules, judgement.pegs_before)
    after = before.replay(stored_awards(judgement.awards))
    return Finding(judgement.id, counted, before.scores, after)


def _check(dispute: Dispute, rules: Rules) -> None:
    sides = range(rules.variant.sides)
    if dispute.side not in sides or dispute.caller not in (None, *sides):
        raise Invalid(f"This game's sides are numbered 0 to {sides[-1]}.", field="side")
    if dispute.call and dispute.caller == dispute.side:
        raise Invalid("Only an opponent can call muggins.", field="caller")
    on_the_board = [peg for peg in dispute.pegs_before if 0 <= peg < rules.target]
    if not len(on_the_board) == len(dispute.pegs_before) == len(sides):
        raise Invalid(f"Give each side's hole before the count, from 0 to {rules.target - 1}.")
