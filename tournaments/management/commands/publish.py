from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tournaments.management.base import SiteCommand
from tournaments.publishing.static_sites import write_site
from tournaments.publishing.subjects import KINDS


class Command(SiteCommand):
    help = "Write an event, a season or a league as a static site, and print its first page."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="the end of its address")
        parser.add_argument("folder", type=Path)
        parser.add_argument("--season", action="store_true", help="if an event has that slug too")
        parser.add_argument("--league", action="store_true", help="if either has that slug too")

    def handle(self, *, slug: str, folder: Path, season: bool, league: bool, **options: Any) -> str:
        kinds = ["league"] if league else ["season"] if season else KINDS
        found = (KINDS[kind].objects.filter(slug=slug).first() for kind in kinds)
        subject = next(filter(None, found), None)
        if subject is None:
            raise CommandError(
                f"There is no event or season, and no league, with the slug “{slug}”."
            )
        try:
            write_site(subject, folder)
        except OSError as error:
            raise CommandError(f"{folder} could not be written: {error.strerror}.") from error
        return str(folder / "index.html")
