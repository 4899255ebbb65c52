"""Making a move on the pegboard. The players are mirroring a real table, so there are no turns."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from games.actions import Action, Kind, Mover
from games.models import Game, Match, Move
from games.pegging import judge_move
from games.position import Position, moves_of, position_after
from games.progress import Change, check_current, game_reached, legal_result
from games.refusals import Conflict, Forbidden, Invalid, Refusal
from games.reports import ask_to_play_on, file_report, is_out_of_players_hands, take_back_reports
from games.rulings import set_game

MOST_MOVES = 1_000
ANSWERS = (Kind.ACCEPT, Kind.MUGGINS)


@dataclass(frozen=True)
class Moved:
    game: Game
    move: Move | None = None
    """None when it was a repeat, or only asked for."""
    result: Change | None = None
    """What became of the game's result, if the move ended the game or took that back."""


def make_move(
    *,
    match: Match,
    number: int,
    mover: Mover,
    action: Action,
    reporting: str,
    version: str | None = None,
    closed: bool = False,
    has_stood: bool = False,
    from_a_page: bool = False,
) -> Moved:
    """``from_a_page`` allows for a screen that is a moment behind.

    Its move may follow plain pegs that it had not seen, and may not give up a call by accident.
    A result that ``has_stood``, like one that both sides entered, takes every side to undo.
    """
    sides = mover.sides_in(match)
    fields = action.move_fields()
    _check_may_ask(match, mover, sides, action)
    game = game_reached(match, number, version)
    moves = moves_of(game)
    if action.seq < len(moves) and _is_repeat(moves[action.seq], fields):
        return Moved(game)
    check_current(game, version)
    position = position_after(game, moves)
    if from_a_page and _has_the_deal_already(position, action):
        return Moved(game)
    _check_in_sequence(action, moves, others_may_precede=sides if from_a_page else None)
    _check_still_on(game, position, action.kind, mover, closed=closed)
    if from_a_page:
        _check_no_answer_is_owed(position, action)
    if action.kind == Kind.MUGGINS and position.open_claim:
        _check_truth_was_kept(game, moves)

    if game.pk is None:
        game.save()
    move = Move(game=game, **fields | {"seq": len(moves)})
    if action.kind != Kind.UNDO:
        return add_move(move, position, mover, reporting)
    if _needs_consent(game, mover, has_stood=has_stood):
        return _ask_to_undo(move, position, mover)
    return _undo(move, position, mover, sides)


def add_move(move: Move, position: Position, mover: Mover, reporting: str) -> Moved:
    """Judge it, store it, and report the result if it ends the game."""
    board = judge_move(move, position)
    move.save()
    result = _report(move.game, mover, list(board.scores), reporting) if board.is_over else None
    return Moved(move.game, move, result)


def check_room_for_a_move(moves: Sequence[Move]) -> None:
    if len(moves) >= MOST_MOVES:
        raise Conflict(f"A game holds {MOST_MOVES:,} moves, so this can take no more.", code="full")


def agree_to_share(*, match: Match, sides: Collection[int], agreed: bool) -> None:
    for side in sides:
        match.sides.update_or_create(number=side, defaults={"shares_phone": agreed})


def takes_a_move(game: Game, kind: Kind, mover: Mover, *, closed: bool) -> bool:
    """Whether the state of the game allows that kind of move, so that a page can offer it."""
    moves = moves_of(game)
    try:
        game_reached(game.match, game.number, version=None)
        check_room_for_a_move(moves)
        _check_still_on(game, position_after(game, moves), kind, mover, closed=closed)
        if kind == Kind.MUGGINS:
            _check_truth_was_kept(game, moves)
    except Refusal:
        return False
    return True


def may_undo(position: Position, mover: Mover, sides: set[int]) -> bool:
    """Your own pegs are yours to take back. Where a count is at stake, only an opponent can.

    Otherwise a counter could escape a call. An answer shows the true count to the whole table,
    so only the counter, who stands to lose by it, can open the chance to call again.
    """
    last = position.last_move
    if last is None or not sides or mover.is_judge:
        return last is not None and mover.is_judge
    if last.kind in (Kind.PENALTY, Kind.DEAL):
        return last.kind == Kind.DEAL
    if position.last_answered:
        return position.last_answered.side in sides
    if last.showing:
        return bool(sides - {last.side})
    return last.side in sides


