"""Where a fixture list breaks a promise: a team or a venue wanted twice, or three weeks running."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import combinations, groupby

from django.utils.formats import date_format

from tournaments.clubs.names import listed
from tournaments.leagues.book import LeagueBook
from tournaments.leagues.models import LeagueFixture

LONGEST_RUN = 2


def clashes(book: LeagueBook) -> list[str]:
    """Only those that are still to be played: nothing can be done about the others."""
    dated = [each for each in book.fixtures if each.date and not each.is_void]
    return [
        *_teams_wanted_twice(book, dated),
        *_venues_wanted_twice(book, dated),
        *_long_runs(book),
    ]


def missing_matches(book: LeagueBook) -> list[str]:
    """Between teams that have fixtures, but too few with each other."""
    met = Counter(frozenset(fixture.teams) for fixture in book.league_fixtures)
    playing = {team for pair in met for team in pair if not team.has_withdrawn}
    return [
        f"{one.name} v {other.name}"
        for division in book.divisions
        for one, other in combinations(book.teams_in(division), 2)
        if {one, other} <= playing and met[frozenset((one, other))] < book.league.meetings
    ]


def _teams_wanted_twice(book: LeagueBook, fixtures: list[LeagueFixture]) -> Iterator[str]:
    nights = defaultdict(list)
    for fixture in fixtures:
        for team in fixture.teams:
            nights[team.id, fixture.order[0]].append(fixture)
    for (team_id, day), its_own in nights.items():
        if its_own[1:] and not all(fixture.cards for fixture in its_own):
            yield f"{book.teams[team_id].name} has {len(its_own)} matches on {_day(day)}."


def _venues_wanted_twice(book: LeagueBook, fixtures: list[LeagueFixture]) -> Iterator[str]:
    hosts = defaultdict(set)
    for fixture in fixtures:
        if fixture.home and fixture.home.venue and not fixture.cards:
            hosts[fixture.home.venue_key, fixture.order[0]].add(fixture.home)
    nights = defaultdict(list)
    for (_, day), teams in hosts.items():
        if len(teams) > 1:
            nights[tuple(sorted(teams, key=lambda team: team.name))].append(_day(day))
    for sharers, days in nights.items():
        names = listed([team.name for team in sharers])
        there = sum(team.venue_key == sharers[0].venue_key for team in book.teams.values())
        why = f" It has {there} teams, and only two can take turns." if there > 2 else ""
        yield f"{names} share {sharers[0].venue}, and are at home together on {listed(days)}.{why}"


def _long_runs(book: LeagueBook) -> Iterator[str]:
    nights = defaultdict(list)
    for fixture in book.league_fixtures:
        if fixture.date and not fixture.is_void:
            nights[fixture.home_id].append((fixture, "at home"))
            nights[fixture.away_id].append((fixture, "away"))
    for team in book.teams.values():
        for where, same in groupby(nights[team.id], key=lambda night: night[1]):
            run = [fixture for fixture, _ in same]
            if day := _start_of_three_weeks(run):
                yield f"{team.name} is {where} three weeks running, from {_day(day)}."


def _start_of_three_weeks(run: list[LeagueFixture]) -> date | None:
    for first, last in zip(run, run[LONGEST_RUN:], strict=False):
        if not last.cards and last.order[0] - first.order[0] < timedelta(weeks=LONGEST_RUN + 1):
            return first.date
    return None


def _day(day: date) -> str:
    return date_format(day, "j F")
