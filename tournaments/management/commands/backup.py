from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import connection

from tournaments.backups.writing import write_backup
from tournaments.management.base import SiteCommand


class Command(SiteCommand):
    help = "Write the whole site's data to one file. The site can go on running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        own = Path(connection.settings_dict["NAME"])
        if file.exists() and own.exists() and file.samefile(own):
            raise CommandError(f"{file} is the site's own database. Choose another name.")
        write_backup(file.absolute())
        self.say(f"Backed up to {file}. It holds private details, so keep it safe.")
