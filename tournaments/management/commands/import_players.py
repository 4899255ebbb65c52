from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from tournaments.clubs.actors import operator
from tournaments.management.base import SiteCommand
from tournaments.management.files import add_sheet_arguments, read_file
from tournaments.management.importing import club_to_import_into, look_over, progress_printer
from tournaments.sheets.layout import Choices
from tournaments.sheets.rosters import preview_roster, store_roster


class Command(SiteCommand):
    help = "Add a sheet's players to the roster, and update those who are on it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_sheet_arguments(parser)

    def handle(self, *, file: Path, sheet: str, **options: Any) -> str:
        source, choices = read_file(file), Choices(sheet, answers=dict(options["answer"]))
        with club_to_import_into(options["club"], is_a_trial=options["preview"]) as club:
            actor = operator(club)
            preview = preview_roster(club=club, actor=actor, source=source, choices=choices)
            look_over(preview, self.say)
            if options["preview"]:
                return ""
            show = progress_printer(self.say) if preview.is_long else None
            store_roster(club=club, actor=actor, preview=preview, show_progress=show)
        return preview.counts
