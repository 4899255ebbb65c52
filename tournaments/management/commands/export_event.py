from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tournaments.clubs.actors import operator
from tournaments.events.models import Event
from tournaments.management.base import SiteCommand
from tournaments.transfer.packing import pack


class Command(SiteCommand):
    help = "Write an event, whole, to a file that another Skunkline can import."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="the end of the event's address")
        parser.add_argument("file", type=Path)

    def handle(self, *, slug: str, file: Path, **options: Any) -> None:
        event = Event.objects.filter(slug=slug, club__annexe_of=None).first()
        if event is None:
            raise CommandError(f"There is no event with the slug “{slug}”.")
        content = pack(event=event, actor=operator(event.club)).to_bytes()
        try:
            file.write_bytes(content)
        except OSError as error:
            raise CommandError(f"{file} could not be written: {error.strerror}.") from error
