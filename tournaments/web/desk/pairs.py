"""Check-in for a partnership event."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournaments.clubs.actors import Actor
from tournaments.clubs.names import listed
from tournaments.events.entries import entering
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event
from tournaments.web.forms import posted_id


def change_pairs(
    request: HttpRequest, event: Event, actor: Actor, here: set[int], walk_ins: list[str]
) -> HttpResponse:
    """Takes a pair out, or makes pairs of those who are ticked: by lot, unless there are two."""
    if "take-out" in request.POST:
        entry = event.entries.filter(pk=posted_id(request, "take-out")).first()
        entering.check_in(event=event, actor=actor, absent=entry.player_ids if entry else [])
    else:
        pairs = entering.check_in_pairs(event=event, actor=actor, here=here, walk_ins=walk_ins)
        names = entry_names(event, in_full=True)
        messages.success(request, f"Entered {listed([names[entry.id] for entry in pairs])}.")
    return redirect("check-in", event.slug)
