"""Seasons that run side by side, such as Mondays and Thursdays. An event names its series."""

from datetime import date

from django.db.models import QuerySet

from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.clubs.names import listed, match_key
from tournaments.events.models import Event
from tournaments.events.setup.editing import amend_event

MAIN = ""


def series_names(club: Club) -> list[str]:
    """All but the main one."""
    return sorted(set(club.seasons.exclude(series=MAIN).values_list("series", flat=True)))


def named_series(club: Club, name: str | None) -> str | None:
    """As the club spells it."""
    if not name:
        return name
    names = series_names(club)
    for known in names:
        if match_key(known) == match_key(name):
            return known
    has = f"It has {listed(names)}." if names else "Start a season in that series first."
    raise Invalid(f"This club has no series called “{name}”. {has}", field="series")


def usual_series(club: Club, day: date) -> str:
    """That whose season meets on this day of the week, or else one with no usual night."""
    seasons = club.seasons.filter(starts_on__lte=day, ends_on__gte=day).order_by("series")
    meeting = [season for season in seasons if season.meets_on == day.weekday()]
    any_day = [season for season in seasons if season.meets_on is None or season.series == MAIN]
    return next((season.series for season in [*meeting, *any_day]), MAIN)


def move_to_series(events: QuerySet[Event], series: str, actor: Actor) -> None:
    for event in events.exclude(series=series).order_by("id"):
        amend_event(event=event, actor=actor, own_fields={"series": series})
