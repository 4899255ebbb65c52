"""Starting an event, and its settings afterwards."""

from dataclasses import replace
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.models import new_version
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.events.models import Event
from tournaments.events.play.forethought import plan_and_store
from tournaments.events.setup import editing
from tournaments.events.setup.earlier_events import earlier_events
from tournaments.events.setup.plans import EventPlan
from tournaments.events.setup.presets import PRESETS
from tournaments.idempotency import plans_before_storing
from tournaments.prizes.setting_up import create_event_like
from tournaments.signups import event_changes
from tournaments.web.access import club_page, desk_page
from tournaments.web.desk.confirming import Step, preview_or_do
from tournaments.web.desk.event_form import EventForm
from tournaments.web.desk.room_form import RoomForm
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import posted, render_form


@club_page
def new_event(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    """The page's address names its draft, so that going back to it changes the event it made."""
    draft = request.GET.get("draft") or new_version()
    made = _made_from(request, club, draft)
    if made and made.first_stage.is_drawn:
        return redirect("event-settings", made.slug)
    last_event = _started_from(request, club)
    plan = EventPlan.of(made) if made else _first_plan(request, club, last_event)
    form = EventForm(posted(request), club=club, plan=plan, is_new=not made)
    if form.is_valid():
        with refusal_on(form):
            event = _save_draft(made, club, actor, form.plan(), last_event)
            request.session["draft"] = [draft, event.id]
            return redirect("check-in", event.slug)
    context = {"club": club, "form": form, "plan": plan, "draft": draft}
    return render_form(request, "club/new_event.html", context)


@desk_page
@plans_before_storing
def event_settings(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    form = EventForm(posted(request), club=event.club, plan=EventPlan.of(event))
    if form.is_valid():
        with refusal_on(form):
            change = partial(event_changes.change_event, event=event, actor=actor, plan=form.plan())
            if "confirmed" in request.POST or editing.moves_anyone(event, form.plan()):
                step = Step("Change the settings?", change, RoomForm(request, event.current_stage))
                return preview_or_do(request, event, actor, step)
            plan_and_store(change)
            messages.success(request, "The settings are saved.")
            return redirect("desk", event.slug)
    context = {
        "event": event,
        "stage": event.current_stage,
        "form": form,
        "can_delete": editing.can_delete(event),
    }
    return render_form(request, "desk/settings.html", context)


@require_POST
@desk_page
def delete_event(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    with refusal_as_message(request):
        event_changes.delete_event(event=event, actor=actor)
        messages.success(request, f"{event.name} has been deleted.")
        return redirect("club-office", event.club_id)
    return redirect("event-settings", event.slug)


def _made_from(request: HttpRequest, club: Club, draft: str) -> Event | None:
    latest_draft, event_id = request.session.get("draft", ["", 0])
    return club.events.filter(pk=event_id).first() if draft == latest_draft else None


def _started_from(request: HttpRequest, club: Club) -> Event | None:
    slug = request.GET.get("like")
    return next((each for each in earlier_events(club) if each.slug == slug), None)


def _first_plan(request: HttpRequest, club: Club, last_event: Event | None) -> EventPlan:
    if last_event:
        return replace(EventPlan.of(last_event), date=club.today())
    return PRESETS.get(request.GET.get("from", ""), PRESETS["club-night"]).plan(club)


def _save_draft(
    made: Event | None, club: Club, actor: Actor, plan: EventPlan, last_event: Event | None
) -> Event:
    if made:
        event_changes.change_event(event=made, actor=actor, plan=plan)
        return made
    if last_event:
        return create_event_like(earlier=last_event, actor=actor, plan=plan)
    return editing.create_event(club=club, actor=actor, plan=plan)
