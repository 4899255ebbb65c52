"""What the site's commands share: a database that is ready, a club, and plain refusals."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from games.refusals import Refusal
from tournaments.backups.upgrading import prepare_database
from tournaments.clubs.founding import found_club
from tournaments.clubs.models import Club
from tournaments.clubs.names import listed, match_key

UNNAMED_CLUB = "Cribbage Club"
DAMAGE_HINT = "\nIf it is damaged, run `skunkline restore FILE` with the newest file in {}"


@contextmanager
def plain_refusals() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise CommandError(refusal.detail) from refusal
    except DatabaseError as error:
        hint = DAMAGE_HINT.format(settings.BACKUP_FOLDER) if type(error) is DatabaseError else ""
        raise CommandError(f"The database could not be used: {error}{hint}") from error


class SiteCommand(BaseCommand):
    requires_system_checks: list[str] = []
    prepares_database = True

    def execute(self, *args: Any, **options: Any) -> str | None:
        with plain_refusals():
            if self.prepares_database:
                prepare_database()
            return super().execute(*args, **options)

    def say(self, message: str) -> None:
        """For people. Standard output is kept for the result, which a program may be reading."""
        self.stderr.write(message, style_func=str)


def add_club_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--club", help="the club's name; needed only on a site with several")


def choose_club(name: str | None, *, make_new: bool = False) -> Club:
    clubs = list(Club.objects.all())
    real_clubs = [club for club in clubs if not club.is_sample]
    if name is None:
        fitting = real_clubs or clubs
    else:
        fitting = [club for club in clubs if match_key(club.name) == match_key(name)]
    if len(fitting) == 1:
        return fitting[0]
    if not fitting and (make_new or not real_clubs):
        return found_club(name=name or UNNAMED_CLUB)
    names = listed([club.name for club in clubs], most=20)
    raise CommandError(f"Name one club with --club. This site has {names}.")
