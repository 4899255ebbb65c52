"""Noting that a page has shown the room its draw."""

from functools import partial

from django.http import HttpRequest

from tournaments.events.models import Stage
from tournaments.events.play.room import note_seen
from tournaments.moments import after_reading


def shows_the_draw(request: HttpRequest, stage: Stage) -> None:
    if stage.is_drawn and stage.seen_at is None:
        after_reading(request, partial(note_seen, stage))
