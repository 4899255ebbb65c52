"""A club's dates, or a team's, as a feed that a calendar program follows."""

from datetime import UTC, date, datetime, timedelta
from urllib.parse import urlsplit

import icalendar
from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from tournaments.clubs.models import Club
from tournaments.clubs.names import tidy
from tournaments.events.models import Event
from tournaments.leagues.book import LeagueBook
from tournaments.leagues.models import LeagueFixture, Team
from tournaments.leagues.wording import score_in_words
from tournaments.seasons.diary import Meeting, meetings

KEPT_AFTERWARDS = timedelta(days=365)
USUAL_LENGTH = timedelta(hours=3)


def calendar_of(club: Club) -> bytes:
    nights = meetings(club, since=club.today() - KEPT_AFTERWARDS)
    return _feed(club.name, [_entry(club, meeting, settings.SITE_URL) for meeting in nights])


def calendar_of_team(book: LeagueBook, team: Team, site: str) -> bytes:
    """A match that is void, or has no date, drops out of it."""
    dated = [each for each in book.fixtures_of(team) if each.date and not each.is_void]
    return _feed(f"{team.name} ({book.league.name})", [_match(each, site) for each in dated])


def _feed(name: str, entries: list[icalendar.Event]) -> bytes:
    calendar = _empty_calendar()
    calendar.add("x-wr-calname", icalendar.vText(tidy(name)))
    for entry in entries:
        calendar.add_component(entry)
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
    event = meeting.event
    name = f"event-{event.id}" if event else f"club-{club.id}-{meeting.date}"
    path = reverse("event", args=[event.slug]) if event else reverse("club-home", args=[club.id])
    entry = _named_entry(name, f"{meeting.name} ({club.name})", site, path)
    if place := (event and event.venue) or club.address:
        entry.add("location", place)
    if event and event.about:
        entry.add("description", event.about)
    return _timed(entry, club, meeting)


def _match(fixture: LeagueFixture, site: str) -> icalendar.Event:
    league, score = fixture.league, fixture.score
    path = reverse("league-fixture", args=[league.slug, fixture.id])
    summary = f"{fixture.title} ({fixture.cup.name if fixture.cup else league.name})"
    entry = _named_entry(f"fixture-{fixture.id}", summary, site, path)
    if fixture.home:
        entry.add("location", fixture.home.venue or fixture.home.name)
    if score:
        entry.add("description", score_in_words(fixture, score))
    return _timed(entry, league.club, Meeting(fixture.order[0], league.starts_at, None))


def _named_entry(name: str, summary: str, site: str, path: str) -> icalendar.Event:
    entry = icalendar.Event()
    entry.add("uid", f"{name}@{urlsplit(site).hostname}")
    entry.add("dtstamp", timezone.now())
    entry.add("summary", tidy(summary))
    entry.add("url", site + path)
    return entry


def _timed(entry: icalendar.Event, club: Club, meeting: Meeting) -> icalendar.Event:
    entry.add("dtstart", _start(club, meeting))
    entry.add("duration", timedelta(days=1) if meeting.time is None else USUAL_LENGTH)
    return entry


def _start(club: Club, meeting: Meeting) -> date | datetime:
    # The last day that Python knows may have no time in UTC.
    if meeting.time is None or meeting.date == date.max:
        return meeting.date
    return datetime.combine(meeting.date, meeting.time, club.zone).astimezone(UTC)
