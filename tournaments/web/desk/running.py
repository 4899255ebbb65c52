"""The desk itself, and the buttons that move an event along."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from tournaments.clubs.actors import Actor
from tournaments.draws.brackets import bracket_size
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Entry, Event, Fixture, Stage
from tournaments.events.play import drawing, finishing, schedule
from tournaments.events.play.qualifying import tie_at_the_cut
from tournaments.events.play.rounds import first_round_to_score, round_progress
from tournaments.events.play.stage_draws import can_undo_draw
from tournaments.events.setup.consolation import (
    back_in_the_running,
    can_open_consolation,
    in_both,
    open_consolation,
)
from tournaments.events.standings.table import standings
from tournaments.results.totals import spread_warning
from tournaments.web.access import desk_page, scoring_page
from tournaments.web.choosing import chosen_round, chosen_stage
from tournaments.web.desk.confirming import Step, preview_or_do
from tournaments.web.errors import refusal_as_message
from tournaments.web.history import history_page
from tournaments.web.live import live, results_for_staff

PLAYED_MATCHES_SHOWN = 40


@require_safe
@scoring_page
@live(results_for_staff)
def desk(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    current, stage = event.current_stage, chosen_stage(request, event)
    directs = actor.directs(event.club_id)
    if directs and not current.is_drawn and not current.has_results:
        return redirect("check-in", event.slug)
    names = entry_names(event)
    contested = Fixture.objects.contested().filter(stage__event=event).in_full()
    context = {
        "event": event,
        "stage": stage,
        "directs": directs,
        "contested": schedule.tables(contested, names),
        **(
            _bracket_shown(stage, names)
            if stage.is_bracket
            else _round_shown(request, stage, names)
        ),
        **_next_step(event, current),
    }
    return render(request, "desk/desk.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@desk_page
def draw_next(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    """The page shows who qualifies, before the button draws them."""
    stage = event.current_stage
    if request.method == "POST":
        with refusal_as_message(request):
            shown = request.POST.get("shown") or drawing.what_a_draw_rests_on(stage)
            drawing.draw_as_shown(
                event=event, actor=actor, redo="redo" in request.POST, shown=shown
            )
            return redirect("desk", event.slug)
        shows_qualifiers = "qualifiers" in request.POST and stage.following
        return redirect("draw" if shows_qualifiers else "desk", event.slug)
    table = standings(stage)
    qualifiers = sum(row.qualifies for row in table.rows)
    context = {
        "event": event,
        "following": finishing.next_stage(stage),
        "in_both": _named(in_both(event, {row.card.entry for row in table.rows if row.qualifies})),
        "standings": table,
        "tied": tie_at_the_cut(table),
        "qualifiers": qualifiers,
        "shown": drawing.what_a_draw_rests_on(stage),
        "byes": bracket_size(qualifiers) - qualifiers,
        "obstacle": finishing.why_not_finished(stage) or _rounds_to_come(event),
    }
    return render(request, "desk/qualifiers.html", context)


@require_POST
@desk_page
def undo_draw(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    with refusal_as_message(request):
        change = partial(drawing.undo_draw, event=event, actor=actor)
        return preview_or_do(request, event, actor, Step("Undo the draw?", change))
    return redirect("desk", event.slug)


@require_POST
@desk_page
def consolation(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    with refusal_as_message(request):
        opened = open_consolation(event=event, actor=actor)
        if opened.first_stage.is_drawn:
            return redirect("desk", opened.slug)
        messages.success(request, "Those who are out are ticked. Untick anyone who is not playing.")
        return redirect("check-in", opened.slug)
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
    change = partial(finishing.reopen_event, event=event, actor=actor)
    return preview_or_do(request, event, actor, Step("Reopen the event?", change))


@require_safe
@desk_page
def event_history(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    context = {"event": event, **history_page(request, event.club, event.id)}
    return render(request, "desk/history.html", context)


def _round_shown(request: HttpRequest, stage: Stage, names: dict[int, str]) -> dict[str, object]:
    rounds = round_progress(stage)
    shown = chosen_round(request, rounds, first_round_to_score(rounds))
    if shown is None:
        return {}
    tables = schedule.round_tables(stage, shown.number, names)
    places = schedule.whereabouts(stage, tables, names)
    return {
        "rounds": rounds,
        "round": shown,
        "next_round": next((later for later in rounds if later.number > shown.number), None),
        "tables": [table for table in tables if not table.is_bye],
        "sitting_out": [place.name for place in places if place.table is None],
    }


def _bracket_shown(stage: Stage, names: dict[int, str]) -> dict[str, object]:
    played = stage.fixtures.done().without_byes().order_by("-round", "-match_id")
    return {
        "tables": schedule.ready_tables(stage, names),
        "played": schedule.tables(played.in_full()[:PLAYED_MATCHES_SHOWN], names),
    }


def _next_step(event: Event, stage: Stage) -> dict[str, object]:
    shared = {
        "current": stage,
        "following": finishing.next_stage(stage),
        "just_drawn": can_undo_draw(stage),
        # Called by the template, and only where it offers a draw.
        "shown": lambda: drawing.what_a_draw_rests_on(stage),
        "in_both": _named(back_in_the_running(event)),
        "offers_consolation": can_open_consolation(event),
        "rounds_left": finishing.rounds_left(stage),
    }
    if obstacle := finishing.why_not_finished(stage):
        return shared | {"obstacle": obstacle}
    if obstacle := finishing.results_still_out(event):
        return shared | {"obstacle": obstacle, "is_behind": True}
    table = standings(stage)
    return shared | {"standings": table, "spread_warning": spread_warning(table)}


def _rounds_to_come(event: Event) -> str | None:
    return finishing.still_to_draw(event) if finishing.rounds_left(event.current_stage) else None


def _named(entries: list[Entry]) -> list[tuple[Entry, str]]:
    names = entry_names(entries[0].event, in_full=True) if entries else {}
    return [(entry, names[entry.id]) for entry in entries]
