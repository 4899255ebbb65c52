"""The events that tonight's might be started from."""

from collections import Counter

from tournaments.clubs.models import Club
from tournaments.events.models import Event
from tournaments.events.setup.plans import formats_on_offer

MOST_LOOKED_AT = 20


def earlier_events(club: Club) -> list[Event]:
    """Latest first. An import has no settings worth copying, and a consolation is not its own."""
    events = club.events.filter(consolation_of=None, date__lte=club.today())
    drawable = events.filter(stages__number=1, stages__format__in=formats_on_offer())
    return list(drawable.prefetch_related("stages")[:MOST_LOOKED_AT])


def usual_night(events: list[Event], weekday: int) -> Event | None:
    """The latest of the kind that is played most, and on this weekday if the club has several.

    One that has been played only once must count for the season to be called usual.
    """
    times_played = Counter(map(_kind, events))

    def how_usual(event: Event) -> tuple[bool, int, bool]:
        times = times_played[_kind(event)]
        return times > 1 and event.date.weekday() == weekday, times, event.in_season

    regular = [each for each in events if each.in_season or times_played[_kind(each)] > 1]
    return max(regular, key=how_usual, default=None)


def _kind(event: Event) -> tuple[object, ...]:
    stages = tuple((stage.format, stage.rules.variant.name) for stage in event.stages.all())
    return stages, event.date.weekday(), event.series, event.in_season
