"""In open play, a player or the desk says who played whom, and on which day."""

from collections.abc import Sequence
from datetime import date, timedelta

from django.db.models import Q

from games.models import Game, Match, Reporting
from games.refusals import Conflict, Forbidden, Invalid
from scoring.results import Win
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import check_not_finished, locked
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event, Fixture, FixtureQuerySet, Notice, Stage
from tournaments.events.play import open_games
from tournaments.events.play.stage_draws import MOST_MATCHES
from tournaments.results.aftermath import update_cards_and_draw
from tournaments.results.parties import check_may_set_results, playable_fixture, side_of
from tournaments.results.scores import OwnSideFirst, submit_score
from tournaments.results.telling import tell_of_a_match

ONE_DAY, ONE_WEEK, LONGEST_AGO = timedelta(days=1), timedelta(days=7), timedelta(days=366)


def takes_new_games(stage: Stage) -> bool:
    return stage.is_drawn and not (stage.played_as.draws_opponents or stage.event.is_finished)


def find_or_add_game(
    *,
    event: Event,
    actor: Actor,
    entry_ids: Sequence[int],
    played_on: date | None = None,
    rematch: bool = False,
    asks_first: bool = False,
) -> tuple[Fixture, bool]:
    """Gives whether it is new. If both players enter it, that is one game, unless a ``rematch``.

    With ``asks_first``, a second game between them on one day is refused unless it is a rematch.
    """
    with locked(event.id) as event:
        stage = event.current_stage
        _check_may_add(stage, actor, entry_ids)
        day = _checked_day(event, played_on)
        if not rematch and (same := _entered_already(stage, actor, entry_ids, day)):
            return same, False
        if asks_first and not rematch:
            _check_is_not_in_already(stage, entry_ids, day)
        if stage.fixtures.count() >= MOST_MATCHES:
            raise Conflict(f"An event holds at most {MOST_MATCHES:,} games.", code="too_many_games")
        return open_games.add_game(stage, entry_ids, day, actor), True


def enter_whole_game(
    *,
    event: Event,
    actor: Actor,
    entry_ids: Sequence[int],
    scores: Sequence[int] | Win | None,
    played_on: date,
    rematch: bool,
) -> Fixture:
    """At the desk, which may be given both players' cards. ``scores`` go with ``entry_ids``."""
    actor.must_keep_score(event.club_id)
    with locked(event.id) as event:
        stage = event.current_stage
        _check_may_add(stage, actor, entry_ids)
        if not rematch:
            _check_is_not_in_already(stage, entry_ids, played_on, scores)
        fixture, _ = find_or_add_game(
            event=event, actor=actor, entry_ids=entry_ids, played_on=played_on, rematch=rematch
        )
        if scores is not None:
            side = [slot.entry_id for slot in fixture.slot_rows].index(entry_ids[0])
            in_order = OwnSideFirst(scores).for_side(side)
            submit_score(fixture=fixture, number=1, actor=actor, scores=in_order)
        return fixture


def _check_is_not_in_already(
    stage: Stage, entry_ids: Sequence[int], day: date, scores: Sequence[int] | Win | None = None
) -> None:
    """Any game of theirs that day may be this one, and so may one that week with these scores.

    Before there are scores to go by, so may one from the day before.
    """
    days = (day,) if scores else (day, day - ONE_DAY)
    that_week = games_between(stage, entry_ids).filter(
        played_on__range=(day - ONE_WEEK, day + ONE_WEEK)
    )
    typed = sorted(scores) if isinstance(scores, Sequence) else None
    for fixture in that_week.begun().exclude(match__outcome=Match.Outcome.VOID).reverse():
        game = fixture.match.game(1)
        if not game.is_open and (fixture.played_on in days or sorted(game.scores or ()) == typed):
            score = "–".join(map(str, sorted(game.scores or (), reverse=True))) or "a result"
            raise Conflict(
                f"There is a game between these two already: {fixture.place}, with {score}.",
                code="entered_already",
                field="rematch",
            )


