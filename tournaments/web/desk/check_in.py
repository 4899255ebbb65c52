"""Check-in: who is here and who has paid, before the draw and after it."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.events.entries.latecomers import has_room_for_a_latecomer, who_can_come_back
from tournaments.events.models import Event
from tournaments.events.play import drawing
from tournaments.events.play.stage_draws import why_fewer_sections
from tournaments.events.setup.plans import EventPlan
from tournaments.prizes import door
from tournaments.prizes.book import prize_book
from tournaments.prizes.takings import takings_of
from tournaments.signups.arriving import note_arrivals
from tournaments.signups.overview import held_ahead
from tournaments.signups.places import list_of
from tournaments.web.access import desk_page
from tournaments.web.desk.arrivals import Arrival, Awaited, arrivals, field_by_name, with_sign_ups
from tournaments.web.desk.check_in_taps import TapForm
from tournaments.web.desk.mishaps import steps_on_offer
from tournaments.web.desk.pairs import PairsForm, make_pairs
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import cleaned, posted, render_form
from tournaments.web.live import is_refresh, live, results_for_staff


@desk_page
@live(results_for_staff)
def check_in(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    is_in_pairs = event.first_stage.rules.variant.is_in_pairs
    pairs = PairsForm(posted(request), event=event) if is_in_pairs else None
    if request.method == "POST":
        if pairs is None or ("step" in request.POST and not pairs.has_changed()):
            return _go_on(request, event, actor)
        if pairs.is_valid():
            with refusal_on(pairs):
                make_pairs(request, event, actor, pairs)
                return redirect("check-in", event.slug)
    context = {"event": event, "in_pairs": is_in_pairs, "form": pairs, **_the_list(event)}
    if not (context["is_before_the_draw"] or event.is_finished or is_refresh(request)):
        context |= {"has_mishaps": True, "field": field_by_name(event), **steps_on_offer(event)}
    return render_form(request, "desk/check_in.html", context)


@require_POST
@desk_page
def check_in_together(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    who = request.POST.get("who", "")
    with refusal_as_message(request):
        if who == "nobody":
            door.take_out_the_unpaid(event=event, actor=actor)
        else:
            door.check_in_together(event=event, actor=actor, who=who)
            note_arrivals(event=event, actor=actor)
    return redirect("check-in", event.slug)


def _go_on(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    """A browser with no script also sends any name that was left in the box."""
    step = request.POST.get("step")
    with refusal_as_message(request):
        if names := cleaned(TapForm(request.POST))["name"]:
            door.check_in_by_name(event=event, actor=actor, names=names)
            note_arrivals(event=event, actor=actor)
        if step in ("fixed-seats", "totals"):
            return redirect(step, event.slug)
        if step == "draw":
            _draw_unless_begun(request, event, actor)
            return redirect("desk", event.slug)
    return redirect("check-in", event.slug)


def _draw_unless_begun(request: HttpRequest, event: Event, actor: Actor) -> None:
    if not event.current_stage.has_begun:
        stage = drawing.draw(event=event, actor=actor)
        if reason := why_fewer_sections(stage):
            messages.warning(request, f"{reason}.")


def _the_list(event: Event) -> dict[str, Any]:
    book, stage = prize_book(event), event.current_stage
    is_open = not event.is_finished and has_room_for_a_latecomer(stage)
    takes_names = is_open and not stage.rules.variant.is_in_pairs
    charges = [each for each in book.accounts.charges if each.pool or each.cents]
    listed = arrivals(book, charges, with_absent=takes_names)
    is_before_the_draw = not (stage.is_drawn or event.is_finished)
    return {
        "stage": stage,
        "book": book,
        "charges": charges,
        "takings": takings_of(book),
        "arrivals": listed,
        "head_count": sum(each.is_here for each in listed),
        "takes_names": takes_names,
        "is_before_the_draw": is_before_the_draw,
        "can_come_back": () if event.is_finished else who_can_come_back(stage),
        **(_before_the_draw(event, listed) if is_before_the_draw else {}),
        **(_signed_up(event, listed, is_open) if list_of(event) else {}),
    }


def _signed_up(event: Event, listed: list[Arrival], is_open: bool) -> dict[str, Any]:
    rows = with_sign_ups(event, listed, has_room=is_open)
    awaited = [each.found for each in rows if isinstance(each, Awaited)]
    return {
        "arrivals": rows,
        "expected": [found.signup for found in awaited if found.is_expected],
        "waiting": sum(found.signup.is_waiting for found in awaited),
        "alone": [found.people[0].name for found in awaited if not found.signup.partner],
        "held_ahead": held_ahead(event),
    }


def _before_the_draw(event: Event, listed: list[Arrival]) -> dict[str, Any]:
    count = sum(each.is_here for each in listed)
    context: dict[str, Any] = {"last_time": len(door.groups_to_check_in(event)["last-time"])}
    if count > 1:
        context["length"] = EventPlan.of(event).length_in_words(count)
        context["fewer_sections"] = why_fewer_sections(event.current_stage)
    return context
