"""What a league's public pages show: on the site, on paper and in a static copy alike."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from django.utils.formats import date_format

from tournaments.clubs.names import listed, player_labels, sort_key, with_initials
from tournaments.leagues.averages import averages, big_hands
from tournaments.leagues.book import LeagueBook, MatchNight, TableRow, by_night
from tournaments.leagues.cups import cup_draw
from tournaments.leagues.models import Division, LeagueFixture, Status, Team
from tournaments.leagues.squads import squads_of
from tournaments.leagues.wording import (
    minimum_in_words,
    points_in_words,
    ranking_in_words,
    score_in_words,
    shape_of_card,
)
from tournaments.ranking.league_rules import in_halves

Context = dict[str, Any]


class LeagueLinks(NamedTuple):
    """Addresses, with {} for an id. A fixture's is empty where it has no page."""

    team: str
    fixture: str


class DivisionNews(NamedTuple):
    division: Division
    rows: list[TableRow]
    deductions: list[str]
    latest: MatchNight | None
    next: MatchNight | None
    has_unconfirmed: bool


def table_page(book: LeagueBook, divisions: Sequence[Division]) -> Context:
    rules = book.league.rules
    return {
        "divisions": [_news(book, division) for division in divisions],
        "card": shape_of_card(rules),
        "points": points_in_words(rules),
        "ranking": ranking_in_words(rules),
    }


def fixtures_page(book: LeagueBook, division: Division) -> Context:
    """Each night, with whoever has no match on it."""
    fixtures, nights = book.fixtures_in(division), []
    teams = [team for team in book.teams_in(division) if not team.has_withdrawn]
    drawn: dict[date, set[int | None]] = defaultdict(set)
    for fixture in fixtures:
        drawn[fixture.drawn_for] |= {fixture.home_id, fixture.away_id}
    for night in by_night(fixtures):
        busy = drawn[night.date] | {team.id for each in night.fixtures for team in each.teams}
        free = [team.name for team in teams if team.id not in busy]
        nights.append((night, free[0] if len(free) == 1 and drawn[night.date] else ""))
    return {"nights": nights, "next": next_night(fixtures, book), "teams": teams}


def grid_page(book: LeagueBook, division: Division) -> Context:
    teams, between = book.teams_in(division), defaultdict(list)
    for fixture in book.fixtures_in(division):
        between[fixture.home_id, fixture.away_id].append(fixture)
    return {"grid": [(home, [between[home.id, away.id] for away in teams]) for home in teams]}


def averages_page(book: LeagueBook, division: Division) -> Context:
    labels = player_labels(book.league.club_id)
    players, pairs = averages(book, labels)
    return {
        "players": [line for line in players if line.team.division_id == division.id],
        "pairs": [line for line in pairs if line.team.division_id == division.id],
        "hands": [hand for hand in big_hands(book, labels) if hand.team.division_id == division.id],
        "minimum": minimum_in_words(book.league),
    }


FOR_ONE_DIVISION = {"fixtures": fixtures_page, "grid": grid_page, "averages": averages_page}


def cups_page(book: LeagueBook) -> Context:
    return {"draws": [cup_draw(book, cup) for cup in book.cups]}


def team_page(book: LeagueBook, team: Team) -> Context:
    labels = player_labels(book.league.club_id)
    players = [line for line in averages(book, labels).players if line.team == team]
    yet_to_play = squads_of(book.league)[team.id] - {line.players[0] for line in players}
    return {
        "team": team,
        "captain": labels.get(team.captain_id or 0),
        "tally": next(row.tally for row in book.table(team.division) if row.team == team),
        "fixtures": book.fixtures_of(team),
        "players": players,
        "yet_to_play": sorted((labels[player] for player in yet_to_play), key=sort_key),
    }


def latest_night(fixtures: list[LeagueFixture], book: LeagueBook) -> MatchNight | None:
    """The last week's. A match that was rearranged, or played early, does not hide the others."""
    played = [night for night in by_night(fixtures) if any(each.result for each in night.fixtures)]
    today = book.league.club.today()
    past = [night for night in played if night.date <= today]
    if not past:
        return next(iter(played), None)
    that_week = [night for night in past if (past[-1].date - night.date).days < 7]
    return MatchNight(past[-1].date, [each for night in that_week for each in night.fixtures])


def next_night(fixtures: list[LeagueFixture], book: LeagueBook) -> MatchNight | None:
    today = book.league.club.today()
    to_play = [each for each in fixtures if each.date and each.status == Status.OPEN]
    return next((night for night in by_night(to_play) if night.date >= today), None)


def league_story(book: LeagueBook, divisions: Sequence[Division]) -> list[str]:
    story = []
    for division in divisions:
        news = _news(book, division)
        if news.latest:
            story.append(f"{_leaders(book, news)} {_results(news.latest)}")
        if news.deductions:
            story.append(f"Points taken off: {'; '.join(news.deductions)}")
    if not story:
        return [f"{book.league.name} has no results yet."]
    won = [draw for cup in book.cups if (draw := cup_draw(book, cup)).winner]
    story += [f"{draw.winner.name} won {draw.cup.name}." for draw in won if draw.winner]
    return story + _hands_this_week(book, divisions)


def _news(book: LeagueBook, division: Division) -> DivisionNews:
    fixtures, club_id = book.fixtures_in(division), book.league.club_id
    docked = [each for each in book.deductions if each.team.division_id == division.id]
    lines = [f"{each.team.name}, −{in_halves(each.points)}: {each.reason}" for each in docked]
    return DivisionNews(
        division=division,
        rows=book.table(division),
        deductions=with_initials("\n".join(lines), club_id).splitlines() if lines else [],
        latest=latest_night(fixtures, book),
        next=next_night(fixtures, book),
        has_unconfirmed=any(fixture.status == Status.REPORTED for fixture in fixtures),
    )


def _leaders(book: LeagueBook, news: DivisionNews) -> str:
    leaders = [row for row in news.rows if row.tally.rank == 1]
    if book.is_played_out:
        deed = "shared first place in" if leaders[1:] else "won"
    else:
        deed = "share the lead in" if leaders[1:] else "lead"
    what = news.division.name if book.divisions[1:] else "the league"
    names, points = listed([row.team.name for row in leaders]), leaders[0].tally.points
    return f"{names} {deed} {what}, on {in_halves(points)}."


def _results(night: MatchNight) -> str:
    results = [score_in_words(each, score) for each in night.fixtures if (score := each.score)]
    return f"Results to {date_format(night.date, 'j F')}: {'; '.join(results)}."


def _hands_this_week(book: LeagueBook, divisions: Sequence[Division]) -> list[str]:
    latest = latest_night(book.fixtures, book)
    hands = big_hands(book, player_labels(book.league.club_id))
    return [
        f"{hand.name} of {hand.team.name} had a {hand.points} hand."
        for hand in hands
        if latest and (latest.date - hand.date).days < 7 and hand.team.division in divisions
    ]
