"""CSV, TSV and pasted text, however they were saved."""

import csv
import re
from collections.abc import Iterator
from functools import partial

from bs4 import UnicodeDammit

from games.refusals import Invalid
from tournaments.sheets.grid import (
    HEADINGS_WITHIN,
    LOOKS_LIKE_A_FORMULA,
    MOST_ROWS,
    Grid,
    too_many_rows,
)

SEPARATORS = "\t;,|"
"""A tab is first so that a lone column of "Last, First" is not split."""
LINE = re.compile(r"[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n")
"""``StringIO`` would split the same way, but from a copy four times the text's size."""


def decode(data: bytes) -> str:
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    text = decoded.unicode_markup or ""
    if (text and decoded.contains_replacement_characters) or "\0" in text:
        raise Invalid(
            "That file is not text that can be read. Save the sheet as XLSX or CSV UTF-8."
        )
    return text


def text_grids(text: str) -> list[Grid]:
    """One for each separator that it might have."""
    if not text.strip():
        raise Invalid("That file is empty.")
    filled = sum(1 for line in text.splitlines() if line.strip(SEPARATORS + " "))
    if filled > MOST_ROWS + HEADINGS_WITHIN:
        raise too_many_rows()
    return [Grid("", partial(_split, text, separator)) for separator in SEPARATORS]


def _split(text: str, separator: str) -> Iterator[list[str]]:
    lines = (line[0] for line in LINE.finditer(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            is_excels_marker = reader.line_num == 1 and "".join(cells).lower().startswith("sep=")
            yield [] if is_excels_marker else [_unguarded(cell) for cell in cells]
    except csv.Error as error:
        raise Invalid(
            f"Line {reader.line_num} cannot be read. Look for a quotation mark that is not closed."
        ) from error


def _unguarded(cell: str) -> str:
    """Without the apostrophe that kept a spreadsheet from running it."""
    return cell[1:] if cell.startswith("'") and LOOKS_LIKE_A_FORMULA.match(cell) else cell
