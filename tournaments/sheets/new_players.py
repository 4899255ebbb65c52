"""What a sheet does to the roster, unseen until the import is whole."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from operator import attrgetter

from django.db import IntegrityError, connection

from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club
from tournaments.clubs.models import Alias, Club, Player
from tournaments.clubs.receipts import storing
from tournaments.events.changes import locked
from tournaments.sheets.annexes import Annexe, annexe_of, in_steps
from tournaments.sheets.details import READERS
from tournaments.sheets.matching import Matches, check_still_true
from tournaments.sheets.progress import Progress


@contextmanager
def annexe_with_new_players(club: Club, matches: Matches, progress: Progress) -> Iterator[Annexe]:
    with annexe_of(club) as annexe:
        for players in in_steps(matches.new_players):
            for player in players:
                player.club_id = annexe.club.id
            with annexe.step():
                Player.objects.bulk_create(players)
            progress.add(len(players))
        try:
            yield annexe
        except IntegrityError:
            # A player whom the sheet names may have been merged away.
            check_still_true(club, matches)
            raise


@contextmanager
def revealing(
    annexe: Annexe, club: Club, actor: Actor, matches: Matches, event_ids: Iterable[int] = ()
) -> Iterator[Club]:
    """The one transaction that makes an import count. What it leaves in the annexe is deleted.

    It holds the locks of the club, and of the events given.
    """
    version_checked = Club.objects.filter(pk=club.pk).values_list("version", flat=True).first()
    check_still_true(club, matches)
    with storing(), ExitStack() as locks:
        for event_id in sorted(event_ids):
            locks.enter_context(locked(event_id))
        locked_club = locks.enter_context(directing_club(club.id, actor))
        annexe.claim()
        if locked_club.version != version_checked:
            check_still_true(club, matches)
        annexe.club.players.update(club=club)
        Alias.objects.bulk_create(matches.aliases)
        yield locked_club
    for player in matches.new_players:
        player.club_id = club.id


def save_details(players: Iterable[Player]) -> None:
    """In plain SQL: these all change at one moment, and saving models would take many seconds."""
    details = ("member_number", *READERS)
    changes = ", ".join(f"{column} = %s" for column in details)
    update = f"UPDATE {Player._meta.db_table} SET {changes} WHERE id = %s"
    with connection.cursor() as cursor:
        cursor.executemany(update, list(map(attrgetter(*details, "id"), players)))
