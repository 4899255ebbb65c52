"""Leagues to test on, built and played through the product's own services and routes."""

from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal

from django.test import Client
from django.urls import reverse
from rest_framework.test import APIClient

from tests.nights import director_of
from tournaments.clubs.models import Club
from tournaments.leagues import cups
from tournaments.leagues.book import read_book
from tournaments.leagues.captains import captain_of, news_for, teams_with_key
from tournaments.leagues.captains_cards import send_card
from tournaments.leagues.drawing import draw_fixtures
from tournaments.leagues.models import League, LeagueFixture
from tournaments.leagues.presets import PRESETS
from tournaments.leagues.rulings import enter_card
from tournaments.leagues.setup import create_league
from tournaments.leagues.teams import add_team, deduct, edit_team
from tournaments.ranking.team_cards import Lineup, TeamCard

PUBS = ["Anchor", "Bell", "Crown", "Dolphin", "Eagle", "Fox", "George", "Harp"]
HOME_WIN, AWAY_WIN = ((3, 2), (2, 3), (3, 2)), ((1, 4), (2, 3), (3, 2))


def card(tables=HOME_WIN, home=(), away=(), **more):
    """Each side's players are given in order, two to a table."""
    seats = [frozenset((at // 2, who) for at, who in enumerate(side)) for side in (home, away)]
    return TeamCard(tuple(tables), lineups=tuple(map(Lineup, seats)), **more)


@dataclass
class Pubs:
    league_id: int
    club: Club

    @classmethod
    def undrawn(cls, club, teams=4, preset="every-leg", **terms):
        """Its first night is tonight."""
        usual = {"name": "Winter league", "starts_on": club.today(), **PRESETS[preset].terms}
        league = create_league(club=club, actor=director_of(club), **usual | terms)
        pubs = cls(league.id, club)
        for name in PUBS[:teams]:
            pubs.add(name)
        return pubs

    @classmethod
    def drawn(cls, club, teams=4, preset="every-leg", **terms):
        pubs = cls.undrawn(club, teams, preset, **terms)
        pubs.draw()
        return pubs

    @property
    def league(self):
        return League.objects.get(pk=self.league_id)

    @property
    def secretary(self):
        return director_of(self.club)

    @property
    def book(self):
        return read_book(self.league)

    def add(self, name, **details):
        return add_team(league=self.league, actor=self.secretary, name=name, **details)

    def draw(self):
        draw_fixtures(league=self.league, actor=self.secretary)

    def draw_cup(self):
        rounds = cups.rounds_needed(self.league.teams.count())
        dates = [date(2099, 1, 6) + timedelta(weeks=number) for number in range(rounds)]
        return cups.draw_cup(league=self.league, actor=self.secretary, name="The Cup", dates=dates)

    def team(self, name):
        return self.league.teams.get(name=name)

    def fixture(self, home="Anchor", away="Bell"):
        return self.league.fixtures.filter(cup=None, home__name=home, away__name=away).first()

    def captain(self, name):
        return captain_of(teams_with_key(self.team(name).key))

    def send(self, name, sent=None, fixture=None, **more):
        fixture = fixture or self.fixture()
        return send_card(fixture=fixture, actor=self.captain(name), card=sent or card(), **more)

    def enter(self, sent=None, fixture=None):
        return enter_card(
            fixture=fixture or self.fixture(), actor=self.secretary, card=sent or card()
        )

    def points(self):
        """Of those who have played."""
        rows = self.book.every_row()
        return {team.name: float(tally.points) for team, tally in rows if tally.played}

    def news(self, name):
        return [item.sentence for item in news_for(self.captain(name), self.club.id)]

    def url(self, route, *more):
        return reverse(route, args=[self.league.slug, *more])

    def link(self, name, fixture=None):
        key = self.team(name).key
        return (
            reverse("captains-card", args=[key, fixture.id])
            if fixture
            else reverse("captain", args=[key])
        )

    def api_as(self, name):
        return APIClient(headers={"Authorization": f"Captain {self.team(name).key}"})

    def page(self, route, *more):
        return Client().get(self.url(route, *more))


def afresh(fixture):
    return LeagueFixture.objects.get(pk=fixture.pk)


def league_with_everything(club):
    """Gives it with a settled card, a deduction and a cup, for the tests that visit every route."""
    pubs = Pubs.drawn(club)
    edit_team(
        team=pubs.team("Anchor"), actor=pubs.secretary, captain="Ada Pegg", venue="The Anchor"
    )
    first = pubs.league.fixtures.order_by("id").first()
    pubs.enter(card(home=["Bert Knave", "Cora Deuce"]), first)
    deduct(team=pubs.team("Anchor"), actor=pubs.secretary, points=Decimal(1), reason="Late card")
    pubs.draw_cup()
    return pubs