def _check_may_ask(match: Match, mover: Mover, sides: set[int], action: Action) -> None:
    if not sides:
        raise Forbidden("Only the players in a game, or the director, can move its pegs.")
    if action.kind == Kind.PENALTY and not mover.is_judge:
        raise Forbidden("Only the director can give a penalty.")
    if action.kind == Kind.UNDO:
        return
    if action.side not in range(match.rules.variant.sides):
        raise Invalid(f"This game has no side {action.side}.", field="side")
    if action.side not in sides and action.kind != Kind.DEAL:
        raise Forbidden(
            "You can move only for your own side, unless you both agree to share a phone."
        )


def _is_repeat(move: Move, fields: dict[str, Any]) -> bool:
    return all(getattr(move, name) == value for name, value in fields.items())


def _has_the_deal_already(position: Position, action: Action) -> bool:
    """A counted crib passed it, or the other player asked first."""
    return action.kind == Kind.DEAL and action.side == position.dealer


def _check_in_sequence(
    action: Action, moves: Sequence[Move], others_may_precede: set[int] | None
) -> None:
    check_room_for_a_move(moves)
    if action.seq == len(moves):
        return
    unseen = moves[action.seq :]
    if unseen and others_may_precede is not None and action.kind != Kind.UNDO:
        # An answer is about one count, and a plain peg by anyone leaves that count as it was.
        own = set() if action.kind in ANSWERS else others_may_precede
        if all(_is_plain_peg(move) and move.side not in own for move in unseen):
            return
    raise Conflict(
        "Another move came first, so this one was not made. Look at the board and try again.",
        code="out_of_sequence",
    )


def _is_plain_peg(move: Move) -> bool:
    return move.kind == Kind.PEG and not move.closes_call


def _check_still_on(
    game: Game, position: Position, kind: Kind, mover: Mover, *, closed: bool
) -> None:
    if closed or game.match.is_unplayed:
        raise Conflict("This game is closed, so its pegs cannot move.", code="game_over")
    if game.is_open and not position.board.is_over:
        return
    if kind != Kind.UNDO or not position.board.is_over:
        raise Conflict("This game is over.", code="game_over")
    played_on = any(later.number > game.number for later in game.match.games.exclude(moves=None))
    if played_on or (is_out_of_players_hands(game) and not mover.is_judge):
        raise Conflict("This result is settled. The director can correct it.", code="settled")


def _check_no_answer_is_owed(position: Position, action: Action) -> None:
    claim = position.open_claim
    is_own_move = action.kind in (Kind.PEG, Kind.COUNT, Kind.PLAY, Kind.HEELS)
    if claim and is_own_move and action.side != claim.side:
        raise Conflict("First agree your opponent's count, or call muggins.", code="call_open")


def _check_truth_was_kept(game: Game, moves: Sequence[Move]) -> None:
    """A reported score shows the true count, and taking it back cannot hide that again."""
    opened = [move.made_at for move in moves if move.opens_call or move.kind == Kind.UNDO]
    if opened and game.reports.filter(made_at__gt=opened[-1]).exists():
        raise Conflict(
            "The true count was shown when a score was entered, so it can only be agreed now.",
            code="no_open_call",
        )


def _needs_consent(game: Game, mover: Mover, *, has_stood: bool) -> bool:
    if mover.side is None or game.is_open:
        return False
    return has_stood or len(game.standing_reports) > 1


def _ask_to_undo(move: Move, position: Position, mover: Mover) -> Moved:
    """A shared phone asks only for its owner: the other side may have left the table."""
    game, side = move.game, mover.side or 0
    every_side = set(range(game.match.rules.variant.sides))
    if {side, *game.sides_asking_to_play_on} == every_side:
        return _undo(move, position, mover, every_side)
    return Moved(game, result=ask_to_play_on(game, side))


def _undo(move: Move, position: Position, mover: Mover, sides: set[int]) -> Moved:
    last = position.last_move
    if last is None:
        raise Conflict("There is no move to take back.", code="nothing_to_undo")
    if not may_undo(position, mover, sides):
        raise Forbidden("That move is for another player, or the director, to take back.")
    last.undone = True
    last.save(update_fields=["undone"])
    move.save()
    return Moved(move.game, move, None if move.game.is_open else take_back_reports(move.game))


def _report(game: Game, mover: Mover, scores: list[int], reporting: str) -> Change:
    if mover.side is None:
        return set_game(match=game.match, number=game.number, scores=scores)
    return file_report(game, mover.side, legal_result(game.match, scores), reporting)
