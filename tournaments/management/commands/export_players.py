from argparse import ArgumentParser
from typing import Any

from tournaments.management.base import SiteCommand, add_club_argument, choose_club
from tournaments.sheets.exports import roster_table


class Command(SiteCommand):
    help = "Print the roster as CSV."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_club_argument(parser)

    def handle(self, *, club: str | None, **options: Any) -> str:
        return roster_table(choose_club(club)).to_csv()
