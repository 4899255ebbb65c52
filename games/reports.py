"""A side says how its game ended."""

from collections.abc import Sequence

from games.models import Game, Match, Report, Reporting
from games.pegging import WAIT_FOR_THE_CALL
from games.position import moves_of, position_after
from games.progress import (
    Change,
    Effect,
    check_current,
    decide_match,
    game_reached,
    legal_scores,
)
from games.refusals import Conflict, Forbidden


def report_game(
    *,
    match: Match,
    number: int,
    side: int,
    scores: Sequence[int],
    reporting: str,
    version: str | None = None,
    closed: bool = False,
) -> Change:
    """Record one side's report. ``closed`` says that only a judge may change the match now."""
    if reporting == Reporting.DIRECTOR:
        raise Forbidden("In this event the director enters the scores.", code="director_only")
    pegs = legal_scores(match, scores)
    game = game_reached(match, number, version)
    if closed or is_out_of_players_hands(game):
        return _object(game, side, pegs)
    check_current(game, version)
    claim = position_after(game, moves_of(game)).open_claim
    if game.is_open and claim and claim.side == side:
        raise Conflict(WAIT_FOR_THE_CALL, code="call_open")
    return file_report(game, side, pegs, reporting)


def file_report(game: Game, side: int, pegs: list[int], reporting: str) -> Change:
    own_scores = {report.side: report.scores for report in game.standing_reports}.get(side)
    if own_scores == pegs:
        return Change(Effect.NONE, game, pegs)
    _file(game, side, pegs, Report.State.STANDING)
    _weigh_reports(game, reporting)
    decide_match(game.match)
    return Change(Effect.RECORDED, game, pegs, replaced=own_scores)


def take_back_own_report(*, match: Match, number: int, side: int, closed: bool) -> Change:
    """For a score that was entered against the wrong game, and that nobody else has entered."""
    game = match.game(number)
    if game.is_open:
        return Change(Effect.NONE, game, None)
    reporters = [report.side for report in game.standing_reports]
    if closed or reporters != [side] or is_out_of_players_hands(game):
        raise Conflict("That score is no longer yours alone. Ask the director.", code="settled")
    return take_back_reports(game)


def take_back_reports(game: Game) -> Change:
    """For a game that is not over after all."""
    replaced = game.scores
    game.reports.update(state=Report.State.REPLACED)
    game.status, game.scores = Game.Status.OPEN, None
    game.save()
    decide_match(game.match)
    return Change(Effect.TAKEN_BACK, game, None, replaced)


def is_out_of_players_hands(game: Game) -> bool:
    played_on = any(later.number > game.number for later in game.match.confirmed_games)
    return played_on or game.is_set_by_judge or game.match.is_unplayed


def _object(game: Game, side: int, pegs: list[int]) -> Change:
    if game.is_confirmed and game.scores == pegs:
        return Change(Effect.NONE, game, pegs)
    _file(game, side, pegs, Report.State.OBJECTION)
    return Change(Effect.OBJECTED, game, pegs)


def _file(game: Game, side: int, pegs: list[int], state: Report.State) -> None:
    if game.pk is None:
        game.save()
    game.reports.filter(side=side, state=state).update(state=Report.State.REPLACED)
    game.reports.create(side=side, scores=pegs, state=state)


def _weigh_reports(game: Game, reporting: str) -> None:
    first, *others = game.standing_reports
    everyone_has_reported = 1 + len(others) == game.match.rules.variant.sides
    if any(other.scores != first.scores for other in others):
        game.status, game.scores = Game.Status.DISPUTED, None
    elif reporting == Reporting.TRUST or (reporting == Reporting.CONFIRM and everyone_has_reported):
        game.status, game.scores = Game.Status.CONFIRMED, first.scores
    else:
        game.status, game.scores = Game.Status.REPORTED, first.scores
    game.save()
