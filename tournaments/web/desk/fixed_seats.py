"""Who keeps their seat, and which couples are kept apart."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournaments.clubs.actors import Actor
from tournaments.events.entries.entering import MOST_ENTRIES
from tournaments.events.entries.fixed_seats import seat_warnings
from tournaments.events.entries.seat_wishes import set_seat_wishes
from tournaments.events.models import Entry, Event
from tournaments.web.access import desk_page
from tournaments.web.desk.arrivals import field_by_name
from tournaments.web.desk.confirming import Step, preview_or_do
from tournaments.web.desk.room_form import RoomForm
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, render_form


class SeatForm(forms.Form):
    # Each carries what it first held, so that an old page undoes nothing done elsewhere since.
    keeps_seat = forms.BooleanField(required=False, show_hidden_initial=True)
    seat = forms.IntegerField(
        required=False, min_value=1, max_value=MOST_ENTRIES, show_hidden_initial=True
    )
    keep_apart = forms.CharField(required=False, max_length=20, show_hidden_initial=True)

    def __init__(self, data: Any, *, entry: Entry, name: str) -> None:
        initial = {field: getattr(entry, field) for field in self.base_fields}
        super().__init__(data, prefix=str(entry.id), initial=initial)
        self.entry, self.name = entry, name
        self.fields["seat"].widget.attrs |= {
            "aria-label": f"Seat for {name}",
            "placeholder": "seat",
        }
        self.fields["keep_apart"].widget.attrs |= {
            "aria-label": f"Keep {name} apart from",
            "placeholder": "apart",
        }

    def answer(self, field: str) -> Any:
        return self.cleaned_data[field] if field in self.changed_data else self.initial[field]

    @property
    def stays_put(self) -> bool:
        """A seat number is enough to say so, unless the tick has just been taken off."""
        if "keeps_seat" in self.changed_data:
            return bool(self.cleaned_data["keeps_seat"])
        return bool(self.answer("keeps_seat") or self.answer("seat"))


@desk_page
def fixed_seats(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    stage = event.current_stage
    playing = [(entry, name) for entry, name in field_by_name(event) if not entry.withdrawn]
    rows = [SeatForm(posted(request), entry=entry, name=name) for entry, name in playing]
    whole = forms.Form(posted(request))
    if whole.is_valid() and all(row.is_valid() for row in rows):
        seats = {row.entry.id: row.answer("seat") for row in rows if row.stays_put}
        labels = {row.entry.id: row.answer("keep_apart") for row in rows}
        save = partial(set_seat_wishes, event=event, actor=actor, seats=seats, kept_apart=labels)
        with refusal_on(whole):
            if stage.is_drawn:
                step = Step("Change who keeps a seat?", save, RoomForm(request, stage))
                return preview_or_do(request, event, actor, step)
            save()
            for warning in seat_warnings(event):
                messages.warning(request, f"{warning}.")
            return redirect("check-in", event.slug)
    context = {"event": event, "stage": stage, "form": whole, "rows": rows}
    return render_form(request, "desk/fixed_seats.html", context)
