"""What a judge can do to a match: set a score, end it unplayed, or open it again."""

from collections import defaultdict
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Prefetch, prefetch_related_objects

from games.models import Game, Match, Move, Report
from games.progress import (
    Change,
    Effect,
    check_current,
    decide_match,
    game_reached,
    legal_result,
)
from games.refusals import Conflict, Invalid
from scoring.results import Result, Win

IDS_AT_A_TIME = 500


@transaction.atomic
def set_game(
    *,
    match: Match,
    number: int,
    scores: Sequence[int] | Win,
    reason: str = "",
    version: str | None = None,
    void_later: bool = False,
) -> Change:
    """A judge's score is confirmed at once, and players can no longer change it."""
    result = legal_result(match, scores)
    game = game_reached(match, number, version)
    standing = game.result if game.is_confirmed else None
    if standing == result and game.is_set_by_judge:
        return Change(Effect.NONE, game, result)
    check_current(game, version)
    differs = standing is not None and not standing.agrees_with(result)
    if (differs or match.is_unplayed) and not reason:
        raise reason_needed()
    was = game.status
    _rule(game, Game.Status.CONFIRMED, result)
    _judges_report(game).save()
    voided = _void_needless_games(match, allowed=void_later)
    decide_match(match)
    return Change(Effect.RECORDED, game, result, replaced=standing, was=was, voided=voided)


def reason_needed() -> Invalid:
    detail = "This game already has a different result. Give a reason to change it."
    return Invalid(detail, code="reason_needed", field="reason")


def set_new_games(*, matches: Sequence[Match], scores: Sequence[Sequence[int] | Win]) -> None:
    """What ``set_game`` does for game 1, for thousands of new matches in a few queries."""
    prefetch_related_objects(matches, Prefetch("games", to_attr="game_rows"))
    games = [match.game(1) for match in matches]
    for game, pegs in zip(games, scores, strict=True):
        game.status, game.rulings = Game.Status.CONFIRMED, 1
        game.hold(legal_result(game.match, pegs))
    Game.objects.bulk_create(games)
    Report.objects.bulk_create(map(_judges_report, games))
    ended_alike = defaultdict(list)
    for game, match in zip(games, matches, strict=True):
        match.decide([game.result])
        ended_alike[match.outcome, match.winning_side].append(match.id)
    for (outcome, winning_side), ids in ended_alike.items():
        for start in range(0, len(ids), IDS_AT_A_TIME):
            some = Match.objects.filter(pk__in=ids[start : start + IDS_AT_A_TIME])
            some.update(outcome=outcome, winning_side=winning_side)


def end_unplayed(*, match: Match, outcome: Match.Outcome, winning_side: int | None = None) -> None:
    """Games stand when a side walks out of an unfinished match. Otherwise they stop counting."""
    keeps_games = outcome == Match.Outcome.FORFEIT and match.outcome != Match.Outcome.PLAYED
    voided = [game for game in match.stored_games if not (keeps_games and game.is_confirmed)]
    for game in voided or [match.game(match.next_number)]:
        _rule(game, Game.Status.VOID, None)
    match.outcome, match.winning_side = outcome, winning_side
    match.save(update_fields=["outcome", "winning_side"])


def reopen(*, match: Match) -> None:
    """Take back every result in a match, so that it waits to be played again."""
    for game in match.stored_games:
        _rule(game, Game.Status.OPEN, None)
    decide_match(match)


def clear_pegs(*, match: Match) -> None:
    """The moves stay on the record, as taken back."""
    Move.objects.filter(game__match=match).exclude(kind=Move.Kind.UNDO).update(undone=True)


def lift_forfeit(*, match: Match) -> None:
    """Play goes on from the games that it had kept."""
    for game in match.stored_games:
        if game.status == Game.Status.VOID:
            _rule(game, Game.Status.OPEN, None)
    decide_match(match)


def dismiss_objections(*, match: Match) -> bool:
    """Let the result stand. Says whether there was an objection to dismiss."""
    waiting = Report.objects.filter(game__match=match, state=Report.State.OBJECTION)
    return waiting.update(state=Report.State.REPLACED) > 0


def _judges_report(game: Game) -> Report:
    report = Report(game=game)
    report.hold(game.result)
    return report


def _rule(game: Game, status: Game.Status, result: Result | None) -> None:
    game.status = status
    game.hold(result)
    game.rulings += 1
    game.save()
    game.reports.update(state=Report.State.REPLACED)


def _void_needless_games(match: Match, *, allowed: bool) -> list[Game]:
    """A corrected score can end a match before games that have since been played."""
    games = match.confirmed_games
    needless = games[match.length.games_needed([game.result for game in games]) :]
    if needless and not allowed:
        listed = ", ".join(f"game {game.number}" for game in needless)
        raise Conflict(f"That ends the match sooner and would void {listed}.", code="voids_later")
    for game in needless:
        _rule(game, Game.Status.VOID, game.result)
    return needless
