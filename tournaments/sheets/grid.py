"""From a file's bytes to rows of cells, however the file was saved."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from games.refusals import Invalid
from tournaments.clubs.names import tidy
from tournaments.sheets.writing import FORMULA_STARTS

MOST_BYTES = 10 * 1024 * 1024
MOST_ROWS = 50_000
SEPARATORS = ",;\t|"
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
EXCEL_TEXT = re.compile(r'="(.*)"')
"""How exports make Excel keep leading zeros."""


class Row(NamedTuple):
    number: int
    """As the spreadsheet numbers it."""
    cells: list[str]


def decode(data: bytes) -> str:
    """By the byte-order mark, then as UTF-8, then as Windows-1252. Guessing garbles short files."""
    if len(data) > MOST_BYTES:
        raise Invalid("That file is over 10 MB, which is the most that can be read.")
    if data.startswith(WORKBOOK_SIGNATURES):
        raise Invalid("That is a workbook. Save the sheet as CSV, and choose that file.")
    marked = [encoding for mark, encoding in BYTE_ORDER_MARKS if data.startswith(mark)]
    for encoding in marked[:1] or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise Invalid("That file is not text that can be read. Save the sheet as CSV UTF-8.")


def rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that have anything in them."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    filled = 0
    try:
        for number, cells in enumerate(reader, 1):
            if any(cell.strip() for cell in cells):
                filled += 1
                _check_length(filled)
                yield Row(number, [_cell_text(cell) for cell in cells])
    except csv.Error as error:
        raise Invalid(
            f"Line {reader.line_num} cannot be read. Look for a quotation mark that is not closed."
        ) from error


def _check_length(row_count: int) -> None:
    if row_count > MOST_ROWS:
        raise Invalid(f"That sheet has over {MOST_ROWS:,} rows, the most that can be read.")


def _cell_text(cell: str) -> str:
    text = tidy(cell.replace("\ufeff", "").replace("\u200b", ""))
    if text.startswith("'") and text[1:].startswith(FORMULA_STARTS):
        return text[1:]
    as_text = EXCEL_TEXT.fullmatch(text)
    return as_text[1] if as_text else text
