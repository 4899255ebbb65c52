"""What every live page of an event shows of the room."""

from math import ceil
from typing import Any

from django import template
from django.utils import timezone

from tournaments.events.models import Event
from tournaments.hall.announcements import announcement_in
from tournaments.hall.clock import clock_of, rounds_to_time
from tournaments.hall.models import TimedRound

register = template.Library()


@register.inclusion_tag("hall/news.html")
def room_news(event: Event) -> dict[str, Any]:
    """It makes no query in an event that has no clock and no announcement."""
    return {"event": event, "announcement": announcement_in(event), "clock": clock_to_show(event)}


def clock_to_show(event: Event) -> TimedRound | None:
    clock = clock_of(event.current_stage) if event.round_minutes else None
    if clock is None or clock.is_put_away or clock.number not in rounds_to_time(clock.stage):
        return None
    return None if clock.shown_until and clock.shown_until < timezone.now() else clock


@register.filter
def time_left(clock: TimedRound) -> str:
    """On one that is paused."""
    minutes, seconds = divmod(ceil(clock.left_at(timezone.now()).total_seconds()), 60)
    return f"{minutes}:{seconds:02}"
