"""The secretary's front page: what is overdue, disputed or postponed."""

from datetime import date

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.formats import date_format
from django.views.decorators.http import require_safe

from tournaments.clubs.actors import Actor
from tournaments.leagues import drawing, rearranging
from tournaments.leagues.attention import attention
from tournaments.leagues.book import LeagueBook, by_night, read_book
from tournaments.leagues.clashes import clashes, missing_matches
from tournaments.leagues.models import League, Status
from tournaments.publishing.league_pages import next_night
from tournaments.web.forms import DateInput, render_form
from tournaments.web.history import history_page
from tournaments.web.leagues.access import league_for_staff, secretary_page
from tournaments.web.leagues.steps import Step, id_choice, offered, reason_field, take
from tournaments.web.leagues.tags import links_of
from tournaments.web.live import live


class MoveNight(Step[LeagueBook]):
    name, title = "move-night", "Postpone a whole night"
    night = forms.TypedChoiceField(label="Which?", coerce=date.fromisoformat)
    day = forms.DateField(
        label="The new date",
        required=False,
        widget=DateInput,
        help_text="Leave it empty if none is agreed yet.",
    )
    reason = reason_field("The captains see it.")

    def prepare(self) -> None:
        unplayed = [
            each for each in self.subject.fixtures if each.date and each.status == Status.OPEN
        ]
        self.nights = [night.date for night in by_night(unplayed)]
        self.offer("night", [(day.isoformat(), date_format(day, "D j F Y")) for day in self.nights])
        if coming := next_night(unplayed, self.subject):
            self.initial = {"night": coming.date.isoformat()}

    def is_offered(self) -> bool:
        return bool(self.nights)

    def change(self) -> None:
        rearranging.move_night(league=self.subject.league, actor=self.actor, **self.cleaned_data)


class AddFixture(Step[LeagueBook]):
    name, title = "add-fixture", "Add a fixture"
    home_id = id_choice("At home")
    away_id = id_choice("Away")
    day = forms.DateField(label="Date", widget=DateInput)

    def prepare(self) -> None:
        self.teams = [
            (team.id, team.name) for team in self.subject.teams.values() if not team.has_withdrawn
        ]
        for field in ("home_id", "away_id"):
            self.offer(field, [("", "Choose"), *self.teams])

    def is_offered(self) -> bool:
        return len(self.teams) > 1

    def change(self) -> None:
        rearranging.add_fixture(league=self.subject.league, actor=self.actor, **self.cleaned_data)


class TakeDown(Step[LeagueBook]):
    name, title = "take-down", "Take down the fixture list"

    def is_offered(self) -> bool:
        return bool(self.subject.league_fixtures) and drawing.can_be_drawn(self.subject.league)

    def change(self) -> None:
        drawing.take_down_fixtures(league=self.subject.league, actor=self.actor)


@secretary_page
@live(league_for_staff)
def office(request: HttpRequest, league: League, actor: Actor) -> HttpResponse:
    book = read_book(league)
    steps = offered(request, [MoveNight, AddFixture, TakeDown], book, actor)
    if response := take(request, league, steps):
        return response
    waiting = attention(book, league.club.today())
    playing = {team for fixture in book.league_fixtures for team in fixture.teams}
    context = {
        "league": league,
        "club": league.club,
        "book": book,
        "links": links_of(league, "secretarys-fixture"),
        "waiting": waiting,
        "is_anything_waiting": any(waiting),
        "clashes": clashes(book),
        "missing": missing_matches(book),
        "without_fixtures": [
            team
            for team in book.teams.values()
            if playing and not (team in playing or team.has_withdrawn)
        ],
        "next": next_night(book.fixtures, book),
        "can_be_drawn": drawing.can_be_drawn(league),
        "steps": steps,
    }
    return render_form(request, "leagues/office/office.html", context)


@require_safe
@secretary_page
def history(request: HttpRequest, league: League, actor: Actor) -> HttpResponse:
    context = history_page(request, league.club, league_id=league.id) | {"league": league}
    return render(request, "leagues/office/history.html", context)
