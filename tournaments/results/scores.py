"""A game's score, from a player or a director."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from games import rulings
from games.models import Game
from games.progress import Change, Effect, legal_result
from games.refusals import Conflict, Invalid
from games.reports import report_game, take_back_own_report
from scoring.results import Win, stopped_if_unfinished
from tournaments.clubs.actors import Actor
from tournaments.events.changes import locked
from tournaments.events.models import Event, Fixture
from tournaments.results.aftermath import after_game_change
from tournaments.results.parties import (
    check_may_overturn,
    check_may_set_results,
    find_fixture,
    has_stood,
    is_closed,
    may_take_back,
    playable_fixture,
    side_played_by,
)


@dataclass(frozen=True)
class OwnSideFirst:
    """A result as a player gives it, with "I won": their own side is 0, and their opponent's 1."""

    scores: Sequence[int] | Win

    def for_side(self, side: int) -> Sequence[int] | Win:
        if isinstance(self.scores, Win):
            return Win(side if self.scores.side == 0 else 1 - side, self.scores.skunk)
        return self.scores if side == 0 else self.scores[::-1]


def submit_score(
    *,
    fixture: Fixture,
    number: int,
    actor: Actor,
    scores: Sequence[int] | Win | OwnSideFirst,
    version: str | None = None,
    reason: str = "",
    void_later: bool = False,
    only_agrees: bool = False,
) -> Game:
    """One who ``only_agrees`` has no score of their own: theirs lapses if the other side's has."""
    with locked(fixture.stage.event_id) as event:
        fixture = playable_fixture(event, fixture.pk, actor)
        if isinstance(scores, OwnSideFirst):
            scores = scores.for_side(side_played_by(actor, fixture))
        if not isinstance(scores, Win) and _may_have_been_stopped(fixture, number, scores):
            scores = stopped_if_unfinished(scores, fixture.match.rules)
        _check_is_enough(scores, fixture)
        if only_agrees:
            _check_is_still_said(fixture, number, scores)
        if actor.keeps_score(event.club_id):
            check_may_set_results(event, actor, void_later=void_later)
            if not _stands_already(fixture, number, scores):
                check_may_overturn(fixture, actor, number)
            change = rulings.set_game(
                match=fixture.match,
                number=number,
                scores=scores,
                version=version,
                reason=reason.strip(),
                void_later=void_later,
            )
            after_game_change(event, fixture, actor, change, reason, void_later=void_later)
        else:
            change = report_as_player(event, fixture, actor, number, scores, version)
    raise_if_objected(change)
    return change.game


def take_back_score(*, fixture: Fixture, number: int, actor: Actor) -> None:
    with locked(fixture.stage.event_id) as event:
        fixture = find_fixture(event, fixture.pk)
        change = take_back_own_report(
            match=fixture.match,
            number=number,
            side=side_played_by(actor, fixture),
            reporting=event.reporting,
            closed=not may_take_back(fixture, number),
        )
        after_game_change(event, fixture, actor, change)


def report_as_player(
    event: Event,
    fixture: Fixture,
    actor: Actor,
    number: int,
    scores: Sequence[int] | Win,
    version: str | None,
) -> Change:
    """A report that would unseat a later match, once that has been played, is only an objection."""

    side = side_played_by(actor, fixture)

    def attempt(current: Fixture, *, closed: bool) -> Change:
        change = report_game(
            match=current.match,
            number=number,
            side=side,
            scores=scores,
            version=version,
            reporting=event.reporting,
            closed=closed,
            has_stood=has_stood(current, number),
        )
        after_game_change(event, current, actor, change)
        return change

    if not fixture.stage.played_as.knocks_out:
        return attempt(fixture, closed=is_closed(event, fixture))
    try:
        with transaction.atomic():
            return attempt(fixture, closed=is_closed(event, fixture))
    except Conflict as conflict:
        if conflict.code != "voids_later":
            raise
    return attempt(find_fixture(event, fixture.pk), closed=True)


def _may_have_been_stopped(fixture: Fixture, number: int, scores: Sequence[int]) -> bool:
    """One that was entered under the round clock can be put right after that is turned off."""
    if any(score >= fixture.match.rules.target for score in scores):
        return False
    return (
        bool(fixture.stage.event.round_minutes) or fixture.match.game(number).is_said_to_be_stopped
    )


def _check_is_still_said(fixture: Fixture, number: int, scores: Sequence[int] | Win) -> None:
    agreed = legal_result(fixture.match, scores)
    if not any(report.result == agreed for report in fixture.match.game(number).standing_reports):
        raise Conflict(
            "That score was changed before your answer arrived. Your card shows how it stands.",
            code="overtaken",
        )


def _stands_already(fixture: Fixture, number: int, scores: Sequence[int] | Win) -> bool:
    game = fixture.match.game(number)
    is_set = game.is_confirmed and not fixture.match.is_unplayed and game.is_set_by_judge
    return is_set and game.result == legal_result(fixture.match, scores)


def _check_is_enough(scores: Sequence[int] | Win, fixture: Fixture) -> None:
    if isinstance(scores, Win):
        check_pegs_not_needed(fixture)


def check_pegs_not_needed(fixture: Fixture) -> None:
    if fixture.stage.needs_pegs:
        ranks = "Total pegged" if fixture.stage.ranks_by_pegged else "Spread"
        raise Invalid(
            f"{ranks} ranks in this stage, so each game needs its scores.", field="scores"
        )


def raise_if_objected(change: Change | None) -> None:
    """After the transaction, which must keep the objection for the director to see."""
    if change and change.effect == Effect.OBJECTED:
        raise Conflict(
            "This game is already settled, so your score was not counted. "
            "It has been passed to the director.",
            code="settled",
        )
