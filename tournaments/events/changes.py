"""How an event is changed: under its lock, and on the record."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games.models import new_version
from games.prepared import prepared
from games.refusals import Conflict
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.events.finishes import rewrite_finishes
from tournaments.events.models import Entry, Event, Slot


@contextmanager
def locked(event_id: int) -> Iterator[Event]:
    """One transaction with the event to itself. Read whatever you will change inside it.

    SQLite has no row locks, but there every transaction takes the write lock as it begins.
    Whatever is done to a finished event, its finishes follow, and so its season does too.
    """
    with transaction.atomic():
        event = next(iter(_take_lock(event_id)), None)
        if event is None:
            raise Conflict("That event has just been deleted.", code="deleted")
        was_finished = event.is_finished
        yield event
        if event.pk and (was_finished or event.is_finished):
            rewrite_finishes(event)


@prepared
def _take_lock(event_id: int) -> QuerySet[Event]:
    return Event.objects.select_for_update(no_key=True).filter(pk=event_id).order_by()


@contextmanager
def directing(event: Event, actor: Actor) -> Iterator[Event]:
    actor.must_direct(event.club_id)
    with locked(event.id) as current:
        yield current


def record(event: Event, actor: Actor, note: history.Note, *, wide: bool = True) -> None:
    history.write(note, actor=actor, club_id=event.club_id, event_id=event.id)
    announce(event, wide=wide)


def announce(event: Event, *, wide: bool = True) -> None:
    """Make the event's pages refresh. Unless it is ``wide``, players' own pages are spared."""
    event.version = new_version()
    if wide:
        event.wide_version = event.version
    event.save(update_fields=["version", "wide_version"] if wide else ["version"])


def announce_to_players(match_ids: Collection[int]) -> None:
    """Make the own pages of those in these matches refresh."""
    if match_ids:
        seated = Slot.objects.filter(fixture__in=match_ids).values("entry")
        announce_to_entries(seated)


def announce_to_entries(entry_ids: Iterable[Any]) -> None:
    Entry.objects.filter(pk__in=entry_ids).update(version=new_version())


def check_not_finished(event: Event) -> None:
    if event.is_finished:
        raise Conflict("This event is finished. Reopen it first.", code="event_finished")
