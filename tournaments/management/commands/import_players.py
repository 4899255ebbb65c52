from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.db import transaction

from tournaments.clubs.actors import operator
from tournaments.management.base import SiteCommand, choose_club
from tournaments.management.files import add_sheet_arguments, read_file
from tournaments.sheets.layout import Choices
from tournaments.sheets.rosters import import_roster


class Command(SiteCommand):
    help = "Add a sheet's players to the roster, and update those who are on it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_sheet_arguments(parser)

    @transaction.atomic
    def handle(self, *, file: Path, sheet: str, **options: Any) -> str:
        source, club = read_file(file), choose_club(options["club"])
        done = import_roster(club=club, actor=operator(club), source=source, choices=Choices(sheet))
        for warning in done.warnings:
            self.say(f"Warning: {warning}")
        return f"{len(done.matches.new_players)} added, {len(done.updated)} updated"
