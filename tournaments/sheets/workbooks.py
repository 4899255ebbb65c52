"""XLSX and XLSM. Only the values that Excel last showed are read: no formula or macro is run."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from functools import partial
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from games.refusals import Invalid
from tournaments.sheets.grid import HEADINGS_WITHIN, MOST_COLUMNS, MOST_ROWS, Grid, too_many_rows

SIGNATURE, OLD_SIGNATURE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MOST_UNPACKED_BYTES = 50 * 1024 * 1024
MOST_WORKSHEETS = 100
EXCELS_LAST_ROW = 1_048_576
ROW_END, VALUE = re.compile(rb"</(?:\w+:)?row>"), re.compile(rb"</(?:\w+:)?(?:v|is)>")
UNREADABLE = "That workbook cannot be read. Open it, and save it again as XLSX or CSV."


def workbook_grids(data: bytes) -> list[Grid]:
    if data.startswith(OLD_SIGNATURE):
        raise Invalid("That workbook is an old .xls, or has a password. Save it as XLSX or CSV.")
    with _refusing_damage():
        _check_size(data)
        workbook = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        shown = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if not shown:
        raise Invalid(UNREADABLE)
    if len(shown) > MOST_WORKSHEETS:
        raise Invalid(
            f"That workbook has over {MOST_WORKSHEETS} worksheets, the most that can be read. "
            "Hide some, and import it a part at a time."
        )
    return [Grid(sheet.title, partial(_rows, sheet)) for sheet in shown]


def _check_size(data: bytes) -> None:
    """Before any XML is parsed. A part cannot unpack to more than the size that it declares."""
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise Invalid("That workbook is over 50 MB unpacked. Save the one sheet as CSV.")
        for name in (each for each in archive.namelist() if "worksheets/" in each):
            rows = ROW_END.split(archive.read(name))
            if sum(1 for row in rows if VALUE.search(row)) > MOST_ROWS + HEADINGS_WITHIN:
                raise too_many_rows()


def _rows(worksheet: Any) -> Iterator[list[str]]:
    # Some programs declare a sheet's size wrongly.
    worksheet.reset_dimensions()
    previous = None
    with _refusing_damage():
        for cells in worksheet.iter_rows(max_col=MOST_COLUMNS, max_row=EXCELS_LAST_ROW):
            # Every row that the file leaves out is one and the same object.
            is_left_out, previous = cells is previous, cells
            yield [] if is_left_out else _without_blank_end([_text(cell) for cell in cells])


def _without_blank_end(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, date):
        return (value.date() if isinstance(value, datetime) else value).isoformat()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    is_padded = type(value) is int and re.fullmatch("0+", cell.number_format or "")
    return str(value).zfill(len(cell.number_format)) if is_padded else str(value)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    """A damaged workbook can raise almost anything from the zip and XML readers beneath."""
    try:
        yield
    except Invalid:
        raise
    except Exception as error:
        raise Invalid(UNREADABLE) from error


warnings.filterwarnings("ignore", module="openpyxl")
