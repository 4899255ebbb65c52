"""Making the fixture list, or importing the league's own."""

from datetime import date, timedelta
from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import reverse
from django.utils.formats import date_format

from tournaments.clubs.actors import Actor
from tournaments.leagues import drawing
from tournaments.leagues.book import LeagueBook, read_book
from tournaments.leagues.drawing import monday_of
from tournaments.leagues.models import League
from tournaments.leagues.setup import change_league
from tournaments.leagues.teams import FEWEST_TEAMS
from tournaments.sheets.dates import DAY_FIRST
from tournaments.sheets.leagues.importing import import_fixtures
from tournaments.sheets.leagues.reading import read_fixtures
from tournaments.web.club.sheet_forms import SheetForm
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, render_form
from tournaments.web.leagues.access import secretary_page
from tournaments.web.leagues.steps import previewed

SPARE_WEEKS = 14


class BlankWeeksForm(forms.Form):
    blank = forms.TypedMultipleChoiceField(
        label="Tick each week with no league matches",
        required=False,
        coerce=date.fromisoformat,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": "The first night has changed. Tick the weeks again."},
    )

    def __init__(self, data: QueryDict | None, book: LeagueBook) -> None:
        super().__init__(data)
        league = book.league
        largest = max((len(book.teams_in(each)) for each in book.divisions), default=0)
        self.stored = [date.fromisoformat(day) for day in league.blank_weeks]
        weeks = largest * league.meetings * league.weeks_apart + len(self.stored) + SPARE_WEEKS
        self.nights = [league.starts_on + timedelta(weeks=number) for number in range(weeks)]
        choices = [(night.isoformat(), date_format(night, "j M Y")) for night in self.nights]
        self.fields["blank"].choices = choices  # type: ignore[attr-defined]
        blank = set(map(monday_of, self.stored))
        if not (blank or book.league_fixtures):
            blank = {
                monday_of(night) for night in self.nights[1:] if drawing.is_at_christmas(night)
            }
        self.initial = {
            "blank": [each.isoformat() for each in self.nights if monday_of(each) in blank]
        }

    def blank_weeks(self) -> list[str]:
        shown = set(map(monday_of, self.nights))
        not_shown = [day for day in self.stored if monday_of(day) not in shown]
        return [day.isoformat() for day in (*self.cleaned_data["blank"], *not_shown)]


class FixtureSheetForm(SheetForm):
    dates = forms.ChoiceField(
        label="Dates like 03/11/2026 are",
        required=False,
        choices=[
            ("", "As the sheet shows"),
            ("day-first", "Day first"),
            ("month-first", "Month first"),
        ],
    )


@secretary_page
def draw(request: HttpRequest, league: League, actor: Actor) -> HttpResponse:
    book = read_book(league)
    form = BlankWeeksForm(posted(request), book)

    def change() -> None:
        change_league(league=league, actor=actor, blank_weeks=form.blank_weeks())
        drawing.draw_fixtures(league=league, actor=actor, redo=True)

    if form.is_valid():
        with refusal_on(form):
            fixtures = reverse("league-fixtures", args=[league.slug])
            return previewed(request, league, actor, "Make this fixture list?", change, fixtures)
    playing = [team.division for team in book.teams.values() if not team.has_withdrawn]
    context = {
        "league": league,
        "club": league.club,
        "book": book,
        "form": form,
        "can_be_drawn": drawing.can_be_drawn(league),
        "too_small": [each.name for each in book.divisions if playing.count(each) < FEWEST_TEAMS],
    }
    return render_form(request, "leagues/office/draw.html", context)


@secretary_page
def import_sheet(request: HttpRequest, league: League, actor: Actor) -> HttpResponse:
    form, kept = FixtureSheetForm(posted(request), request.FILES or None), ""
    if form.is_valid():
        with refusal_on(form):
            source, dates = form.source(), form.cleaned_data["dates"]
            kept, sheet = form.carried(source), read_fixtures(source, DAY_FIRST.get(dates))
            change = partial(
                import_fixtures, league=league, actor=actor, sheet=sheet, leave_out_slips=True
            )
            return previewed(
                request,
                league,
                actor,
                "Import this sheet?",
                change,
                reverse("league-office", args=[league.slug]),
                carried=[("kept_file", [kept]), ("dates", [dates])],
                remarks=sheet.remarks,
            )
    context = {"league": league, "club": league.club, "form": form, "kept": kept}
    return render_form(request, "leagues/office/import.html", context)
