"""Every link and button of a league's pages, for each kind of person, in each state of its life."""

from collections import deque
from datetime import timedelta
from random import Random
from urllib.parse import urlsplit

import pytest

from tests.explorer.faults import Kind
from tests.explorer.filling import fillings
from tests.explorer.people import SHY_NAME, Person, Room
from tests.explorer.using import confirm
from tests.leagues import AWAY_WIN, Pubs, card
from tests.nights import add_scorer
from tournaments.clubs import history
from tournaments.leagues.models import League, LeagueFixture, Team
from tournaments.leagues.rearranging import move_fixture
from tournaments.leagues.rulings import set_void
from tournaments.leagues.withdrawals import withdraw_team

NEEDS_A_SHEET = "league-import"


class LeagueExplorer:
    def __init__(self, club, random):
        add_scorer(club)
        self.room, self.tried = Room(club, random), set()

    def explore(self, pubs, state):
        room = self.room
        room.log.enter(state)
        starts = [(room.director, pubs.url("league-office"))]
        starts.append((Person("visitor", "A visitor", room.log), pubs.url("league")))
        for team in pubs.league.teams.all()[:2]:
            starts.append((Person("captain", team.name, room.log), pubs.link(team.name)))
        met = set()
        for person, url in starts:
            for button in list(self.crawl(person, url, met)):
                self.try_button(pubs, person, button)

    def crawl(self, person, url, met):
        def new_among(controls):
            for control in controls:
                key = (person.name, control.purpose, state_of(control))
                if key not in met and is_in_a_league(control, person):
                    met.add(key)
                    yield control

        pages = deque([person.open(url)])
        while pages:
            page = pages.popleft()
            if page.refusal:
                self.room.log.fault(Kind.ALWAYS_REFUSED, f"the link to {page.route}", page.refusal)
            pages += [person.open(link.url) for link in new_among(page.links)]
            yield from (each for each in new_among(page.buttons) if each.route != NEEDS_A_SHEET)

    def try_button(self, pubs, person, button):
        refusals = []
        for filling in fillings(button, self.room.random):
            with self.room.rehearsal():
                page = person.press(button, with_a_whole_card(button) | typed(filling))
                if page.button_named("confirmed"):
                    self.check_preview(pubs, person, page)
                if page.is_broken or not page.refusal:
                    self.tried.add(button.purpose)
                    return
                refusals.append(page.refusal)
        self.room.log.fault(Kind.ALWAYS_REFUSED, f"{button}, for a {person.role}", refusals[0])

    def check_preview(self, pubs, person, preview):
        """All that goes on the record was shown, and so was each change of points."""
        rows, shown = (
            pubs.club.history.filter(league_id=pubs.league_id),
            " ".join(preview.consequences),
        )
        latest, before = rows.first().id, pubs.book.every_row()
        page = confirm(person, preview)
        written = [each.sentence for each in history.read(rows.filter(id__gt=latest), pubs.club.id)]
        after = (
            {team: tally.points for team, tally in pubs.book.every_row()}
            if League.objects.exists()
            else {}
        )
        written += [
            f"{team.name}: points go"
            for team, tally in before
            if after.get(team, tally.points) != tally.points
        ]
        if page.refusal or any(sentence not in shown for sentence in written):
            self.room.log.fault(
                Kind.BROKEN_PREVIEW, preview.route, f"{shown} / {page.refusal or written}"
            )


def is_in_a_league(control, person):
    """A captain follows no link to the public pages, which the visitor has tried."""
    start = "/captain/" if person.role == "captain" else "/leagues/"
    return urlsplit(control.url).path.startswith(start)


def state_of(control):
    about = control.target.kwargs
    if fixture := LeagueFixture.objects.filter(pk=about.get("fixture_id")).first():
        return (
            fixture.status,
            bool(fixture.settled),
            bool(fixture.date),
            bool(fixture.cup_id),
            fixture.has_both_teams,
        )
    if team := Team.objects.filter(pk=about.get("team_id")).first():
        return team.has_withdrawn, team.squad.exists()
    return about.get("sheet")


def with_a_whole_card(button):
    return {field["name"]: ["3-2"] for field in button.fields if field["name"].startswith("legs-")}


def typed(filling):
    return {name: values for name, values in filling.items() if values}


def first_weeks(pubs):
    shy = pubs.club.players.create(name=SHY_NAME, by_initials=True)
    own = pubs.book.fixtures_of(pubs.team("Anchor"))
    for fixture in own[:4]:
        named = {"home" if fixture.home.name == "Anchor" else "away": [shy.id]}
        pubs.send("Anchor", card(**named), fixture)
    for fixture, sent in zip(own[1:4], (card(AWAY_WIN), card(), card()), strict=True):
        pubs.send(fixture.opponent_of(pubs.team("Anchor")).name, sent, fixture)
    pubs.send("Anchor", card(AWAY_WIN), own[3])
    move_fixture(fixture=own[4], actor=pubs.secretary, day=None)
    set_void(fixture=own[5], actor=pubs.secretary, is_void=True)
    pubs.draw_cup()


@pytest.mark.slow
def test_everything_that_a_leagues_pages_offer_works(club, hosted, seed):
    explorer = LeagueExplorer(club, Random(seed))
    pubs = Pubs.undrawn(club, teams=0, starts_on=club.today() - timedelta(weeks=3))
    explorer.explore(pubs, "empty")
    for name in ("Anchor", "Bell", "Crown", "Dolphin"):
        pubs.add(name, captain=f"{name} Captain")
    pubs.draw()
    explorer.explore(pubs, "drawn")
    first_weeks(pubs)
    explorer.explore(pubs, "in mid-season")
    withdraw_team(team=pubs.team("Bell"), actor=pubs.secretary, first_half_stands=True)
    pubs.add("Eagle")
    explorer.explore(pubs, "with a leaver and a latecomer")

    assert not explorer.room.log.faults, explorer.room.log.report()
    assert len(explorer.tried) > 30
