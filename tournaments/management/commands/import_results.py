from argparse import ArgumentParser
from datetime import date
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import transaction

from games.refusals import Invalid
from scoring.rules import Rules
from scoring.schemes import SCHEMES
from tournaments.clubs.actors import operator
from tournaments.management.base import SiteCommand, add_club_argument, choose_club
from tournaments.sheets import grid
from tournaments.sheets.importing import import_results


class Command(SiteCommand):
    help = "Make an event from a sheet of games or of card totals, and print its slug."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--event", required=True, help="the new event's name")
        parser.add_argument("--scheme", choices=list(SCHEMES), help="default: the club's")
        parser.add_argument(
            "--date", type=date.fromisoformat, help="like 2026-03-17; default today"
        )
        parser.add_argument("--force", action="store_true", help="accept impossible cards")
        add_club_argument(parser)

    @transaction.atomic
    def handle(self, *, file: Path, scheme: str | None, force: bool, **options: Any) -> str:
        text = grid.decode(_read(file))
        club = choose_club(options["club"])
        try:
            event, preview = import_results(
                club=club,
                actor=operator(club),
                text=text,
                rules=Rules(scheme=SCHEMES[scheme or club.scheme]),
                name=options["event"],
                played_on=options["date"],
                force=force,
            )
        except Invalid as refusal:
            if refusal.code != "impossible_card":
                raise
            hint = "Mend the sheet, choose another --scheme, or add --force to accept it as it is."
            raise CommandError(f"{refusal.detail}\n{hint}") from refusal
        for warning in [*preview.impossible, *preview.warnings]:
            self.say(f"Warning: {warning}")
        return event.slug


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(grid.MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.") from error
