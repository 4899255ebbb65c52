"""Adding a sheet's new players to the roster, unseen until the import is whole."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError

from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club
from tournaments.clubs.models import Club, Player
from tournaments.clubs.receipts import storing
from tournaments.sheets.annexes import Annexe, annexe_of, in_steps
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
def revealing(annexe: Annexe, club: Club, actor: Actor, matches: Matches) -> Iterator[Club]:
    """The one transaction that makes an import count. Move all else out of the annexe inside it."""
    version_checked = Club.objects.filter(pk=club.pk).values_list("version", flat=True).first()
    check_still_true(club, matches)
    with storing(), directing_club(club.id, actor) as locked_club:
        annexe.claim()
        if locked_club.version != version_checked:
            check_still_true(club, matches)
        annexe.club.players.update(club=club)
        yield locked_club
        annexe.club.delete()
    for player in matches.new_players:
        player.club_id = club.id
