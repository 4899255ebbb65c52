"""When a club plays: its public events, and its seasons' usual nights."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, time, timedelta

from tournaments.clubs.models import Club
from tournaments.events.models import Event
from tournaments.seasons.models import Season

USUAL_NIGHT = "Club night"


@dataclass(frozen=True)
class Meeting:
    """The time is by the club's clock."""

    date: date
    time: time | None
    event: Event | None = None
    """None for a usual night that has not been set up yet."""

    @property
    def name(self) -> str:
        return self.event.name if self.event else USUAL_NIGHT


def meetings(club: Club, since: date) -> list[Meeting]:
    """Oldest first. A usual night gives way to any event on its date, and is never in the past."""
    today, events = club.today(), list(club.events.filter(date__gte=since))
    seasons = club.seasons.filter(ends_on__gte=today)
    usual = {night.date: night for season in seasons for night in _usual_nights(season, today)}
    set_up = [
        Meeting(event.date, event.starts_at or _usual_time(usual, event.date), event)
        for event in events
        if not event.is_private
    ]
    taken = {event.date for event in events}
    if club.notice_calls_off and club.notice_until:
        taken.add(club.notice_until)
    found = [*set_up, *(night for night in usual.values() if night.date not in taken)]
    return sorted(found, key=lambda each: (each.date, each.time or time.min))


def next_meeting(club: Club) -> Meeting | None:
    """Today's is next until its event is set up, when it is shown as under way."""
    today = club.today()
    later = (each for each in meetings(club, today) if each.date > today or each.event is None)
    return next(later, None)


def _usual_time(usual: dict[date, Meeting], day: date) -> time | None:
    return usual[day].time if day in usual else None


def _usual_nights(season: Season, since: date) -> Iterator[Meeting]:
    if season.meets_on is None:
        return
    start = max(season.starts_on, since)
    day = start + timedelta((season.meets_on - start.weekday()) % 7)
    while day <= season.ends_on:
        yield Meeting(day, season.meets_at)
        day += timedelta(weeks=1)
