"""Recording the honours that were won on a wooden board."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.clubs.names import player_labels, sort_key
from tournaments.seasons.honours import record_honour, remove_honour
from tournaments.seasons.models import Feat, RecordedHonour
from tournaments.web.access import club_page
from tournaments.web.errors import refusal_on
from tournaments.web.forms import DateInput, posted, posted_id, render_form


class HonourForm(forms.Form):
    player = forms.ChoiceField()
    feat = forms.ChoiceField(label="What was it?", choices=Feat, widget=forms.RadioSelect)
    date = forms.DateField(widget=DateInput)


@club_page
def honours(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    initial = {"player": request.GET.get("player"), "date": club.today()}
    form, labels = (
        HonourForm(posted(request), initial=initial),
        player_labels(club.id, in_full=True),
    )
    by_name = sorted(labels.items(), key=lambda each: sort_key(each[1]))
    form.fields["player"].choices = [("", "Choose"), *by_name]  # type: ignore[attr-defined]
    if form.is_valid():
        answers = form.cleaned_data
        with refusal_on(form):
            player = club.players.get(pk=answers["player"])
            record_honour(player=player, actor=actor, feat=answers["feat"], day=answers["date"])
            messages.success(request, f"It is on {player.name}'s page, and the season's.")
            return redirect("honours", club.id)
    recorded = RecordedHonour.objects.filter(player__club=club).order_by("-date")
    context = {"club": club, "form": form, "recorded": recorded.select_related("player")}
    return render_form(request, "club/honours.html", context)


@require_POST
@club_page
def remove(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    recorded = RecordedHonour.objects.filter(player__club=club)
    remove_honour(honour=get_object_or_404(recorded, pk=posted_id(request, "honour")), actor=actor)
    return redirect("honours", club.id)