def take_off_game(*, fixture: Fixture, actor: Actor) -> None:
    with locked(fixture.stage.event_id) as event:
        fixture = _open_game(event, fixture, actor)
        check_not_finished(event)
        if not can_take_off(fixture):
            raise Conflict(
                "That game has a score or pegs, so it stays. The director can call it off.",
                code="has_results",
            )
        open_games.take_off(fixture, actor)


def can_take_off(fixture: Fixture) -> bool:
    if fixture.played_on is None or fixture.match.is_done:
        return False
    return not Fixture.objects.filter(pk=fixture.pk).begun().exists()


def change_day(*, fixture: Fixture, actor: Actor, played_on: date) -> None:
    with locked(fixture.stage.event_id) as event:
        check_may_set_results(event, actor)
        fixture = _open_game(event, fixture, actor)
        if played_on != fixture.played_on:
            before, fixture.played_on = fixture.place, _checked_day(event, played_on)
            fixture.save(update_fields=["played_on"])
            tell_of_a_match(fixture, actor, "changed this game's date")
            note = Note(["Changed a game's date"], [before], [fixture.place])
            update_cards_and_draw(event, fixture, actor, note, void_later=False)


def games_between(stage: Stage, entry_ids: Sequence[int]) -> FixtureQuerySet:
    one, other = entry_ids
    return stage.fixtures.filter(slots__entry=one).filter(slots__entry=other)


def _open_game(event: Event, fixture: Fixture, actor: Actor) -> Fixture:
    fixture = playable_fixture(event, fixture.pk, actor)
    if fixture.played_on is None:
        raise Conflict("That game was drawn, and is not one of open play.", code="not_open_play")
    return fixture


def _check_may_add(stage: Stage, actor: Actor, entry_ids: Sequence[int]) -> None:
    event = stage.event
    if not actor.keeps_score(event.club_id):
        if not event.entry_players.filter(entry__in=entry_ids, player=actor.player_id or 0):
            raise Forbidden("A player can enter only a game of their own.")
        if event.reporting == Reporting.DIRECTOR:
            raise Forbidden("In this event the director enters every game.")
        if event.is_finished:
            raise Conflict("This event is finished. Ask the director.", code="event_finished")
    check_not_finished(event)
    if stage.played_as.draws_opponents:
        raise Conflict("This event's games are drawn, so none can be added.", code="not_open_play")
    if not stage.is_drawn:
        raise Conflict("Play is not open yet. The director opens it.", code="not_ready")
    _check_entries(stage, entry_ids)


def _check_entries(stage: Stage, entry_ids: Sequence[int]) -> None:
    if len(entry_ids) != 2 or len(set(entry_ids)) != 2:
        raise Invalid("A game is between two different entries.", field="entries")
    entrants = stage.entrants.filter(entry__in=entry_ids).select_related("entry")
    if len(entrants) < 2:
        raise Invalid("Both must be entered in this event. Check them in first.", field="entries")
    for gone in (each.entry for each in entrants if each.entry.withdrawn):
        name = entry_names(stage.event)[gone.id]
        raise Conflict(f"{name} has withdrawn. The director can bring them back.", code="withdrawn")


def _checked_day(event: Event, played_on: date | None) -> date:
    today = event.club.today()
    if played_on and played_on > today:
        raise Invalid("That day has not come yet.", field="date")
    if played_on and today - played_on > max(LONGEST_AGO, today - event.date):
        raise Invalid("That is over a year ago, and before this event began.", field="date")
    return played_on or today


def _entered_already(
    stage: Stage, actor: Actor, entry_ids: Sequence[int], day: date
) -> Fixture | None:
    """That day's game that waits for this person's score, or whose score they have yet to hear of.

    A player may be entering yesterday's, so for them a score from the day before will do.
    """
    unheard_of = Notice.objects.filter(player=actor.player_id or 0, is_first_score=True)
    is_news = Q(pk__in=unheard_of.values("match_id"), played_on__range=(day - ONE_DAY, day))
    is_waiting = Q(match__outcome="", played_on=day)
    for fixture in games_between(stage, entry_ids).filter(is_waiting | is_news):
        fixture.stage, game = stage, fixture.match.game(1)
        have_spoken = {report.side for report in game.standing_reports} - {None}
        if not (game.status == Game.Status.DISPUTED or side_of(actor, fixture) in have_spoken):
            return fixture
    return None
