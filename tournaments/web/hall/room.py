"""The director's page for the room, and its buttons, some of which the desk has too."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH
from tournaments.events.entries.names import names_to_show
from tournaments.events.models import Event
from tournaments.events.models.event import LONGEST_ROUND
from tournaments.hall import announcements, breaks, calls, clock
from tournaments.hall.slow_tables import slow_tables
from tournaments.hall.timetable import has_a_timetable, rounds_a_break_can_follow, timetable_of
from tournaments.web.access import desk_page, scoring_page
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import cleaned, posted_id, render_form
from tournaments.web.live import live, results_for_staff

DOUBLE_CLICK = timedelta(seconds=2)
SHOWN_FOR = [
    (5, "5 minutes"),
    (15, "15 minutes"),
    (60, "An hour"),
    (12 * 60, "The rest of the day"),
]


class AnnouncementForm(forms.Form):
    text = forms.CharField(label="Tell the TV and every phone", max_length=LINE_LENGTH)
    minutes = forms.TypedChoiceField(
        label="For", choices=SHOWN_FOR, coerce=int, initial=announcements.USUAL_MINUTES
    )


class BreakForm(forms.Form):
    prefix = "break"
    name = forms.CharField(label="Called", max_length=NAME_LENGTH, initial="Lunch")
    after_round = forms.IntegerField(min_value=1, max_value=10_000)
    minutes = forms.IntegerField(min_value=1, max_value=breaks.LONGEST_BREAK, initial=30)


class ClockForm(forms.Form):
    action = forms.ChoiceField(choices=[(each, each) for each in ("add", *clock.PLAIN_ACTIONS)])
    round = forms.IntegerField(min_value=1, max_value=10_000)
    minutes = forms.IntegerField(required=False, min_value=-LONGEST_ROUND, max_value=LONGEST_ROUND)


def room_context(event: Event) -> dict[str, Any]:
    """What the desk shows of it. For a club night that is only any call or announcement."""
    shown = {
        "calls": calls.calls_waiting(event),
        "announcement": announcements.announcement_in(event),
    }
    if not has_a_timetable(event):
        return shown
    stage = event.current_stage
    return shown | {
        "clock": clock.clock_of(stage),
        "round_to_start": event.round_minutes and clock.next_round_to_time(stage),
        "timetable": timetable_of(event),
        "slow_tables": slow_tables(stage, names_to_show(event)),
    }


@desk_page
@live(results_for_staff)
def room(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    form = AnnouncementForm(request.POST if "text" in request.POST else None)
    break_form = BreakForm(request.POST if "break-name" in request.POST else None)
    for each, service in ((form, announcements.announce), (break_form, breaks.set_break)):
        if each.is_valid():
            with refusal_on(each):
                service(event=event, actor=actor, **each.cleaned_data)
                return redirect("room", event.slug)
    context = {
        "event": event,
        "directs": True,
        "form": form,
        "break_form": break_form,
        "breaks": event.breaks.all(),
        "takes_breaks": not event.is_finished and rounds_a_break_can_follow(event),
        "rounds_to_time": clock.rounds_to_time(event.current_stage),
        **room_context(event),
    }
    context.setdefault("timetable", timetable_of(event))
    return render_form(request, "hall/room.html", context)


@require_POST
@scoring_page
def work_the_clock(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    with refusal_as_message(request):
        asked = cleaned(ClockForm(request.POST))
        minutes = asked["minutes"] or 1
        if asked["action"] == "start":
            _refuse_a_double_click(event, asked["round"])
        clock.act(
            event=event, actor=actor, action=asked["action"], number=asked["round"], minutes=minutes
        )
    return redirect("room" if request.POST.get("page") == "room" else "desk", event.slug)


@require_POST
@desk_page
def take_down(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    announcements.take_down(event=event, actor=actor)
    return redirect("room", event.slug)


@require_POST
@desk_page
def remove_break(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    after_round = min(posted_id(request, "after_round"), 10_000)
    breaks.remove_break(event=event, actor=actor, after_round=after_round)
    return redirect("room", event.slug)


@require_POST
@scoring_page
def answer_call(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    call_id = posted_id(request, "call")
    waiting = next((each for each in calls.calls_waiting(event) if each.call.id == call_id), None)
    calls.answer_call(event=event, actor=actor, call_id=call_id)
    if waiting is None:
        messages.info(request, "That call had already been answered, or taken back.")
    elif request.POST.get("then") == "judge" and waiting.game_to_judge:
        call = waiting.call
        return redirect("judge", call.event.slug, call.match_id, waiting.game_to_judge)
    else:
        where = f" at table {waiting.call.table}" if waiting.call.table else ""
        messages.info(request, f"{waiting.name}{where} has been told that you are on the way.")
    return redirect("desk", event.slug)


def _refuse_a_double_click(event: Event, number: int) -> None:
    """The next round's button appears just where this one's was."""
    running = clock.clock_of(event.current_stage)
    if running and running.number < number and timezone.now() - running.started_at < DOUBLE_CLICK:
        raise Conflict(f"{running.title} has only just started, so it goes on.")
