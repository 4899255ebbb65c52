"""A whole match's score, from a player or a director."""

from collections.abc import Sequence
from itertools import takewhile

from games import rulings
from games.match_scores import games_to_add
from games.models import Game, Match, Reporting
from games.progress import Change, check_any_current
from games.refusals import Forbidden
from games.reports import drop_objections_met_by, object_to_match, report_game, take_back_reports
from scoring.results import Win
from tournaments.clubs.actors import Actor
from tournaments.events.changes import locked, mark_event_changed
from tournaments.events.models import Event, Fixture
from tournaments.results.aftermath import after_game_change, ruling_on_match
from tournaments.results.parties import (
    check_may_overturn,
    check_may_set_results,
    find_fixture,
    is_closed,
    may_take_back,
    playable_fixture,
    side_played_by,
)
from tournaments.results.scores import check_pegs_not_needed, raise_if_objected, report_as_player


def submit_match_score(
    *,
    fixture: Fixture,
    actor: Actor,
    score: Sequence[int],
    version: str | None = None,
    reason: str = "",
    void_later: bool = False,
) -> None:
    """Fills in the games that are missing, as plain wins without pegs."""
    change = None
    with locked(fixture.stage.event_id) as event:
        fixture = playable_fixture(event, fixture.pk, actor)
        match = fixture.match
        check_pegs_not_needed(fixture)
        wins = games_to_add(match, score, [game.result for game in match.confirmed_games])
        starts_afresh = wins is None or match.is_unplayed
        afresh = games_to_add(match, score, []) if starts_afresh else None
        if wins != []:
            check_any_current(match, version)
        if actor.keeps_score(event.club_id):
            check_may_set_results(event, actor, void_later=void_later)
            _set_match(event, fixture, actor, wins or [], afresh, reason, void_later)
        elif event.reporting != Reporting.TRUST:
            raise Forbidden("In this event only the director can enter a whole match's score.")
        elif wins != [] or match.is_unplayed:
            change = _report_match(event, fixture, actor, score, is_a_change=wins is None)
        if change is None and drop_objections_met_by(match=match, score=score):
            mark_event_changed(event, wide=True)
    raise_if_objected(change)


def _report_match(
    event: Event, fixture: Fixture, actor: Actor, score: Sequence[int], *, is_a_change: bool
) -> Change | None:
    """A player can put right a match score of their own. Any other change is an objection."""
    match, side = fixture.match, side_played_by(actor, fixture)
    replaced = _games_to_replace(fixture, side, score) if is_a_change else []
    standing = [game.result for game in match.confirmed_games if game not in replaced]
    wins = games_to_add(match, score, standing)
    if wins is None or match.is_unplayed or is_closed(event, fixture):
        return _contest(event, fixture, actor, score)
    with ruling_on_match(event, fixture, actor, "Entered the match score", "", void_later=False):
        for game in replaced:
            take_back_reports(game)
        for number, win in enumerate(wins, match.next_number):
            report_game(
                match=match, number=number, side=side, scores=win, reporting=event.reporting
            )
    return None


def _contest(event: Event, fixture: Fixture, actor: Actor, score: Sequence[int]) -> Change:
    """To name another winner also disputes the deciding game, so that nobody goes on meanwhile."""
    match, winner = fixture.match, score.index(max(score))
    if match.outcome == Match.Outcome.PLAYED and winner != match.winning_side:
        deciding = match.confirmed_games[-1].number
        report_as_player(event, fixture, actor, deciding, Win(winner), version=None)
        fixture = find_fixture(event, fixture.pk)
    change = object_to_match(match=fixture.match, side=side_played_by(actor, fixture), score=score)
    after_game_change(event, fixture, actor, change)
    return change


def _games_to_replace(fixture: Fixture, side: int, score: Sequence[int]) -> list[Game]:
    """Any that the players entered, if the other side has asked for this very score."""
    games = fixture.match.stored_games
    asked = [each.match_score for game in games for each in game.objections if each.side != side]
    if list(score) in asked and not any(game.is_set_by_judge for game in games):
        return games
    return _filled_in_by(side, fixture)


def _filled_in_by(side: int, fixture: Fixture) -> list[Game]:
    """The latest games, so far as they have no pegs, are this side's word alone and are recent."""

    def is_their_word_alone(game: Game) -> bool:
        return not game.scores and [report.side for report in game.standing_reports] == [side]

    games = list(takewhile(is_their_word_alone, reversed(fixture.match.confirmed_games)))
    return games if games and may_take_back(fixture, games[0].number) else []


def _set_match(
    event: Event,
    fixture: Fixture,
    actor: Actor,
    wins: Sequence[Win],
    afresh: Sequence[Win] | None,
    reason: str,
    void_later: bool,
) -> None:
    """``afresh`` is for a score that the games so far cannot lead to.

    The bracket moves once, at the end, so a score that keeps its winner voids nothing.
    """
    match = fixture.match
    if not (wins or afresh):
        return
    if afresh:
        check_may_overturn(fixture, actor)
        if not reason.strip():
            raise rulings.reason_needed()
    with ruling_on_match(event, fixture, actor, "Entered the match score", reason, void_later):
        if afresh:
            rulings.reopen(match=match)
        for number, win in enumerate(afresh or wins, match.next_number):
            rulings.set_game(match=match, number=number, scores=win)
