"""What the commands that read a sheet share."""

from argparse import ArgumentParser
from pathlib import Path

from django.core.management import CommandError

from tournaments.management.base import add_club_argument
from tournaments.management.importing import answer
from tournaments.sheets.grid import MOST_BYTES


def add_sheet_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="CSV, TSV, XLSX or XLSM")
    parser.add_argument(
        "--sheet", default="", help="a workbook's sheet; default the first that fits"
    )
    add_answer_arguments(parser)
    add_club_argument(parser)


def add_answer_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--preview", action="store_true", help="say what it would do, and stop")
    parser.add_argument(
        "--answer",
        type=answer,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="settle a doubt, as the command suggests",
    )


def read_file(file: Path, most_bytes: int = MOST_BYTES) -> bytes:
    """No further than shows that it is too large."""
    try:
        with file.open("rb") as opened:
            return opened.read(most_bytes + 1)
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.") from error
