"""An event's standings, seating and cards."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_list_or_404, render
from django.views.decorators.http import require_safe

from tournaments.clubs.names import player_labels
from tournaments.events.entries.names import entry_names, names_to_show
from tournaments.events.models import Event
from tournaments.events.play import schedule
from tournaments.events.play.rounds import round_progress, round_to_show
from tournaments.events.standings.cards import full_card
from tournaments.events.standings.field import field_to_show, is_ranked_for_each_player
from tournaments.events.standings.table import standings
from tournaments.hall.timetable import has_a_timetable
from tournaments.live.topics import Topic
from tournaments.ranking.tie_breaks import TIE_BREAKS
from tournaments.seasons.needs import needs_in
from tournaments.seasons.tables import season_of
from tournaments.signups.flyer import is_advertised, is_still_a_flyer
from tournaments.web.access import event_page
from tournaments.web.choosing import chosen_among, chosen_round
from tournaments.web.live import live, public_results, render_shared
from tournaments.web.public.flyer import flyer_context
from tournaments.web.seen import shows_the_draw


@require_safe
@event_page
@live(public_results)
def event_standings(request: HttpRequest, event: Event) -> HttpResponse:
    """Until play begins, it is the flyer that people have come for."""
    context = partial(_standings_context, request, event)
    if is_still_a_flyer(event):
        return render_shared(
            request, event, "public/about.html", lambda: context() | flyer_context(event)
        )
    return render_shared(request, event, "public/standings.html", context)


def _standings_context(request: HttpRequest, event: Event) -> dict[str, Any]:
    reached = event.reached_stages
    stage = chosen_among(request, reached)
    table = standings(stage, field_to_show(stage))
    return {
        "stage": stage,
        "reached": reached,
        "season": season_of(event),
        "has_details": is_advertised(event) or has_a_timetable(event),
        "standings": table,
        "round": round_to_show(stage, round_progress(stage)),
        "measures": [TIE_BREAKS[name].label for name in stage.tie_breaks],
    }


@require_safe
@event_page
@live(public_results)
def seating(request: HttpRequest, event: Event) -> HttpResponse:
    context = partial(_seating_context, request, event)
    return render_shared(request, event, "public/seating.html", context)


def _seating_context(request: HttpRequest, event: Event) -> dict[str, Any]:
    stage, names = event.current_stage, names_to_show(event)
    shows_the_draw(request, stage)
    rounds = round_progress(stage)
    shown = chosen_round(request, rounds, round_to_show(stage, rounds))
    tables = schedule.tables_in_play(stage, shown, names)
    return {
        "stage": stage,
        "rounds": rounds,
        "round": shown,
        "places": schedule.whereabouts(stage, tables, names) if tables else [],
    }


def _card_topic(request: HttpRequest, event: Event, entry_id: int) -> Topic:
    """In a big field, what the card needs catches up with its own results, or the slow poll."""
    if is_ranked_for_each_player(event):
        return public_results(request, event)
    return Topic(event.id, entries=(entry_id,), detail=f"+{event.version}")


@require_safe
@event_page
@live(_card_topic)
def card(request: HttpRequest, event: Event, entry_id: int) -> HttpResponse:
    stages = get_list_or_404(event.stages.reverse(), entrants__entry=entry_id)
    shows_the_draw(request, stages[0])
    names, labels = entry_names(event), player_labels(event.club_id)
    entered = event.entry_players.filter(entry=entry_id, event__is_private=False)
    players = entered.values_list("player_id", flat=True)
    context = {
        "event": event,
        "name": names[entry_id],
        "needs": needs_in(event, entry_id),
        "players": [(player, labels[player]) for player in players],
        "cards": [(stage, full_card(stage, entry_id, names)) for stage in stages],
    }
    return render(request, "public/card.html", context)
