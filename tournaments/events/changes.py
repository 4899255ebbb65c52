"""How an event is changed: under its lock, and on the record."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.db.models import BigIntegerField, QuerySet, Subquery
from django.db.models.functions import Coalesce

from games.models import new_version
from games.prepared import prepared
from games.refusals import Conflict
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.events.models import Entry, Event, Slot
from tournaments.events.rows import AT_A_TIME
from tournaments.events.standings.final_places import store_final_places


@contextmanager
def locked(event_id: int, *, even_if_elsewhere: bool = False) -> Iterator[Event]:
    """One transaction with the event to itself. Read whatever you will change inside it.

    SQLite has no row locks, but there every transaction takes the write lock as it begins.
    Whatever is done to a finished event, its finishes follow, and so its season does too.
    """
    with transaction.atomic():
        event = _take_lock(event_id)
        if event.kept_elsewhere and not even_if_elsewhere:
            raise Conflict(
                f"This event is kept {event.kept_elsewhere}, so it can be changed only there.",
                code="kept_elsewhere",
            )
        was_finished = event.is_finished
        yield event
        if event.pk and was_finished:
            # A service inside the block has its own copy of the event, and may have reopened it.
            stored = Event.objects.filter(pk=event_id).values_list("finished_at", flat=True)
            event.finished_at = stored.first()
        if event.pk and (was_finished or event.is_finished):
            store_final_places(event)


def _take_lock(event_id: int) -> Event:
    """A consolation shares players and tables with its main event, and so shares its lock."""
    found = _lock_the_main_event(event_id)
    if found and found[0].id != event_id:
        found = list(Event.objects.select_for_update(no_key=True).filter(pk=event_id))
    if not found:
        raise Conflict("That event has just been deleted.", code="deleted")
    return found[0]


@prepared
def _lock_the_main_event(event_id: int) -> QuerySet[Event]:
    asked_for = Event.objects.filter(pk=event_id).order_by()
    main = asked_for.values(main=Coalesce("consolation_of", "pk", output_field=BigIntegerField()))
    return Event.objects.select_for_update(no_key=True).filter(pk=Subquery(main)).order_by()


@contextmanager
def directing(event: Event, actor: Actor) -> Iterator[Event]:
    actor.must_direct(event.club_id)
    with locked(event.id) as current:
        yield current


def record(event: Event, actor: Actor, note: history.Note, *, wide: bool = True) -> None:
    history.write(note, actor=actor, club_id=event.club_id, event_id=event.id)
    mark_event_changed(event, wide=wide)


def mark_event_changed(event: Event, *, wide: bool = True) -> None:
    """Make the event's pages refresh. Unless it is ``wide``, players' own pages are spared."""
    event.version = new_version()
    if wide:
        event.wide_version = event.version
    event.save(update_fields=["version", "wide_version"] if wide else ["version"])
    if wide and event.consolation_of_id:
        # Its players' pages in the main event say whether they have a place in it.
        Event.objects.filter(pk=event.consolation_of_id).update(wide_version=event.version)


def mark_matches_changed(match_ids: Collection[int]) -> None:
    """Make the own pages of those in these matches refresh."""
    ids = list(match_ids)
    for start in range(0, len(ids), AT_A_TIME):
        seated = Slot.objects.filter(fixture__in=ids[start : start + AT_A_TIME])
        mark_entries_changed(seated.values("entry"))


def mark_entries_changed(entry_ids: Iterable[Any]) -> None:
    Entry.objects.filter(pk__in=entry_ids).update(version=new_version())


def check_not_finished(event: Event) -> None:
    if event.is_finished:
        raise Conflict("This event is finished. Reopen it first.", code="event_finished")
