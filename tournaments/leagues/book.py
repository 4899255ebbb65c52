"""A league as it stands, read in a fixed number of queries."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from tournaments.clubs.names import sort_key
from tournaments.leagues.models import (
    Cup,
    Deduction,
    Division,
    League,
    LeagueFixture,
    Status,
    StoredCard,
    Team,
)
from tournaments.ranking.league_table import Result, Tally, league_table


class TableRow(NamedTuple):
    team: Team
    tally: Tally


class MatchNight(NamedTuple):
    date: date
    fixtures: list[LeagueFixture]


@dataclass(frozen=True)
class LeagueBook:
    league: League
    divisions: list[Division]
    teams: dict[int, Team]
    """By id, in order of name."""
    cups: list[Cup]
    fixtures: list[LeagueFixture]
    """In order of date, with the cups' ties. Each has its teams and its cards at hand."""
    deductions: list[Deduction]

    @cached_property
    def league_fixtures(self) -> list[LeagueFixture]:
        return [fixture for fixture in self.fixtures if not fixture.cup_id]

    @property
    def is_played_out(self) -> bool:
        statuses = {fixture.status for fixture in self.league_fixtures}
        return Status.CONFIRMED in statuses and statuses <= {Status.CONFIRMED, Status.VOID}

    def teams_in(self, division: Division) -> list[Team]:
        return [team for team in self.teams.values() if team.division_id == division.id]

    def fixtures_in(self, division: Division) -> list[LeagueFixture]:
        teams = {team.id for team in self.teams_in(division)}
        return [fixture for fixture in self.league_fixtures if fixture.home_id in teams]

    def fixtures_of(self, team: Team) -> list[LeagueFixture]:
        return [each for each in self.fixtures if team.id in (each.home_id, each.away_id)]

    def table(self, division: Division) -> list[TableRow]:
        """A team whose results are all void is last, whatever the others have."""
        teams = self.teams_in(division)
        counted = [team.id for team in teams if not team.is_wholly_void]
        results = [
            Result((fixture.teams[0].id, fixture.teams[1].id), score)
            for fixture in self.fixtures_in(division)
            if (score := fixture.score)
        ]
        deducted: dict[int, Decimal] = defaultdict(Decimal)
        for deduction in self.deductions:
            deducted[deduction.team_id] += deduction.points
        tallies = league_table(counted, results, deducted, self.league.rules)
        tallies += [Tally(team.id, len(counted) + 1) for team in teams if team.is_wholly_void]
        return [TableRow(self.teams[tally.team], tally) for tally in tallies]

    def every_row(self) -> list[TableRow]:
        return [row for division in self.divisions for row in self.table(division)]


def read_book(league: League) -> LeagueBook:
    divisions = {division.id: division for division in league.divisions.all()}
    by_name = sorted(league.teams.all(), key=lambda team: sort_key(team.name))
    teams, cups = {team.id: team for team in by_name}, {cup.id: cup for cup in league.cups.all()}
    for team in by_name:
        team.division = divisions[team.division_id]
    fixtures = {fixture.id: fixture for fixture in league.fixtures.all()}
    for fixture in fixtures.values():
        fixture.home, fixture.away = (
            teams.get(fixture.home_id or 0),
            teams.get(fixture.away_id or 0),
        )
        fixture.cup, fixture.cards = cups.get(fixture.cup_id or 0), {}
    for card in StoredCard.objects.filter(fixture__league=league, set_aside_from=""):
        fixtures[card.fixture_id].cards[card.team_id] = card
    return LeagueBook(
        league=league,
        divisions=list(divisions.values()),
        teams=teams,
        cups=list(cups.values()),
        fixtures=sorted(fixtures.values(), key=lambda fixture: fixture.order),
        deductions=list(Deduction.objects.filter(team__league=league).select_related("team")),
    )


def by_night(fixtures: list[LeagueFixture]) -> list[MatchNight]:
    nights = groupby(fixtures, key=lambda fixture: fixture.order[0])
    return [MatchNight(day, list(that_night)) for day, that_night in nights]
