from argparse import ArgumentParser
from datetime import date
from pathlib import Path
from typing import Any

from scoring.rules import Rules
from scoring.schemes import SCHEMES
from scoring.variants import VARIANTS
from tournaments.clubs.actors import operator
from tournaments.clubs.models import Club
from tournaments.management.base import SiteCommand
from tournaments.management.files import add_sheet_arguments, read_file
from tournaments.management.importing import club_to_import_into, look_over, progress_printer
from tournaments.seasons.series import named_series
from tournaments.sheets.dates import DAY_FIRST
from tournaments.sheets.importing import store_results
from tournaments.sheets.layout import Choices
from tournaments.sheets.requests import Request
from tournaments.sheets.results import preview_results


class Command(SiteCommand):
    help = "Make an event from a sheet of games or of card totals, and print its slug."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_sheet_arguments(parser)
        parser.add_argument("--event", required=True, help="the new event's name")
        parser.add_argument("--scheme", choices=list(SCHEMES), help="default: the club's")
        parser.add_argument("--variant", choices=list(VARIANTS), default="standard")
        parser.add_argument("--force", action="store_true", help="accept impossible cards")
        parser.add_argument("--dates", choices=list(DAY_FIRST), help="how to read 03/04/2026")
        parser.add_argument("--replace", action="store_true", help="replace nights that differ")
        parser.add_argument("--series", help="what it counts toward; default: by the weekday")
        when = parser.add_mutually_exclusive_group()
        when.add_argument("--date", type=date.fromisoformat, help="default: the sheet's, or today")
        when.add_argument("--by-date", action="store_true", help="make an event for each date")

    def handle(self, *, file: Path, **options: Any) -> str:
        source = read_file(file)
        with club_to_import_into(options["club"], is_a_trial=options["preview"]) as club:
            actor, request = operator(club), _asked_for(source, club, options)
            preview = preview_results(club=club, actor=actor, request=request)
            look_over(preview, self.say)
            for fault in preview.impossible:
                self.say(f"Warning: {fault}")
            if options["preview"]:
                return ""
            show = progress_printer(self.say) if preview.is_long else None
            events = store_results(club=club, actor=actor, preview=preview, show_progress=show)
        return "\n".join(event.slug for event in events)


def _asked_for(source: bytes, club: Club, options: dict[str, Any]) -> Request:
    scheme = SCHEMES[options["scheme"] or club.scheme]
    return Request(
        source=source,
        rules=Rules.of(VARIANTS[options["variant"]], scheme=scheme),
        name=options["event"],
        played_on=options["date"],
        by_date=options["by_date"],
        force=options["force"],
        replace=options["replace"],
        series=named_series(club, options["series"]),
        choices=Choices(
            options["sheet"],
            day_first=DAY_FIRST.get(options["dates"]),
            answers=dict(options["answer"]),
        ),
    )
