"""A club's dates, as a feed that a calendar program follows."""

from datetime import UTC, date, datetime, timedelta
from urllib.parse import urlsplit

import icalendar
from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from tournaments.clubs.models import Club
from tournaments.clubs.names import tidy
from tournaments.events.models import Event
from tournaments.seasons.diary import Meeting, meetings

KEPT_AFTERWARDS = timedelta(days=365)
USUAL_LENGTH = timedelta(hours=3)


def calendar_of(club: Club) -> bytes:
    calendar = _empty_calendar()
    calendar.add("x-wr-calname", icalendar.vText(tidy(club.name)))
    for meeting in meetings(club, since=club.today() - KEPT_AFTERWARDS):
        calendar.add_component(_entry(club, meeting, settings.SITE_URL))
    if not calendar.subcomponents:
        # RFC 5545 wants a component of some kind, and this one shows nothing.
        calendar.add_component(icalendar.Timezone.from_tzid("UTC"))
    return bytes(calendar.to_ical())


def calendar_with(event: Event, site: str) -> bytes:
    """One event to add. ``site`` is this site's address, which a laptop has no setting for."""
    calendar = _empty_calendar()
    calendar.add_component(_entry(event.club, Meeting(event.date, event.starts_at, event), site))
    return bytes(calendar.to_ical())


def _empty_calendar() -> icalendar.Calendar:
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Skunkline//EN")
    return calendar


def _entry(club: Club, meeting: Meeting, site: str) -> icalendar.Event:
    event, entry = meeting.event, icalendar.Event()
    name = f"event-{event.id}" if event else f"club-{club.id}-{meeting.date}"
    path = reverse("event", args=[event.slug]) if event else reverse("club-home", args=[club.id])
    entry.add("uid", f"{name}@{urlsplit(site).hostname}")
    entry.add("dtstamp", timezone.now())
    entry.add("summary", tidy(f"{meeting.name} ({club.name})"))
    entry.add("url", site + path)
    if place := (event and event.venue) or club.address:
        entry.add("location", place)
    if event and event.about:
        entry.add("description", event.about)
    entry.add("dtstart", _start(club, meeting))
    entry.add("duration", timedelta(days=1) if meeting.time is None else USUAL_LENGTH)
    return entry


def _start(club: Club, meeting: Meeting) -> date | datetime:
    # The last day that Python knows may have no time in UTC.
    if meeting.time is None or meeting.date == date.max:
        return meeting.date
    return datetime.combine(meeting.date, meeting.time, club.zone).astimezone(UTC)
