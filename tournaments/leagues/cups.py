"""A knockout among a league's teams. Who stands where is worked out afresh after every change."""

from collections.abc import Collection, Sequence
from datetime import date
from itertools import groupby
from random import Random
from typing import NamedTuple

from django.utils.crypto import salted_hmac

from games.models import new_version
from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.names import checked_name, match_key
from tournaments.draws.brackets import Feed, Node, Takes, knockout
from tournaments.draws.progression import NOBODY, State, progress
from tournaments.leagues.book import LeagueBook, read_book
from tournaments.leagues.changes import directing, record
from tournaments.leagues.models import Cup, League, LeagueFixture, Team
from tournaments.leagues.setup import check_day
from tournaments.leagues.storing_cards import turn_cards_round
from tournaments.leagues.wording import cards_in_words, counted, day_in_words, fixture_in_words

MOST_CUPS = 6


class Round(NamedTuple):
    name: str
    ties: list[LeagueFixture]


class CupDraw(NamedTuple):
    cup: Cup
    rounds: list[Round]
    byes: list[Team]
    winner: Team | None


def rounds_needed(teams: int) -> int:
    return max(1, (teams - 1).bit_length())


def draw_cup(
    *,
    league: League,
    actor: Actor,
    name: str,
    dates: Sequence[date],
    team_ids: Collection[int] | None = None,
) -> Cup:
    """By lot, among all the teams unless some are named. ``dates`` has one for each round."""
    with directing(league, actor) as league:
        teams = league.teams.filter(void_from=None)
        entered = list(teams if team_ids is None else teams.filter(pk__in=team_ids))
        _check_new_cup(league, checked_name(name), len(entered), dates)
        # The same lots each time, so that a preview holds and cannot be tried until it pleases.
        Random(salted_hmac("cup", f"{league.id} {league.cups.count()}").digest()).shuffle(entered)
        cup = league.cups.create(name=checked_name(name), seeds=[team.id for team in entered])
        states, nodes = _states(cup, [], leavers={}), knockout(len(entered))
        for position, node in enumerate(nodes):
            if states[position].outcome != "bye":
                _add_tie(cup, position, node, dates[node.round - 1])
        record(league, actor, Note([f"Drew {cup.name}, for {len(entered)} teams"]))
        advance_cups(league, actor)
    return cup


def delete_cup(*, cup: Cup, actor: Actor) -> None:
    with directing(cup.league, actor) as league:
        played = counted(cup.ties.exclude(stored_cards=None).count(), "result")
        if league.cups.filter(pk=cup.pk).delete()[0]:
            note = Note([f"Deleted {cup.name} for good, with its {played}"])
            record(league, actor, note, tell=league.teams.filter(pk__in=cup.seeds))


def advance_cups(league: League, actor: Actor) -> None:
    """Only a settled card takes a team through, so no tie is announced and then unmade."""
    book = read_book(league)
    for cup in book.cups:
        states = _states_in(book, cup)
        for tie in _ties(book, cup):
            sides = [book.teams.get(side or 0) for side in states[tie.position].sides]
            home, away = sides[::-1] if tie.is_swapped else sides
            if (home, away) != (tie.home, tie.away):
                _seat(tie, actor, home, away)
                states = _states_in(book, cup) if tie.cards else states


def cup_draw(book: LeagueBook, cup: Cup) -> CupDraw:
    states = list(_states_in(book, cup).values())
    by_round = groupby(_ties(book, cup), key=lambda tie: tie.round_name)
    return CupDraw(
        cup=cup,
        rounds=[Round(name, list(ties)) for name, ties in by_round],
        byes=[book.teams[each.winner] for each in states if NOBODY in each.sides and each.winner],
        winner=book.teams.get(states[-1].winner or 0),
    )


