"""The roster's pages."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from tournaments import mail
from tournaments.background.jobs import jobs_of
from tournaments.clubs import keys, roster
from tournaments.clubs.actors import Actor
from tournaments.clubs.likeness import likely_duplicates
from tournaments.clubs.models import (
    MEMBER_NUMBER_LENGTH,
    MOST_POINTS,
    NAME_LENGTH,
    PHONE_LENGTH,
    Club,
)
from tournaments.clubs.names import player_labels
from tournaments.erasing import erase_player
from tournaments.seasons.visits import visits_by_guest
from tournaments.web.access import club_page
from tournaments.web.addresses import is_on_this_computer, phone_url
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import posted, render_form, switch
from tournaments.web.settings_form import SettingsForm

PRIVATE = "Only directors see this."


class PlayerForm(SettingsForm):
    name = forms.CharField(max_length=NAME_LENGTH, widget=forms.TextInput({"autofocus": True}))
    member_number = forms.CharField(max_length=MEMBER_NUMBER_LENGTH, required=False)
    email = forms.EmailField(max_length=254, required=False, help_text=PRIVATE)
    phone = forms.CharField(max_length=PHONE_LENGTH, required=False, help_text=PRIVATE)
    keeps_seat = forms.BooleanField(
        label="Keeps one seat all night, while opponents come to them", required=False
    )
    guest = switch("A guest: plays, but is left out of the season table")
    by_initials = switch("Show only their initials, except on the roster and at check-in")
    visiting_from = forms.CharField(
        label="Visiting from",
        max_length=NAME_LENGTH,
        required=False,
        help_text="Their own club, if it is another. Their points count there, and not here.",
    )
    opening_points = forms.IntegerField(
        label="Lifetime points before their first season here",
        required=False,
        min_value=0,
        max_value=MOST_POINTS,
    )

    def clean_opening_points(self) -> int:
        return int(self.cleaned_data["opening_points"] or 0)


class EditPlayerForm(PlayerForm):
    retired = forms.BooleanField(
        label="Retired: left off check-in lists, with their results kept", required=False
    )


class NewPlayerForm(PlayerForm):
    is_namesake = forms.BooleanField(
        label="This is a different person with the same name",
        required=False,
        widget=forms.HiddenInput,
    )

    def __init__(self, *args: Any, club: Club) -> None:
        super().__init__(*args)
        self.club = club

    def clean(self) -> dict[str, Any]:
        details = self.cleaned_data
        is_namesake = details.pop("is_namesake")
        if not is_namesake and (found := roster.namesakes(self.club, details.get("name", ""))):
            self.fields["is_namesake"].widget = forms.CheckboxInput()
            self.add_error(
                "name",
                f"{found[0].name} is already on the roster. If this is someone else, "
                "tick the box below.",
            )
        return details


@require_safe
@club_page
def players(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    search = request.GET.get("search", "")
    labels = player_labels(club.id, in_full=True)
    found = sorted(roster.search(club, search), key=lambda player: player.retired)
    visits = visits_by_guest(club)
    rows = [(player, labels[player.id], visits.get(player.id, 0)) for player in found]
    duplicates = likely_duplicates(sorted(found, key=lambda player: player.id))
    context = {"club": club, "rows": rows, "search": search, "duplicates": duplicates}
    return render(request, "club/roster.html", context)


@club_page
def new_player(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    form = NewPlayerForm(posted(request), club=club)
    if form.is_valid():
        with refusal_on(form):
            player = roster.add_player(club=club, actor=actor, **form.cleaned_data)
            messages.success(request, f"{player.name} is on the roster.")
            return redirect("new-player" if "another" in request.POST else "roster", club.id)
    return render_form(request, "club/new_player.html", {"club": club, "form": form})


@club_page
def edit_player(request: HttpRequest, club: Club, actor: Actor, player_id: int) -> HttpResponse:
    player = get_object_or_404(club.players, pk=player_id)
    initial = {name: getattr(player, name) for name in EditPlayerForm.base_fields}
    form = EditPlayerForm(posted(request), initial=initial)
    if form.is_valid():
        with refusal_on(form):
            player = roster.edit_player(player=player, actor=actor, **form.cleaned_data)
            messages.success(request, f"Saved {player.name}.")
            return redirect("roster", club.id)
    link = reverse("personal-link", args=[keys.personal_key(player=player, actor=actor)])
    context = {
        "club": club,
        "player": player,
        "form": form,
        "link": phone_url(request, link),
        "can_mail": settings.SENDS_MAIL and player.email,
        "job": jobs_of(mail.send_personal_link, player_id=player.id).first(),
        "is_laptop": is_on_this_computer(request),
    }
    return render_form(request, "club/player.html", context)


@require_POST
@club_page
def revoke_link(request: HttpRequest, club: Club, actor: Actor, player_id: int) -> HttpResponse:
    player = get_object_or_404(club.players, pk=player_id)
    keys.revoke_personal_key(player=player, actor=actor)
    messages.success(request, "The old link no longer works. The new one is below.")
    return redirect("player", club.id, player.id)


@require_POST
@club_page
def mail_link(request: HttpRequest, club: Club, actor: Actor, player_id: int) -> HttpResponse:
    player = get_object_or_404(club.players, pk=player_id)
    with refusal_as_message(request):
        mail.mail_personal_link(player=player, actor=actor)
        messages.success(request, f"The link is on its way to {player.email}.")
    return redirect("player", club.id, player.id)


@require_POST
@club_page
def erase(request: HttpRequest, club: Club, actor: Actor, player_id: int) -> HttpResponse:
    erased = erase_player(player=get_object_or_404(club.players, pk=player_id), actor=actor)
    messages.success(
        request,
        f"Erased. Their results are kept under “{erased.name}”. "
        "If you ever typed only a part of their name, as in an expense, remove that yourself.",
    )
    return redirect("roster", club.id)
