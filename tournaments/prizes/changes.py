"""How an event's money is changed: by its director, under its lock, and on the record."""

from collections.abc import Iterator
from contextlib import contextmanager

from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import directing, record
from tournaments.events.models import Event
from tournaments.prizes.models import Pool, Purse


@contextmanager
def keeping_the_book(event: Event, actor: Actor) -> Iterator[Purse]:
    with directing(event, actor) as event:
        purse, is_new = Purse.objects.get_or_create(event=event)
        purse.event = event
        if is_new:
            purse.pools.create(kind=Pool.Kind.MAIN, name="Main pool")
            purse.pools.create(kind=Pool.Kind.PLAYOFF, name="Playoffs", split=Pool.Split.BY_ROUND)
        yield purse


def note_in_book(purse: Purse, actor: Actor, note: Note) -> None:
    record(purse.event, actor, note, wide=False)


def purse_of(event: Event) -> Purse | None:
    return Purse.objects.filter(event=event).first()
