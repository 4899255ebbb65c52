"""Who is here: ticks before the draw, and previewed steps after it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournaments.clubs.actors import Actor
from tournaments.clubs.names import player_labels, sort_key, tidy
from tournaments.events.entries import entering
from tournaments.events.entries.names import entry_names
from tournaments.events.entries.phones import entered_players
from tournaments.events.models import Entry, Event
from tournaments.events.play import drawing
from tournaments.events.play.stage_draws import why_fewer_sections
from tournaments.events.setup.plans import EventPlan
from tournaments.web.access import desk_page
from tournaments.web.desk.mishaps import steps_on_offer
from tournaments.web.desk.pairs import change_pairs
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import posted, render_form


class CheckInForm(forms.Form):
    here = forms.TypedMultipleChoiceField(
        coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )
    was_here = forms.TypedMultipleChoiceField(
        coerce=int, required=False, widget=forms.MultipleHiddenInput
    )
    """Who was entered when the page was made, so that it undoes nothing done elsewhere since."""
    name = forms.CharField(
        label="Add someone by name",
        required=False,
        widget=forms.Textarea({"rows": 1, "autocomplete": "off", "autofocus": True}),
    )

    def __init__(self, data: Any, *, event: Event, suggested: set[int]) -> None:
        entered = set(entered_players(event))
        super().__init__(data, initial={"here": [*entered, *suggested], "was_here": [*entered]})
        retired = set(event.club.players.filter(retired=True).values_list("id", flat=True))
        labels = sorted(
            player_labels(event.club_id, in_full=True).items(), key=lambda item: sort_key(item[1])
        )
        in_pairs = event.first_stage.rules.variant.is_in_pairs
        left_out = retired | entered if in_pairs else retired - entered
        choices = [item for item in labels if item[0] not in left_out]
        self.fields["here"].choices = choices  # type: ignore[attr-defined]
        self.fields["was_here"].choices = labels  # type: ignore[attr-defined]

    def changes(self) -> dict[str, Any]:
        here, was_here = set(self.cleaned_data["here"]), set(self.cleaned_data["was_here"])
        walk_ins = [line for line in self.cleaned_data["name"].splitlines() if tidy(line)]
        return {"here": here - was_here, "absent": was_here - here, "walk_ins": walk_ins}


@desk_page
def check_in(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    stage = event.current_stage
    context: dict[str, Any] = {"event": event, "stage": stage, "field": field_by_name(event)}
    context["in_pairs"] = stage.rules.variant.is_in_pairs
    if (stage.is_drawn or event.is_finished) and request.method != "POST":
        return render(request, "desk/field.html", context | steps_on_offer(event))
    form = CheckInForm(posted(request), event=event, suggested=_suggested(request, event))
    if form.is_valid():
        with refusal_on(form):
            return _save(request, event, actor, form.changes())
    if len(context["field"]) > 1:
        context["length"] = EventPlan.of(event).length_in_words(len(context["field"]))
        context["fewer_sections"] = why_fewer_sections(stage)
    return render_form(request, "desk/check_in.html", context | {"form": form})


def _save(
    request: HttpRequest, event: Event, actor: Actor, changes: dict[str, Any]
) -> HttpResponse:
    if event.first_stage.rules.variant.players_per_side == 1:
        entering.check_in(event=event, actor=actor, **changes)
    elif changes["here"] or changes["walk_ins"] or "step" not in request.POST:
        return change_pairs(request, event, actor, changes["here"], changes["walk_ins"])
    return _go_on(request, event, actor)


def _go_on(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    """Whichever button was pressed, the ticks have been saved."""
    step = request.POST.get("step")
    if step in ("fixed-seats", "totals"):
        return redirect(step, event.slug)
    if step == "draw":
        with refusal_as_message(request):
            if not event.current_stage.has_begun:
                stage = drawing.draw(event=event, actor=actor)
                if reason := why_fewer_sections(stage):
                    messages.warning(request, f"{reason}.")
            return redirect("desk", event.slug)
    else:
        messages.success(request, "Saved.")
    return redirect("check-in", event.slug)


def _suggested(request: HttpRequest, event: Event) -> set[int]:
    """Those who came to the event that this one was started from."""
    earlier = event.club.events.filter(slug=tidy(request.GET.get("like", ""))).first()
    return set(entered_players(earlier)) if earlier and not event.entries.exists() else set()


def field_by_name(event: Event) -> list[tuple[Entry, str]]:
    names = entry_names(event, in_full=True)
    playing = event.entries.filter(entrants__stage__number=1)
    return sorted(((entry, names[entry.id]) for entry in playing), key=lambda row: sort_key(row[1]))
