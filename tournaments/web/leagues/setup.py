"""Starting a league, its rules, and its next season."""

import re
from datetime import timedelta
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.leagues import setup
from tournaments.leagues.book import LeagueBook, read_book
from tournaments.leagues.models import League
from tournaments.leagues.next_season import proposals, start_next_season
from tournaments.leagues.presets import PRESETS
from tournaments.web.access import club_page
from tournaments.web.errors import refusal_on
from tournaments.web.forms import DateInput, posted, render_form
from tournaments.web.leagues.access import secretary_page
from tournaments.web.leagues.steps import Step, id_choice, offered, previewed, take
from tournaments.web.leagues.team_list import TeamList, add_typed_teams
from tournaments.web.leagues.terms_form import TermsForm


class NewLeagueForm(TermsForm):
    teams = TeamList(label="The teams", required=False)


class Delete(Step[League]):
    name, title = "delete", "Delete this league"
    about = "With all its teams and results. Its players stay on the roster."

    def change(self) -> None:
        setup.delete_league(league=self.subject, actor=self.actor)

    def afterwards(self) -> str:
        return reverse("club-office", args=[self.subject.club_id])


class NextSeasonForm(forms.Form):
    name = forms.CharField(label="Its name", max_length=NAME_LENGTH)
    starts_on = forms.DateField(label="The first match night", widget=DateInput)

    def __init__(self, data: QueryDict | None, book: LeagueBook) -> None:
        name = re.sub(r"(?<![0-9])[0-9]{4}(?:[-–/][0-9]{2,4})?", _a_year_on, book.league.name)
        starts_on = book.league.starts_on + timedelta(weeks=52)
        name = f"{name} {starts_on.year}" if name == book.league.name else name
        super().__init__(data, initial={"name": name, "starts_on": starts_on})
        self.proposals = proposals(book)
        choices = [*((each.id, each.name) for each in book.divisions), ("", "Not entering")]
        for (team, _), division, _ in self.proposals:
            self.fields[f"team-{team.id}"] = id_choice(
                team.name,
                choices=choices,
                required=False,
                empty_value=None,
                initial=division.id if division else "",
            )

    @property
    def rows(self) -> list[tuple[Any, Any]]:
        return [(each, self[f"team-{each.row.team.id}"]) for each in self.proposals]

    def divisions(self) -> dict[int, int | None]:
        """A team that was added after the page was opened goes where it is proposed."""
        asked = [
            (each.row.team.id, field.name) for each, field in self.rows if field.name in self.data
        ]
        return {team: self.cleaned_data[name] for team, name in asked}


@club_page
def new_league(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    preset = PRESETS.get(request.GET.get("from", ""))
    if preset is None:
        return render(request, "leagues/office/presets.html", {"club": club, "presets": PRESETS})
    form = NewLeagueForm(posted(request), League(**preset.terms))
    if form.is_valid():
        with refusal_on(form), transaction.atomic():
            league = setup.create_league(club=club, actor=actor, **form.terms())
            add_typed_teams(league, actor, form.cleaned_data["teams"])
            return redirect(
                "league-draw" if league.teams.exists() else "league-office", league.slug
            )
    return render_form(
        request, "leagues/office/new.html", {"club": club, "form": form, "preset": preset}
    )


@secretary_page
def rules(request: HttpRequest, league: League, actor: Actor) -> HttpResponse:
    steps = offered(request, [Delete], league, actor)
    form = TermsForm(None if "step" in request.POST else posted(request), league)
    if response := take(request, league, steps):
        return response
    if form.is_valid():
        with refusal_on(form):
            change = partial(setup.change_league, league=league, actor=actor, **form.terms())
            return previewed(request, league, actor, "Change the rules?", change)
    context = {"league": league, "club": league.club, "form": form, "steps": steps}
    return render_form(request, "leagues/office/rules.html", context)


@secretary_page
def next_season(request: HttpRequest, league: League, actor: Actor) -> HttpResponse:
    if following := League.objects.filter(follows=league).first():
        messages.info(request, f"Next season has already been started: this is {following.name}.")
        return redirect("league-office", following.slug)
    book = read_book(league)
    form = NextSeasonForm(posted(request), book)
    if form.is_valid():
        with refusal_on(form):
            asked = {name: form.cleaned_data[name] for name in ("name", "starts_on")}
            following = start_next_season(
                league=league, actor=actor, divisions=form.divisions(), **asked
            )
            messages.success(request, "Next season is set up. Captains keep their links.")
            return redirect("league-teams", following.slug)
    context = {"league": league, "club": league.club, "form": form, "book": book}
    return render_form(request, "leagues/office/next_season.html", context)


def _a_year_on(years: re.Match[str]) -> str:
    """2026–27 becomes 2027–28."""
    return re.sub(r"[0-9]+", lambda year: str(int(year[0]) + 1).zfill(len(year[0])), years[0])
