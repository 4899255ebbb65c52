"""Rows of cells, whatever kind of file they came from."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from openpyxl.utils.escape import unescape

from games.refusals import Invalid
from tournaments.clubs.names import tidy

MOST_BYTES = 10 * 1024 * 1024
MOST_ROWS = 50_000
MOST_COLUMNS = 100
"""Any beyond these are not looked at."""
HEADINGS_WITHIN = 50
"""How many rows of titles and notes may stand above the headings."""
LOOKS_LIKE_A_FORMULA = re.compile(r"'*[-=+@\t\r]")
EXCEL_TEXT = re.compile(r'="(.*)"')
"""How exports make Excel keep leading zeros."""


class Row(NamedTuple):
    number: int
    """As the spreadsheet numbers it."""
    cells: list[str]


@dataclass(frozen=True)
class Grid:
    """A worksheet, or one way to split a text. It is read only as far as it is asked for."""

    name: str
    read: Callable[[], Iterable[Sequence[str]]]

    def rows(self) -> Iterator[Row]:
        """Those that have anything in them."""
        for number, cells in enumerate(self.read(), 1):
            if any(cell.strip() for cell in cells):
                yield Row(number, [_cell_text(cell) for cell in cells[:MOST_COLUMNS]])


def too_many_rows() -> Invalid:
    return Invalid(f"That sheet has over {MOST_ROWS:,} rows, the most that can be read.")


def _cell_text(cell: str) -> str:
    text = tidy(unescape(cell).replace("\ufeff", "").replace("\u200b", ""))
    as_text = EXCEL_TEXT.fullmatch(text)
    return as_text[1] if as_text else text