def _check_new_cup(league: League, name: str, teams: int, dates: Sequence[date]) -> None:
    names = [match_key(cup.name) for cup in league.cups.all()]
    if match_key(name) in names:
        raise Conflict(f"There is already a cup called {name}.", field="name")
    if len(names) >= MOST_CUPS:
        raise Conflict(f"A league can have {MOST_CUPS} cups.")
    if teams < 2:
        raise Invalid("A cup needs at least two teams.", field="teams")
    if len(dates) != rounds_needed(teams):
        rounds = counted(rounds_needed(teams), "round")
        raise Invalid(f"{teams} teams play {rounds}. Give one date for each.", field="dates")
    if list(dates) != sorted(dates):
        raise Invalid("A round cannot come before the one that leads to it.", field="dates")
    for day in dates:
        check_day(day, "dates")


def _add_tie(cup: Cup, position: int, node: Node, day: date) -> None:
    round_name = node.label.partition(",")[0]
    cup.ties.create(
        league=cup.league, position=position, round_name=round_name, drawn_for=day, date=day
    )


def _ties(book: LeagueBook, cup: Cup) -> list[LeagueFixture]:
    ties = [fixture for fixture in book.fixtures if fixture.cup_id == cup.id]
    return sorted(ties, key=lambda tie: tie.position)


def _states_in(book: LeagueBook, cup: Cup) -> dict[int, State]:
    leavers = {team.id: 1.0 for team in book.teams.values() if team.has_withdrawn}
    return _states(cup, _ties(book, cup), leavers)


def _states(cup: Cup, ties: list[LeagueFixture], leavers: dict[int, float]) -> dict[int, State]:
    def filled(feed: Feed) -> Feed:
        if feed.takes != Takes.SEED:
            return feed
        is_a_bye = feed.source > len(cup.seeds)
        return Feed(Takes.SEED, NOBODY if is_a_bye else cup.seeds[feed.source - 1])

    nodes = enumerate(knockout(len(cup.seeds)))
    feeds = {position: list(map(filled, node.feeds)) for position, node in nodes}
    return progress(feeds, {tie.position: _as_played(tie) for tie in ties if tie.settled}, leavers)


def _as_played(tie: LeagueFixture) -> State:
    winner = (tie.score and tie.score.winner) or 0
    if tie.is_swapped:
        return State((tie.away_id, tie.home_id), "played", 1 - winner)
    return State((tie.home_id, tie.away_id), "played", winner)


def _seat(tie: LeagueFixture, actor: Actor, home: Team | None, away: Team | None) -> None:
    before = tie.teams
    if tie.has_both_teams:
        _set_aside(tie, actor)
    tie.home, tie.away, tie.version = home, away, new_version()
    tie.save(update_fields=["home", "away", "version"])
    heading = f"{tie.cup.name if tie.cup else ''}, {tie.round_name}"
    if tie.has_both_teams:
        _bring_back(tie)
        fate = "but a team has withdrawn" if tie.is_void else f"on {day_in_words(tie.date)}"
        note = Note([f"{heading}: {tie.title}, {fate}"], after=cards_in_words(tie))
        record(tie.league, actor, note, tell=tie.teams)
        return
    for team in sorted({*before} ^ {*tie.teams}, key=lambda team: team.id):
        fate = "goes through to it" if team in tie.teams else "is no longer in it"
        record(tie.league, actor, Note([f"{heading}: {team.name} {fate}"]), tell=[team])


def _set_aside(tie: LeagueFixture, actor: Actor) -> None:
    """Its cards are kept, in case what unseated its teams was a slip."""
    words = f"{fixture_in_words(tie)} is off"
    if tie.cards:
        words = f"Take care: {words}. Its result is set aside, and counts again if they meet here"
    record(tie.league, actor, Note([words], cards_in_words(tie)), tell=tie.teams)
    tie.stored_cards.filter(set_aside_from="").update(set_aside_from=f"{tie.home_id} {tie.away_id}")
    tie.cards = {}
    tie.drafts.all().delete()


def _bring_back(tie: LeagueFixture) -> None:
    as_now, swapped = f"{tie.home_id} {tie.away_id}", f"{tie.away_id} {tie.home_id}"
    kept = tie.stored_cards.filter(set_aside_from__in=[as_now, swapped])
    tie.cards = {card.team_id: card for card in kept}
    kept.update(set_aside_from="")
    if any(card.set_aside_from == swapped for card in tie.cards.values()):
        turn_cards_round(tie)
