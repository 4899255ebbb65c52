"""The page that makes one player of two."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.clubs.names import player_labels, sort_key
from tournaments.events.entries.merging import merge_players
from tournaments.web.access import club_page
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, render_form


@club_page
def merge(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    names = [
        ("", "Choose"),
        *sorted(player_labels(club.id, in_full=True).items(), key=lambda each: sort_key(each[1])),
    ]
    form = forms.Form(posted(request), initial=request.GET.dict())
    form.fields["kept"] = forms.ChoiceField(label="Keep this name", choices=names)
    form.fields["duplicate"] = forms.ChoiceField(label="And merge this one into it", choices=names)
    if form.is_valid():
        with refusal_on(form):
            both = {role: club.players.get(pk=chosen) for role, chosen in form.cleaned_data.items()}
            kept = merge_players(actor=actor, **both)
            messages.success(request, f"They are now one player, {kept.name}.")
            return redirect("roster", club.id)
    return render_form(request, "club/merge.html", {"club": club, "form": form})
