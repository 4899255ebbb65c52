"""What the commands that read a sheet share."""

from argparse import ArgumentParser
from pathlib import Path

from django.core.management import CommandError

from tournaments.management.base import add_club_argument
from tournaments.sheets.grid import MOST_BYTES


def add_sheet_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="CSV, TSV, XLSX or XLSM")
    parser.add_argument(
        "--sheet", default="", help="a workbook's sheet; default the first that fits"
    )
    add_club_argument(parser)


def read_file(file: Path) -> bytes:
    """No further than shows that it is too large."""
    try:
        with file.open("rb") as opened:
            return opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.") from error
