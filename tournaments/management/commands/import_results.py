from argparse import ArgumentParser
from datetime import date
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from games.refusals import Invalid
from scoring.rules import Rules
from scoring.schemes import SCHEMES
from scoring.variants import VARIANTS
from tournaments.clubs.actors import operator
from tournaments.clubs.models import Club
from tournaments.management.base import SiteCommand
from tournaments.management.files import add_sheet_arguments, read_file
from tournaments.management.importing import club_to_import_into, progress_printer
from tournaments.sheets.dates import DAY_FIRST
from tournaments.sheets.importing import Request, preview_results, store_results
from tournaments.sheets.layout import Choices

HINTS = {
    "impossible_card": "Mend the sheet, choose another --scheme, or add --force to accept it.",
    "ambiguous_date": "Add --dates day-first or --dates month-first, or give the event's --date.",
}


class Command(SiteCommand):
    help = "Make an event from a sheet of games or of card totals, and print its slug."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_sheet_arguments(parser)
        parser.add_argument("--event", required=True, help="the new event's name")
        parser.add_argument("--scheme", choices=list(SCHEMES), help="default: the club's")
        parser.add_argument("--variant", choices=list(VARIANTS), default="standard")
        parser.add_argument("--force", action="store_true", help="accept impossible cards")
        parser.add_argument("--dates", choices=list(DAY_FIRST), help="how to read 03/04/2026")
        when = parser.add_mutually_exclusive_group()
        when.add_argument("--date", type=date.fromisoformat, help="default: the sheet's, or today")
        when.add_argument("--by-date", action="store_true", help="make an event for each date")

    def handle(self, *, file: Path, **options: Any) -> str:
        source = read_file(file)
        try:
            with club_to_import_into(options["club"]) as club:
                actor, request = operator(club), _asked_for(source, club, options)
                preview = preview_results(club=club, actor=actor, request=request)
                show = progress_printer(self.say) if preview.is_long else None
                events = store_results(club=club, actor=actor, preview=preview, show_progress=show)
        except Invalid as refusal:
            raise CommandError(f"{refusal.detail}\n{HINTS.get(refusal.code, '')}".strip()) from None
        for warning in [*preview.impossible, *preview.warnings]:
            self.say(f"Warning: {warning}")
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
        choices=Choices(options["sheet"], day_first=DAY_FIRST.get(options["dates"])),
    )
