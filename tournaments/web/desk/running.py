"""The buttons that move an event along."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from tournaments.clubs.actors import Actor
from tournaments.draws.brackets import bracket_size
from tournaments.events.models import Event
from tournaments.events.play import drawing, finishing
from tournaments.events.play.forethought import plan_and_store
from tournaments.events.play.qualifying import tie_at_the_cut
from tournaments.events.setup.consolation import (
    in_both,
    open_consolation,
)
from tournaments.events.standings.table import standings
from tournaments.idempotency import plans_before_storing
from tournaments.web.access import desk_page
from tournaments.web.desk.confirming import Step, preview_or_do
from tournaments.web.desk.tables import named_in_full
from tournaments.web.errors import refusal_as_message
from tournaments.web.history import history_page


@require_http_methods(["GET", "HEAD", "POST"])
@desk_page
@plans_before_storing
def draw_next(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    """The page shows who qualifies, before the button draws them."""
    stage = event.current_stage
    if request.method == "POST":
        with refusal_as_message(request):
            shown = request.POST.get("shown") or drawing.what_a_draw_rests_on(stage)
            redo = "redo" in request.POST
            plan_and_store(
                partial(drawing.draw_as_shown, event=event, actor=actor, redo=redo, shown=shown)
            )
            return redirect("desk", event.slug)
        shows_qualifiers = "qualifiers" in request.POST and stage.following
        return redirect("draw" if shows_qualifiers else "desk", event.slug)
    table = standings(stage)
    qualifiers = sum(row.qualifies for row in table.rows)
    context = {
        "event": event,
        "following": finishing.next_stage(stage),
        "in_both": named_in_full(
            in_both(event, {row.card.entry for row in table.rows if row.qualifies})
        ),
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
        messages.success(
            request, "Those who are out are checked in. Tap anyone who is not playing."
        )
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


def _rounds_to_come(event: Event) -> str | None:
    return finishing.still_to_draw(event) if finishing.rounds_left(event.current_stage) else None
