"""The bracket's page."""

from collections.abc import Iterable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_safe

from tournaments.events.entries.names import names_to_show
from tournaments.events.models import Event, Stage
from tournaments.events.standings.field import field_to_show
from tournaments.events.standings.table import standings
from tournaments.live.copies import rendered_once
from tournaments.publishing.bracket_picture import bracket_sheets
from tournaments.web.access import event_page, player_at, signed_in_actor
from tournaments.web.live import is_refresh, live, public_results
from tournaments.web.seen import shows_the_draw


@require_safe
@event_page
@live(public_results)
def bracket(request: HttpRequest, event: Event) -> HttpResponse:
    stage = event.current_stage
    if not (stage.is_bracket and stage.is_drawn):
        return redirect("event", event.slug)
    shows_the_draw(request, stage)
    box_opens = "game" if signed_in_actor(request).keeps_score(event.club_id) else "board"
    part = rendered_once(request, event, partial(_live_part, stage, box_opens), variant=box_opens)
    if is_refresh(request):
        return HttpResponse(part)
    entrants = field_to_show(stage).names
    context = {
        "event": event,
        "live_part": mark_safe(part),
        "entrants": entrants,
        "found": _entry_to_find(request, event, entrants),
    }
    return render(request, "public/bracket.html", context)


def _live_part(stage: Stage, box_opens: str) -> str:
    """It marks nobody as found, so that everyone can share it. ``bracket.js`` does that."""
    context = {
        "event": stage.event,
        "sheets": bracket_sheets(stage, names_to_show(stage.event), box_opens=box_opens),
        "standings": standings(stage, field_to_show(stage)),
    }
    return render_to_string("public/bracket_live.html", context)


def _entry_to_find(request: HttpRequest, event: Event, entries: Iterable[int]) -> int:
    """The one in the address, or else the phone's own player."""
    playing = player_at(request, event.slug)
    asked_for = request.GET.get("find", str(playing.entry_id) if playing else "")
    return next((entry for entry in entries if str(entry) == asked_for), 0)
