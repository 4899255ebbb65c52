from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from tournaments.backups.restoring import checked_copy, restore, set_aside_if_damaged
from tournaments.backups.upgrading import upgrade
from tournaments.management.base import SiteCommand


class Command(SiteCommand):
    help = "Replace the whole site's data with a backup. What it replaces is kept."
    prepares_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            opened = file.open("rb")
        except OSError as error:
            raise CommandError(f"{file} cannot be read: {error.strerror}.") from error
        with opened, checked_copy(opened) as backup:
            if folder := set_aside_if_damaged():
                self.say(f"The site's database was damaged. It has been moved to {folder}")
            upgrade()
            replaced = restore(backup)
        self.say(f"Restored {file}. What it replaced is kept in {replaced.file}")
