"""Making a league's fixture list, and fitting in a team that comes late."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import count, islice
from random import Random

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws.fixture_lists import fixture_list
from tournaments.leagues.book import LeagueBook, by_night, read_book
from tournaments.leagues.changes import directing, directing_team, record
from tournaments.leagues.models import League, LeagueFixture, Team
from tournaments.leagues.teams import FEWEST_TEAMS
from tournaments.leagues.wording import counted, day_in_words


def draw_fixtures(*, league: League, actor: Actor, redo: bool = False) -> None:
    """The same teams and wishes always give the same list."""
    with directing(league, actor) as league:
        if league.fixtures.filter(cup=None).exists() and not redo:
            raise Conflict(
                "There is already a fixture list. Send `redo` to replace it.", code="drawn"
            )
        _clear(league, actor)
        book = read_book(league)
        venues = {team.id: team.venue_key for team in book.teams.values()}
        meetings = fixture_list(_fields(book), league.meetings, venues, Random(league.id))
        nights = list(islice(match_nights(league), meetings[-1].week + 1))
        LeagueFixture.objects.bulk_create(
            _fixture(league, home, away, nights[week]) for week, home, away in meetings
        )
        words = f"Made the fixture list of {league.name}, from {day_in_words(nights[0])}"
        record(league, actor, Note([words]), tell=book.teams.values())
        _record_divisions(read_book(league), actor)


def take_down_fixtures(*, league: League, actor: Actor) -> None:
    with directing(league, actor) as league:
        _clear(league, actor)


def fit_in(*, team: Team, actor: Actor) -> None:
    """Give it the matches that it lacks, on nights when both are free. No other fixture moves."""
    with directing_team(team, actor) as team:
        league, book = team.league, read_book(team.league)
        nights = sorted({fixture.drawn_for for fixture in book.fixtures_in(team.division)})
        if not nights:
            raise Conflict("Its division has no fixtures yet. Make the fixture list instead.")
        to_come = [night for night in nights if night >= league.club.today()]
        taken = [fixture for fixture in book.fixtures if not fixture.is_void]
        for home, away in matches_lacking(book, team):
            night = next((each for each in to_come if _is_free(each, home, away, taken)), None)
            fixture = league.fixtures.create(
                home=home, away=away, date=night, drawn_for=night or nights[-1]
            )
            taken.append(fixture)
            note = Note([f"Added {fixture.title}, on {day_in_words(night)}"])
            record(league, actor, note, tell=fixture.teams)


def matches_lacking(book: LeagueBook, team: Team) -> list[tuple[Team, Team]]:
    """Home team first."""
    others = [each for each in book.teams_in(team.division) if each != team]
    pairs = [(fixture.home, fixture.away) for fixture in book.league_fixtures]
    lacking = []
    for turn in range(book.league.meetings):
        for position, other in enumerate(others):
            at_home, away = pairs.count((team, other)), pairs.count((other, team))
            if at_home + away <= turn and not (other.has_withdrawn or team.has_withdrawn):
                hosts = at_home < away or (at_home == away and position % 2 == 0)
                lacking.append((team, other) if hosts else (other, team))
                pairs.append(lacking[-1])
    return lacking


def match_nights(league: League) -> Iterator[date]:
    """Without end. A week that is blank, or has a cup tie, puts everything back by a week."""
    cup_nights = league.fixtures.exclude(cup=None).exclude(date=None).values_list("date", flat=True)
    blank = {monday_of(day) for day in cup_nights if day}
    blank |= {monday_of(date.fromisoformat(day)) for day in league.blank_weeks}
    weeks = (league.starts_on + timedelta(weeks=number) for number in count())
    due = league.starts_on
    for night in weeks:
        if night >= due and monday_of(night) not in blank:
            due = night + timedelta(weeks=league.weeks_apart)
            yield night


def free_nights(book: LeagueBook) -> Iterator[date]:
    """From today, without end: the usual night of each week that has no match in it."""
    league, taken = book.league, {monday_of(fixture.order[0]) for fixture in book.fixtures}
    today = league.club.today()
    for night in (league.starts_on + timedelta(weeks=number) for number in count()):
        if night >= today and monday_of(night) not in taken and not is_at_christmas(night):
            yield night


def is_at_christmas(night: date) -> bool:
    return (night.month, night.day) >= (12, 20) or (night.month, night.day) <= (1, 2)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def can_be_drawn(league: League) -> bool:
    return not league.fixtures.filter(cup=None).exclude(stored_cards=None).exists()


def _clear(league: League, actor: Actor) -> None:
    if not can_be_drawn(league):
        raise Conflict(
            "Matches have been played, so the list stands. Move or add fixtures one at a time.",
            code="played",
        )
    fixtures = league.fixtures.filter(cup=None)
    if number := fixtures.count():
        fixtures.delete()
        words = (
            f"Took down the list of {counted(number, 'fixture')}. Printed copies are out of date"
        )
        record(league, actor, Note([words]), tell=league.teams.all())


def _fields(book: LeagueBook) -> list[list[int]]:
    if not book.divisions:
        raise Conflict("Add the teams first.", code="too_few_teams")
    fields = []
    for division in book.divisions:
        fields.append([team.id for team in book.teams_in(division) if not team.has_withdrawn])
        if len(fields[-1]) < FEWEST_TEAMS:
            raise Conflict(
                f"{division.name} needs {FEWEST_TEAMS} teams, and has {len(fields[-1])}.",
                code="too_few_teams",
            )
    return fields


def _fixture(league: League, home: int, away: int, night: date) -> LeagueFixture:
    return LeagueFixture(league=league, home_id=home, away_id=away, drawn_for=night, date=night)


def _record_divisions(book: LeagueBook, actor: Actor) -> None:
    every_night = [night.date for night in by_night(book.league_fixtures)]
    for division in book.divisions:
        fixtures = book.fixtures_in(division)
        nights = by_night(fixtures)
        words = (
            f"{division.name}: {counted(len(fixtures), 'match')} on {len(nights)} nights, "
            f"ending on {day_in_words(nights[-1].date)}"
        )
        if rests := every_night.index(nights[-1].date) + 1 - len(nights):
            words += f". It rests for {counted(rests, 'week')}, so that venues can be shared"
        first_night = "; ".join(fixture.title for fixture in nights[0].fixtures)
        record(book.league, actor, Note([f"{words}. It opens with {first_night}"]))


def _is_free(night: date, home: Team, away: Team, taken: list[LeagueFixture]) -> bool:
    that_night = [fixture for fixture in taken if fixture.date == night]
    playing = {team for fixture in that_night for team in fixture.teams}
    in_use = {each.home.venue_key for each in that_night if each.home and each.home.venue}
    return not playing & {home, away} and home.venue_key not in in_use
