"""An event before its day: what it is, on a page, on paper and in a calendar."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from tournaments.events.models import Event
from tournaments.hall.timetable import has_a_timetable, timetable_of
from tournaments.publishing.calendars import calendar_with
from tournaments.signups.flyer import flyer_of
from tournaments.web.access import event_page
from tournaments.web.addresses import lasting_url
from tournaments.web.live import live, public_results, render_shared


def flyer_context(event: Event) -> dict[str, object]:
    timetable = timetable_of(event) if has_a_timetable(event) else None
    return {"flyer": flyer_of(event), "timetable": timetable}


@require_safe
@event_page
@live(public_results)
def about(request: HttpRequest, event: Event) -> HttpResponse:
    return render_shared(request, event, "public/about.html", lambda: flyer_context(event))


@require_safe
@event_page
def flyer(request: HttpRequest, event: Event) -> HttpResponse:
    context = {
        "event": event,
        "printout": {"title": "Flyer"},
        "url": lasting_url(request, reverse("event", args=[event.slug])),
        "is_hosted": bool(settings.SITE_URL),
        **flyer_context(event),
    }
    return render(request, "paper/flyer.html", context)


@require_safe
@event_page
def calendar(request: HttpRequest, event: Event) -> HttpResponse:
    site = settings.SITE_URL or request.build_absolute_uri("/").rstrip("/")
    response = HttpResponse(calendar_with(event, site), "text/calendar; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, f"{event.slug}.ics"))
    return response
