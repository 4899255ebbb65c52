"""Making pairs, at check-in for a partnership event."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest

from tournaments.clubs.actors import Actor
from tournaments.clubs.names import listed
from tournaments.events.entries import entering
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event
from tournaments.signups.arriving import note_arrivals
from tournaments.web.desk.arrivals import not_yet_here
from tournaments.web.forms import NameList


class PairsForm(forms.Form):
    here = forms.TypedMultipleChoiceField(
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={
            "invalid_choice": "One of those has just been given a partner. Look again."
        },
    )
    name = NameList()

    def __init__(self, data: Any, *, event: Event) -> None:
        super().__init__(data)
        self.fields["here"].choices = not_yet_here(event)  # type: ignore[attr-defined]


def make_pairs(request: HttpRequest, event: Event, actor: Actor, form: PairsForm) -> None:
    """By lot, unless there are just two."""
    here, walk_ins = form.cleaned_data["here"], form.cleaned_data["name"]
    pairs = entering.check_in_pairs(event=event, actor=actor, here=here, walk_ins=walk_ins)
    note_arrivals(event=event, actor=actor)
    names = entry_names(event, in_full=True)
    messages.success(request, f"Entered {listed([names[entry.id] for entry in pairs])}.")
    if request.POST.get("step") == "draw":
        messages.warning(request, "The seats are not drawn yet. Look over the pairs, then draw.")
