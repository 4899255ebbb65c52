"""Starting an event, and its settings afterwards."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.events import setup
from tournaments.events.models import Event
from tournaments.events.plans import EventPlan
from tournaments.events.templates import TEMPLATES
from tournaments.prizes.keeping import carry_terms_over
from tournaments.web.access import club_page, desk_page
from tournaments.web.desk.event_form import EventForm
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import posted, render_form


@club_page
def new_event(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    start_from = request.GET.get("from", "")
    last_event = setup.latest_drawable_event(club) if start_from == "last" else None
    if last_event:
        plan = replace(EventPlan.of(last_event), date=club.today())
    else:
        plan = TEMPLATES.get(start_from, TEMPLATES["club-night"]).plan(club)
    form = EventForm(posted(request), plan=plan)
    if form.is_valid():
        with refusal_on(form):
            event = setup.create_event(club=club, actor=actor, plan=form.plan())
            if last_event:
                carry_terms_over(earlier=last_event, event=event, actor=actor)
            query = {"like": last_event.slug} if last_event else None
            return redirect(reverse("check-in", args=[event.slug], query=query))
    context = {"club": club, "form": form, "plan": plan}
    return render_form(request, "club/new_event.html", context)


@desk_page
def event_settings(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    form = EventForm(posted(request), plan=EventPlan.of(event))
    if form.is_valid():
        with refusal_on(form):
            setup.change_event(event=event, actor=actor, plan=form.plan())
            messages.success(request, "The settings are saved.")
            return redirect("desk", event.slug)
    context = {
        "event": event,
        "stage": event.current_stage,
        "form": form,
        "can_delete": setup.can_delete(event),
    }
    return render_form(request, "desk/settings.html", context)


@require_POST
@desk_page
def delete_event(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    with refusal_as_message(request):
        setup.delete_event(event=event, actor=actor)
        messages.success(request, f"{event.name} has been deleted.")
    return redirect("club-office", event.club_id)
