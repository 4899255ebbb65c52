"""In open play, the desk enters a game whole: who played, the score and the day."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.events.models import Event
from tournaments.events.play import schedule
from tournaments.events.standings.field import field_to_show
from tournaments.results import open_play
from tournaments.results.parties import find_fixture
from tournaments.web.access import scoring_page
from tournaments.web.card_lines import own_first
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import DateInput, cleaned, posted, render_form, switch
from tournaments.web.typed_scores import query_a_lone_low_number, typed_scores


class DayForm(forms.Form):
    date = forms.DateField(label="Played on", widget=DateInput)


class GameForm(DayForm):
    one = forms.TypedChoiceField(label="Who played", coerce=int)
    score_0 = forms.CharField(label="Their score", required=False, max_length=4)
    other = forms.TypedChoiceField(label="Against", coerce=int)
    score_1 = forms.CharField(label="The opponent's score", required=False, max_length=4)
    rematch = switch("This is another game, so save it too")

    def __init__(self, data: Any, *, event: Event, day: str) -> None:
        super().__init__(data, initial={"date": day or event.club.today()})
        field = field_to_show(event.current_stage)
        here = [each for each in field.names.items() if each[0] not in field.withdrawn]
        for name in ("one", "other"):
            self.fields[name].choices = [("", "Choose"), *here]  # type: ignore[attr-defined]
        self.fields["one"].widget.attrs["autofocus"] = True


@scoring_page
def add_game(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    """It comes back to an empty form with the same day, for the next of a pile of cards."""
    if request.method != "POST" and not open_play.takes_new_games(event.current_stage):
        return redirect("desk", event.slug)
    form = GameForm(posted(request), event=event, day=request.GET.get("date", ""))
    if form.is_valid():
        with refusal_on(form):
            messages.success(request, _save(event, actor, form.cleaned_data))
            query = {"date": form.cleaned_data["date"]}
            return redirect(reverse("add-game", args=[event.slug], query=query))
    return render_form(request, "desk/add_game.html", {"event": event, "form": form})


@require_POST
@scoring_page
def change_game(request: HttpRequest, event: Event, actor: Actor, match_id: int) -> HttpResponse:
    with refusal_as_message(request):
        fixture = find_fixture(event, match_id)
        if "take-off" in request.POST:
            open_play.take_off_game(fixture=fixture, actor=actor)
            messages.success(request, f"Took off {fixture.place}.")
        else:
            day = cleaned(DayForm(request.POST))["date"]
            open_play.change_day(fixture=fixture, actor=actor, played_on=day)
            messages.success(request, "The date is saved.")
    return redirect("desk", event.slug)


def _save(event: Event, actor: Actor, answers: dict[str, Any]) -> str:
    """Gives what was done, in words."""
    boxes, rules = [answers["score_0"], answers["score_1"]], event.current_stage.rules
    query_a_lone_low_number(boxes, rules)
    fixture = open_play.enter_whole_game(
        event=event,
        actor=actor,
        entry_ids=[answers["one"], answers["other"]],
        scores=typed_scores(boxes, rules) if any(boxes) else None,
        played_on=answers["date"],
        rematch=answers["rematch"],
    )
    table = schedule.table(find_fixture(event, fixture.pk))
    one, other = table.sides
    if table.winner is None:
        return f"Added {one.name} v {other.name}, with no score yet."
    loser = other if table.winner == one else one
    score = own_first(table.game.scores, table.winner.number)
    return f"Saved: {table.winner.name} beat {loser.name} {score}".rstrip() + "."
