"""Check-in for a partnership event."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournaments.clubs.actors import Actor
from tournaments.clubs.names import listed
from tournaments.clubs.roster import find_or_add_player
from tournaments.events.changes import directing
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
        with directing(event, actor) as current:
            entering.check_not_drawn(current)
            added = [
                find_or_add_player(club=event.club, actor=actor, name=name) for name in walk_ins
            ]
            player_ids = sorted(here | {player.id for player in added})
            pairs = entering.draw_partners(event=event, actor=actor, player_ids=player_ids)
        names = entry_names(event, in_full=True)
        messages.success(request, f"Entered {listed([names[entry.id] for entry in pairs])}.")
    return redirect("check-in", event.slug)
