"""A side says how its game ended."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from games.models import Game, Match, Report, Reporting
from games.pegging import WAIT_FOR_THE_CALL
from games.position import moves_of, position_after
from games.progress import (
    Change,
    Effect,
    check_current,
    decide_match,
    game_reached,
    legal_result,
)
from games.refusals import Conflict, Forbidden
from scoring.results import Result, Win

TIME_TO_MEND_A_SLIP = timedelta(minutes=10)


def report_game(
    *,
    match: Match,
    number: int,
    side: int,
    scores: Sequence[int] | Win,
    reporting: str,
    version: str | None = None,
    closed: bool = False,
    has_stood: bool = False,
) -> Change:
    """Record one side's report. ``closed`` says that only a judge may change the match now.

    A score that ``has_stood`` counts as every side's, so that to change it is to dispute it.
    """
    if reporting == Reporting.DIRECTOR:
        raise Forbidden("In this event the director enters the scores.", code="director_only")
    result = legal_result(match, scores)
    game = game_reached(match, number, version)
    if closed or is_out_of_players_hands(game):
        return _object(game, side, result)
    check_current(game, version)
    claim = position_after(game, moves_of(game)).open_claim
    if game.is_open and claim and claim.side == side:
        raise Conflict(WAIT_FOR_THE_CALL, code="call_open")
    if has_stood and game.is_confirmed and not game.result.agrees_with(result):
        _take_silence_as_agreement(game, but_for=side)
    return file_report(game, side, result, reporting)


def file_report(game: Game, side: int, result: Result, reporting: str) -> Change:
    said = {report.side: report.result for report in game.standing_reports}
    own, was = said.pop(side, None), game.status
    askers = game.sides_asking_to_play_on if was == Game.Status.DISPUTED else []
    if own == result and side not in askers:
        return Change(Effect.NONE, game, result)
    if askers:
        game.reports.filter(state=Report.State.NOT_OVER).update(state=Report.State.REPLACED)
    _weigh_reports(game, [*said.values(), result], reporting)
    _file(game, side, result, Report.State.STANDING)
    decide_match(game.match)
    return Change(Effect.RECORDED, game, result, replaced=own, is_seconded=bool(said), was=was)


def ask_to_play_on(game: Game, side: int) -> Change:
    """One side says that an accepted game is not over after all, which makes it a dispute."""
    if side in game.sides_asking_to_play_on:
        return Change(Effect.NONE, game, None)
    was, result = game.status, game.standing_reports[0].result
    if game.is_confirmed:
        _take_silence_as_agreement(game)
    game.status = Game.Status.DISPUTED
    game.hold(None)
    _file(game, side, result, Report.State.NOT_OVER)
    decide_match(game.match)
    return Change(Effect.RECORDED, game, None, replaced=result, was=was)


def has_stood_a_while(game: Game) -> bool:
    return any(
        timezone.now() - each.made_at > TIME_TO_MEND_A_SLIP for each in game.standing_reports
    )


def take_back_own_report(
    *, match: Match, number: int, side: int, reporting: str, closed: bool
) -> Change:
    """For a slip, such as a score entered against the wrong game, that nobody has agreed to."""
    game = match.game(number)
    said = {report.side: report.result for report in game.standing_reports}
    own = said.pop(side, None)
    if own is None:
        return Change(Effect.NONE, game, None)
    if closed or is_out_of_players_hands(game) or (said and game.is_confirmed):
        raise Conflict(
            "That score is no longer yours alone, so only the director can clear it.",
            code="not_yours_alone",
        )
    if not said:
        return take_back_reports(game)
    game.reports.filter(side=side).update(state=Report.State.REPLACED)
    _weigh_reports(game, list(said.values()), reporting)
    game.save()
    decide_match(match)
    return Change(Effect.TAKEN_BACK, game, None, own, was=Game.Status.DISPUTED)


def take_back_reports(game: Game) -> Change:
    """For a game that is not over after all."""
    replaced = game.result if game.has_result else None
    game.reports.update(state=Report.State.REPLACED)
    game.status = Game.Status.OPEN
    game.hold(None)
    game.save()
    decide_match(game.match)
    return Change(Effect.TAKEN_BACK, game, None, replaced)


def is_out_of_players_hands(game: Game) -> bool:
    played_on = any(later.number > game.number for later in game.match.confirmed_games)
    return played_on or game.is_set_by_judge or game.match.is_unplayed


def _object(game: Game, side: int, result: Result) -> Change:
    if not (game.is_confirmed and game.result.agrees_with(result)):
        _file(game, side, result, Report.State.OBJECTION)
        return Change(Effect.OBJECTED, game, result)
    own_objection = game.reports.filter(side=side, state=Report.State.OBJECTION)
    if own_objection.update(state=Report.State.REPLACED):
        return Change(Effect.RECORDED, game, result, is_seconded=True, was=game.status)
    return Change(Effect.NONE, game, result)


def object_to_match(*, match: Match, side: int, score: Sequence[int]) -> Change:
    """Keep, for a judge, a match score that differs from the games already recorded."""
    played = [game for game in match.stored_games if game.has_result or game.is_disputed]
    game = played[-1] if played else match.game(1)
    result = legal_result(match, Win(score.index(max(score))))
    _file(game, side, result, Report.State.OBJECTION, match_score=list(score))
    return Change(Effect.OBJECTED, game, result)


def drop_objections_met_by(*, match: Match, score: Sequence[int]) -> bool:
    """For a match that now has this score. Says whether anyone had asked for it."""
    waiting = Report.objects.filter(game__match=match, state=Report.State.OBJECTION)
    met = [report.pk for report in waiting if report.match_score == list(score)]
    return waiting.filter(pk__in=met).update(state=Report.State.REPLACED) > 0


def _file(
    game: Game, side: int, result: Result, state: Report.State, match_score: list[int] | None = None
) -> None:
    """Saves the game too. Whatever a side now says takes the place of its objection."""
    if game.pk:
        earlier = game.reports.filter(side=side, state__in={state, Report.State.OBJECTION})
        earlier.update(state=Report.State.REPLACED)
    game.save()
    report = Report(game=game, side=side, state=state, match_score=match_score)
    report.hold(result)
    report.save()


def _take_silence_as_agreement(game: Game, but_for: int | None = None) -> None:
    """Each side that has entered nothing is put down for the score as it stands."""
    spoken = {but_for, *(report.side for report in game.standing_reports)}
    for silent in set(range(game.match.rules.variant.sides)) - spoken:
        report = Report(game=game, side=silent, is_tacit=True)
        report.hold(game.result)
        report.save()


def _weigh_reports(game: Game, said: Sequence[Result], reporting: str) -> None:
    fullest = max(said, key=lambda result: result.scores is not None)
    all_agree = all(fullest.agrees_with(result) for result in said)
    is_enough = reporting == Reporting.TRUST or (
        reporting == Reporting.CONFIRM and len(said) == game.match.rules.variant.sides
    )
    agreed_status = Game.Status.CONFIRMED if is_enough else Game.Status.REPORTED
    game.status = agreed_status if all_agree else Game.Status.DISPUTED
    game.hold(fullest if all_agree else None)
