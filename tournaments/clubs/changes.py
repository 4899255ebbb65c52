"""How a club and its roster are changed: under a lock, and on the record."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.models import new_version
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club


@contextmanager
def directing_club(club_id: int, actor: Actor) -> Iterator[Club]:
    actor.must_direct(club_id)
    with transaction.atomic():
        # A weaker lock than FOR UPDATE, so that events can still write history meanwhile.
        yield Club.objects.select_for_update(no_key=True).get(pk=club_id)


def record_in_club(club: Club, actor: Actor, note: history.Note) -> None:
    history.write(note, actor=actor, club_id=club.id)
    club.version = new_version()
    club.save(update_fields=["version"])
