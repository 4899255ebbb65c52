"""The desk itself, and the buttons that move an event along."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.models import Game, Report
from tournaments.clubs.actors import Actor
from tournaments.events import drawing, finishing, schedule
from tournaments.events.models import Event, Stage
from tournaments.events.names import entry_names
from tournaments.events.standings import standings
from tournaments.results.totals import spread_warning
from tournaments.web.access import desk_page
from tournaments.web.errors import refusal_as_message
from tournaments.web.history import history_page
from tournaments.web.live import live
from tournaments.web.rounds import chosen_round

NEEDS_THE_DIRECTOR = Q(match__games__status=Game.Status.DISPUTED) | Q(
    match__games__reports__state=Report.State.OBJECTION
)


@require_safe
@desk_page
@live
def desk(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    stage = event.current_stage
    if not stage.is_drawn and not stage.has_results:
        return redirect("check-in", event.slug)
    names = entry_names(event)
    contested = stage.fixtures.filter(NEEDS_THE_DIRECTOR).distinct().in_full()
    context = {
        "event": event,
        "stage": stage,
        "contested": schedule.tables(contested, names),
        **_round_shown(request, stage, names),
        **_ending(stage),
    }
    return render(request, "desk/desk.html", context)


@require_POST
@desk_page
def draw_again(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    with refusal_as_message(request):
        drawing.draw(event=event, actor=actor, redo=True)
        messages.success(request, "The seats have been drawn again.")
    return redirect("desk", event.slug)


@require_POST
@desk_page
def finish(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    with refusal_as_message(request):
        finishing.finish_event(event=event, actor=actor)
        return redirect("event", event.slug)
    return redirect("desk", event.slug)


@require_POST
@desk_page
def reopen(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    finishing.reopen_event(event=event, actor=actor)
    return redirect("desk", event.slug)


@require_safe
@desk_page
def event_history(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    context = {"event": event, **history_page(request, event.club, event.id)}
    return render(request, "desk/history.html", context)


def _round_shown(request: HttpRequest, stage: Stage, names: dict[int, str]) -> dict[str, object]:
    rounds = schedule.round_progress(stage)
    shown = chosen_round(request, rounds, schedule.first_round_to_score(rounds))
    if shown is None:
        return {}
    tables = schedule.round_tables(stage, shown.number, names)
    places = schedule.whereabouts(stage, tables, names)
    return {
        "rounds": rounds,
        "round": shown,
        "next_round": next((later for later in rounds if later.number > shown.number), None),
        "tables": [table for table in tables if table.fixture.table],
        "sitting_out": [place.name for place in places if place.table is None],
    }


def _ending(stage: Stage) -> dict[str, object]:
    if obstacle := finishing.why_not_finished(stage):
        return {"obstacle": obstacle}
    table = standings(stage)
    return {"standings": table, "spread_warning": spread_warning(table)}
