"""In open play, a player says whom they played."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournaments.events.models import Event
from tournaments.events.standings.field import field_to_show
from tournaments.results import open_play
from tournaments.results.parties import find_fixture
from tournaments.web.access import event_page, player_at
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import DateInput, posted, posted_id, render_form


class DayForm(forms.Form):
    date = forms.DateField(label="The day that you played", required=False, widget=DateInput)
    rematch = forms.BooleanField(required=False)


@event_page
def pick_opponent(request: HttpRequest, event: Event) -> HttpResponse:
    playing, stage = player_at(request, event.slug), event.current_stage
    if playing is None or not (request.method == "POST" or open_play.takes_new_games(stage)):
        return redirect("play", event.slug)
    form = DayForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            fixture, _ = open_play.find_or_add_game(
                event=event,
                actor=playing.actor,
                entry_ids=[playing.entry_id, posted_id(request, "opponent")],
                played_on=form.cleaned_data["date"],
                rematch=form.cleaned_data["rematch"],
                asks_first=True,
            )
            # One that the opponent has scored is put to them as a question.
            query = {"game": f"{fixture.pk}.1"} if fixture.match.game(1).is_open else {}
            return redirect(reverse("play", args=[event.slug], query=query))
    field = field_to_show(stage)
    cannot_be_played = {playing.entry_id, *field.withdrawn}
    others = {entry: name for entry, name in field.names.items() if entry not in cannot_be_played}
    context = {"event": event, "form": form, "opponents": others}
    if form.has_error("rematch"):
        context["chosen"] = posted_id(request, "opponent")
        return render(request, "phone/another_game.html", context)
    return render_form(request, "phone/pick_opponent.html", context)


@require_POST
@event_page
def take_off(request: HttpRequest, event: Event, match_id: int) -> HttpResponse:
    if playing := player_at(request, event.slug):
        with refusal_as_message(request):
            open_play.take_off_game(fixture=find_fixture(event, match_id), actor=playing.actor)
    return redirect("play", event.slug)
