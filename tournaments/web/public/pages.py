"""The home page, and an event's standings, seating and cards."""

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_list_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.clubs.founding import setup_key
from tournaments.clubs.models import Club
from tournaments.events import schedule
from tournaments.events.cards import full_card
from tournaments.events.models import Event
from tournaments.events.names import entry_names
from tournaments.events.standings import standings
from tournaments.ranking.tie_breaks import TIE_BREAKS
from tournaments.web.access import event_page
from tournaments.web.choosing import chosen_round, chosen_stage
from tournaments.web.live import live

EVENTS_LISTED = 30


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    events = Event.objects.select_related("club")
    clubs = list(Club.objects.all()[:2])
    context = {
        "only_club": clubs[0] if len(clubs) == 1 else None,
        "needs_setup": setup_key() is not None,
        "under_way": events.filter(finished_at=None)[:EVENTS_LISTED],
        "finished": events.exclude(finished_at=None)[:EVENTS_LISTED],
    }
    return render(request, "public/home.html", context)


@require_safe
@event_page
@live
def event_standings(request: HttpRequest, event: Event) -> HttpResponse:
    stage = chosen_stage(request, event)
    context = {
        "event": event,
        "stage": stage,
        "standings": standings(stage),
        "round": schedule.round_in_play(schedule.round_progress(stage)),
        "measures": [TIE_BREAKS[name].label for name in stage.tie_breaks],
    }
    return render(request, "public/standings.html", context)


@require_safe
@event_page
@live
def seating(request: HttpRequest, event: Event) -> HttpResponse:
    stage, names = event.current_stage, entry_names(event)
    rounds = schedule.round_progress(stage)
    shown = chosen_round(request, rounds, schedule.round_in_play(rounds))
    tables = (
        schedule.round_tables(stage, shown.number, names)
        if shown
        else schedule.ready_tables(stage, names)
    )
    context = {
        "event": event,
        "rounds": rounds,
        "round": shown,
        "places": schedule.whereabouts(stage, tables, names) if tables else [],
    }
    return render(request, "public/seating.html", context)


@require_safe
@event_page
@live
def card(request: HttpRequest, event: Event, entry_id: int) -> HttpResponse:
    stages = get_list_or_404(event.stages.reverse(), entrants__entry=entry_id)
    names = entry_names(event)
    context = {
        "event": event,
        "name": names[entry_id],
        "cards": [(stage, full_card(stage, entry_id, names)) for stage in stages],
    }
    return render(request, "public/card.html", context)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        Club.objects.exists()
    except DatabaseError:
        return JsonResponse({"status": "The database does not answer."}, status=503)
    return JsonResponse({"status": "ok"})
