"""A workbook with a sheet for each night, read as one sheet with a Date column."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple, Self

from tournaments.sheets.grid import Grid, Row

EVERY_NIGHT = "Every dated sheet"


class Tab(NamedTuple):
    name: str
    date_text: str
    columns: Sequence[tuple[str, str]]
    """What each holds, by which those of different sheets are lined up, and its heading."""
    body: Callable[[], Iterable[Row]]


class RowOfATab(int):
    """It counts through the whole workbook, and is written as the director would look for it."""

    tab, words = "", ""

    def __str__(self) -> str:
        return self.words

    def __format__(self, spec: str) -> str:
        return self.words


@dataclass(frozen=True)
class StackedGrid(Grid):
    tabs: Sequence[Tab]

    @classmethod
    def of(cls, tabs: Sequence[Tab]) -> Self:
        return cls(EVERY_NIGHT, read=list, tabs=tabs)

    def rows(self) -> Iterator[Row]:
        headings = {held: heading for tab in self.tabs for held, heading in tab.columns}
        yield Row(1, ["Date", *headings.values()])
        numbers = count(2)
        for tab in self.tabs:
            for row in tab.body():
                cells = {
                    held: cell for (held, _), cell in zip(tab.columns, row.cells, strict=False)
                }
                number = RowOfATab(next(numbers))
                number.tab, number.words = tab.name, f"{row.number} of {tab.name}"
                yield Row(number, [tab.date_text, *(cells.get(held, "") for held in headings)])
