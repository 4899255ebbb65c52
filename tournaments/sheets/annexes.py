"""Where an import is stored, a little at a time, until all of it can be shown at once.

An annexe is a club that no list includes and nobody belongs to. An import's new players and its
events, which are private there, are moved from it to the real club in one short transaction.
"""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from time import monotonic, sleep
from typing import Any, TypeVar

from django.db import Error, connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Match, new_version
from games.refusals import Conflict
from tournaments.clubs.models import Club
from tournaments.events.models import Entry
from tournaments.events.rows import in_batches

ROWS_IN_A_STEP = 100
SECONDS_BETWEEN_PAUSES = 0.1
"""Short, since the saves in one event go in turn, and each may have to wait for a pause."""
PAUSE_SECONDS = 0.12
"""SQLite keeps no queue: a writer who is waiting for its lock looks again every 100 ms."""
ABANDONED_AFTER = timedelta(minutes=10)
YOUNG_OBJECTS = 1

Row = TypeVar("Row")


class Annexe:
    def __init__(self, club: Club) -> None:
        self.club = club
        self.seconds_locked = 0.0

    @contextmanager
    def step(self) -> Iterator[None]:
        """One short transaction, after which any score that is waiting gets its turn."""
        with transaction.atomic():
            began = monotonic()
            self.claim()
            yield
        self.seconds_locked += monotonic() - began
        # Rows that point at each other are freed only by the collector, which comes too seldom.
        gc.collect(YOUNG_OBJECTS)
        if self.seconds_locked > SECONDS_BETWEEN_PAUSES and connection.vendor == "sqlite":
            self.seconds_locked = 0
            sleep(PAUSE_SECONDS)

    def claim(self) -> None:
        """Refuses if it has been given up for dead, or a backup has put back less of it."""
        as_left = Club.with_annexes.filter(pk=self.club.pk, version=self.club.version)
        self.club.version = new_version()
        if not as_left.update(version=self.club.version, annexe_used_at=timezone.now()):
            detail = "The import was interrupted, so nothing was imported. Send the sheet again."
            raise Conflict(detail, code="interrupted")

    def discard(self) -> None:
        self._delete(Match.objects.filter(fixture__stage__event__club=self.club))
        self._delete(Entry.objects.filter(event__club=self.club))
        self._delete(self.club.events.all())
        self._delete(self.club.players.all())
        with self.step():
            self.club.delete()

    def _delete(self, rows: QuerySet[Any]) -> None:
        for ids in in_steps(list(rows.values_list("pk", flat=True))):
            with self.step():
                rows.model.objects.filter(pk__in=ids).delete()


@contextmanager
def annexe_of(club: Club) -> Iterator[Annexe]:
    """Whatever the block leaves there is deleted, whether or not it fails."""
    made = Club.with_annexes.create(name=club.name, annexe_of=club, annexe_used_at=timezone.now())
    left_over = Club.with_annexes.filter(pk=made.pk, annexe_of=club)
    try:
        yield Annexe(made)
    except Exception:
        _discard(left_over)
        raise
    _discard(left_over)


def discard_abandoned_annexes() -> None:
    """Those of imports whose process was killed, or that were under way as a backup was made."""
    _discard(Club.with_annexes.filter(annexe_used_at__lt=timezone.now() - ABANDONED_AFTER))


def in_steps(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    return in_batches(rows, ROWS_IN_A_STEP)


def _discard(annexes: QuerySet[Club]) -> None:
    # Whatever is left stays unseen, and is found again later.
    with suppress(Error, Conflict):
        for club in annexes:
            Annexe(club).discard()
