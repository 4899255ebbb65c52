"""The secretary's pages for the teams, and for one of them."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH
from tournaments.clubs.names import player_labels, sort_key
from tournaments.clubs.roster import edit_player
from tournaments.leagues import teams
from tournaments.leagues.book import read_book
from tournaments.leagues.models import League, Team
from tournaments.leagues.squads import squads_of
from tournaments.mail import mail_captains_link
from tournaments.web.addresses import lasting_url
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import posted, render_form
from tournaments.web.leagues.access import secretary_page
from tournaments.web.leagues.steps import Step, id_choice, offered, take
from tournaments.web.leagues.team_list import TeamList, add_typed_teams
from tournaments.web.leagues.team_steps import TEAM_STEPS
from tournaments.web.settings_form import SettingsForm


class AddTeams(Step[League]):
    name, title = "add", "Add teams"
    division = forms.ChoiceField(label="To", required=False)
    teams = TeamList(label="The teams")

    def prepare(self) -> None:
        names = [division.name for division in self.subject.divisions.all()]
        self.offer("division", [*((name, name) for name in names), ("", "A new division")])
        self.initial = {"division": names[-1]} if names else {}

    def change(self) -> None:
        answers = self.cleaned_data
        add_typed_teams(self.subject, self.actor, answers["teams"], first=answers["division"])


class RenameDivision(Step[League]):
    name, title = "rename", "Rename a division"
    division = id_choice("Which?")
    called = forms.CharField(label="Its new name", max_length=NAME_LENGTH)

    def prepare(self) -> None:
        self.offer("division", [(each.id, each.name) for each in self.subject.divisions.all()])

    def is_offered(self) -> bool:
        return self.subject.divisions.exists()

    def change(self) -> None:
        division = self.subject.divisions.get(pk=self.cleaned_data["division"])
        teams.rename_division(division=division, actor=self.actor, name=self.cleaned_data["called"])


class TeamForm(SettingsForm):
    name = forms.CharField(label="Team", max_length=NAME_LENGTH)
    venue = forms.CharField(
        required=False,
        max_length=LINE_LENGTH,
        widget=forms.TextInput({"list": "venues"}),
        help_text="Teams with the same venue share it.",
    )
    division = forms.ChoiceField()
    captain = forms.CharField(
        required=False, max_length=NAME_LENGTH * 2, widget=forms.TextInput({"list": "squad"})
    )
    email = forms.EmailField(
        label="The captain's email", required=False, help_text="For reminders. It is never shown."
    )


@secretary_page
def team_list(request: HttpRequest, league: League, actor: Actor) -> HttpResponse:
    steps = offered(request, [AddTeams, RenameDivision], league, actor)
    if response := take(request, league, steps):
        return response
    book, squads = read_book(league), squads_of(league)
    labels = player_labels(league.club_id, in_full=True)
    rows = {
        team: (team, labels.get(team.captain_id or 0), len(squads[team.id]))
        for team in book.teams.values()
    }
    context = {
        "league": league,
        "club": league.club,
        "divisions": [
            (each, [rows[team] for team in book.teams_in(each)]) for each in book.divisions
        ],
        "is_drawn": bool(book.league_fixtures),
        "steps": steps,
    }
    return render_form(request, "leagues/office/teams.html", context)


@secretary_page
def team_page(request: HttpRequest, league: League, actor: Actor, team_id: int) -> HttpResponse:
    team, labels = (
        get_object_or_404(league.teams, pk=team_id),
        player_labels(league.club_id, in_full=True),
    )
    steps, form = offered(request, TEAM_STEPS, team, actor), _team_form(request, team, labels)
    if response := take(request, league, steps):
        return response
    if form.is_valid():
        with refusal_on(form):
            _save(team, actor, form)
            messages.success(request, "Saved.")
            return redirect(request.path)
    context = {
        "league": league,
        "club": league.club,
        "team": team,
        "form": form,
        "steps": steps,
        "squad": sorted((labels[player] for player in squads_of(league)[team.id]), key=sort_key),
        "roster": sorted(labels.values(), key=sort_key),
        "venues": sorted(set(league.teams.exclude(venue="").values_list("venue", flat=True))),
        "link": lasting_url(request, reverse("captain", args=[team.key])),
        "is_hosted": bool(settings.SITE_URL),
        "can_mail": settings.SENDS_MAIL and team.captain and team.captain.email,
    }
    return render_form(request, "leagues/office/team.html", context)


@require_POST
@secretary_page
def mail_link(request: HttpRequest, league: League, actor: Actor, team_id: int) -> HttpResponse:
    with refusal_as_message(request):
        mail_captains_link(team=get_object_or_404(league.teams, pk=team_id), actor=actor)
        messages.success(request, "The email is on its way.")
    return redirect("secretarys-team", league.slug, team_id)


def _team_form(request: HttpRequest, team: Team, labels: dict[int, str]) -> TeamForm:
    initial = {
        "name": team.name,
        "venue": team.venue,
        "division": team.division.name,
        "captain": labels.get(team.captain_id or 0, ""),
        "email": team.captain.email if team.captain else "",
    }
    form = TeamForm(None if "step" in request.POST else posted(request), initial=initial)
    names = [division.name for division in team.league.divisions.all()]
    choices = [(name, name) for name in names]
    if (new := f"Division {len(names) + 1}") not in names:
        choices.append((new, "A new division"))
    form.fields["division"].choices = choices  # type: ignore[attr-defined]
    return form


@transaction.atomic
def _save(team: Team, actor: Actor, form: TeamForm) -> None:
    """An address that was left as it was is the old captain's, and is not given to a new one."""
    details = {name: form.cleaned_data[name] for name in form.changed_data if name != "email"}
    team = teams.edit_team(team=team, actor=actor, **details)
    if "email" in form.changed_data and team.captain:
        edit_player(player=team.captain, actor=actor, email=form.cleaned_data["email"])
    elif "email" in form.changed_data and form.cleaned_data["email"]:
        raise Invalid("Name the captain too: the address is kept with them.", field="captain")
