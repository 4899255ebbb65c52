"""One announcement at a time, for everyone in the room."""

from datetime import timedelta

from django.utils import timezone

from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.names import tidy
from tournaments.events.changes import directing, record
from tournaments.events.models import Event

USUAL_MINUTES, MOST_MINUTES = 15, 24 * 60


def announcement_in(event: Event) -> str:
    ends_at = event.announcement_ends_at
    return event.announcement if ends_at and ends_at > timezone.now() else ""


def announce(*, event: Event, actor: Actor, text: str, minutes: int = USUAL_MINUTES) -> None:
    with directing(event, actor) as event:
        if not tidy(text):
            raise Invalid("Type what you want to say.", field="text")
        for each in Event.objects.in_the_room_of(event):
            each.announcement = tidy(text)
            each.announcement_ends_at = timezone.now() + timedelta(minutes=minutes)
            _store(each, actor, Note(["Made an announcement"], after=[each.announcement]))


def take_down(*, event: Event, actor: Actor) -> None:
    with directing(event, actor) as event:
        for each in filter(announcement_in, Event.objects.in_the_room_of(event)):
            each.announcement, each.announcement_ends_at = "", None
            _store(each, actor, Note(["Took down the announcement"]))


def _store(event: Event, actor: Actor, note: Note) -> None:
    event.save(update_fields=["announcement", "announcement_ends_at"])
    record(event, actor, note)
