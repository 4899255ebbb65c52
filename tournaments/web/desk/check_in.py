"""Who is here, and who keeps their seat."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.clubs.names import player_labels, sort_key, tidy
from tournaments.events import drawing, entries
from tournaments.events.models import Entry, Event
from tournaments.events.names import entry_names
from tournaments.events.phones import entered_players
from tournaments.results.outcomes import withdraw
from tournaments.web.access import desk_page
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import posted, posted_id, render_form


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
        labels = sorted(player_labels(event.club_id).items(), key=lambda item: sort_key(item[1]))
        choices = [item for item in labels if item[0] in entered or item[0] not in retired]
        self.fields["here"].choices = choices  # type: ignore[attr-defined]
        self.fields["was_here"].choices = labels  # type: ignore[attr-defined]

    def changes(self) -> dict[str, Any]:
        here, was_here = set(self.cleaned_data["here"]), set(self.cleaned_data["was_here"])
        walk_ins = [line for line in self.cleaned_data["name"].splitlines() if tidy(line)]
        return {"here": here - was_here, "absent": was_here - here, "walk_ins": walk_ins}


class SeatForm(forms.Form):
    keeps_seat = forms.BooleanField(required=False)
    seat = forms.IntegerField(required=False, min_value=1, max_value=entries.MOST_ENTRIES)

    def __init__(self, data: Any, *, entry: Entry, name: str) -> None:
        initial = {"keeps_seat": entry.keeps_seat, "seat": entry.seat}
        super().__init__(data, prefix=str(entry.id), initial=initial)
        self.entry, self.name = entry, name
        self.fields["seat"].widget.attrs |= {"aria-label": f"Seat for {name}", "placeholder": "any"}


@desk_page
def check_in(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    stage = event.current_stage
    in_play = event.is_finished or (stage.is_drawn and stage.has_results)
    if in_play and request.method != "POST":
        return render(request, "desk/field.html", {"event": event, "field": _field(event)})
    form = CheckInForm(posted(request), event=event, suggested=_suggested(request, event))
    if form.is_valid():
        with refusal_on(form):
            entries.check_in(event=event, actor=actor, **form.changes())
            return _go_on(request, event, actor)
    return render_form(
        request, "desk/check_in.html", {"event": event, "stage": stage, "form": form}
    )


@desk_page
def fixed_seats(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    playing = [(entry, name) for entry, name in _field(event) if not entry.withdrawn]
    rows = [SeatForm(posted(request), entry=entry, name=name) for entry, name in playing]
    whole = forms.Form(posted(request))
    if whole.is_valid() and all(row.is_valid() for row in rows):
        keepers = [row for row in rows if any(row.cleaned_data.values())]
        with refusal_on(whole):
            seats = {row.entry.id: row.cleaned_data["seat"] for row in keepers}
            entries.set_fixed_seats(event=event, actor=actor, seats=seats)
            return redirect("desk" if event.current_stage.is_drawn else "check-in", event.slug)
    context = {"event": event, "stage": event.current_stage, "form": whole, "rows": rows}
    return render_form(request, "desk/fixed_seats.html", context)


@require_POST
@desk_page
def withdraw_entry(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    entry = get_object_or_404(event.entries, pk=posted_id(request, "entry"))
    with refusal_as_message(request):
        withdraw(entry=entry, actor=actor)
        messages.success(request, f"{entry_names(event)[entry.id]} has withdrawn.")
    return redirect("check-in", event.slug)


def _go_on(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    """Whichever button was pressed, the ticks have been saved."""
    step = request.POST.get("step")
    if step in ("fixed-seats", "totals"):
        return redirect(step, event.slug)
    if step == "draw":
        with refusal_as_message(request):
            if not event.current_stage.is_drawn:
                drawing.draw(event=event, actor=actor)
            return redirect("desk", event.slug)
    else:
        messages.success(request, "Saved.")
    return redirect("check-in", event.slug)


def _suggested(request: HttpRequest, event: Event) -> set[int]:
    """Those who came to the event that this one was started from."""
    earlier = event.club.events.filter(slug=tidy(request.GET.get("like", ""))).first()
    return set(entered_players(earlier)) if earlier and not event.entries.exists() else set()


def _field(event: Event) -> list[tuple[Entry, str]]:
    names = entry_names(event)
    playing = event.entries.filter(entrants__stage__number=1)
    return sorted(((entry, names[entry.id]) for entry in playing), key=lambda row: sort_key(row[1]))
