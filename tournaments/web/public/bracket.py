"""The bracket's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from tournaments.clubs.names import sort_key
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event
from tournaments.events.standings.table import standings
from tournaments.publishing.bracket_picture import bracket_sheets
from tournaments.web.access import event_page, player_at, signed_in_actor
from tournaments.web.live import live, public_results
from tournaments.web.seen import shows_the_draw


@require_safe
@event_page
@live(public_results)
def bracket(request: HttpRequest, event: Event) -> HttpResponse:
    stage = event.current_stage
    if not (stage.is_bracket and stage.is_drawn):
        return redirect("event", event.slug)
    shows_the_draw(request, stage)
    table, playing = standings(stage), player_at(request, event.slug)
    entrants = {
        str(row.card.entry): row for row in sorted(table.rows, key=lambda row: sort_key(row.name))
    }
    found = entrants.get(request.GET.get("find", str(playing.entry_id) if playing else ""))
    context = {
        "event": event,
        "sheets": bracket_sheets(stage, entry_names(event)),
        "standings": table,
        "entrants": entrants.values(),
        "found": found.card.entry if found else 0,
        "box_opens": "game" if signed_in_actor(request).keeps_score(event.club_id) else "board",
    }
    return render(request, "public/bracket.html", context)
