from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tournaments.events.models import Event
from tournaments.management.base import SiteCommand
from tournaments.publishing.static_sites import write_site
from tournaments.seasons.models import Season


class Command(SiteCommand):
    help = "Write an event or a season as a static site, and print the path of its first page."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="the end of the event's or the season's address")
        parser.add_argument("folder", type=Path)
        parser.add_argument("--season", action="store_true", help="if an event has that slug too")

    def handle(self, *, slug: str, folder: Path, season: bool, **options: Any) -> str:
        event = None if season else Event.objects.filter(slug=slug).first()
        subject = event or Season.objects.filter(slug=slug).first()
        if subject is None:
            raise CommandError(f"There is no event or season with the slug “{slug}”.")
        try:
            write_site(subject, folder)
        except OSError as error:
            raise CommandError(f"{folder} could not be written: {error.strerror}.") from error
        return str(folder / "index.html")
