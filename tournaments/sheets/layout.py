"""The one reader: from any file to its rows, with each cell named for what it holds."""

import gc
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile

from openpyxl.utils import get_column_letter

from games.refusals import Invalid
from tournaments.clubs.names import listed
from tournaments.sheets import columns, workbooks
from tournaments.sheets.columns import Found
from tournaments.sheets.grid import (
    HEADINGS_WITHIN,
    MOST_BYTES,
    MOST_COLUMNS,
    MOST_ROWS,
    Grid,
    Row,
    too_many_rows,
)
from tournaments.sheets.stacking import EVERY_NIGHT, StackedGrid, Tab
from tournaments.sheets.text_files import decode, text_grids
from tournaments.sheets.titles import date_in, sums_up_other_nights

SUMMARY_LABELS = {"total", "totals", "grand total", "subtotal", "sum", "average"}
BIG_SHEET_BYTES = 200_000
NO_HEADINGS = Row(0, [])

Source = bytes | str
Cells = Mapping[str, str]


@dataclass(frozen=True)
class Kind:
    find_columns: Callable[[Sequence[str]], Found]
    is_enough: Callable[[Collection[str]], bool]
    needs: str


ROSTER = Kind(
    columns.roster_columns,
    columns.holds_names,
    "A roster needs a column headed Name, or First name and Last name.",
)
RESULTS = Kind(
    columns.result_columns,
    columns.holds_results,
    "A sheet of cards needs Name, Game points, Wins and Spread. A sheet of games needs Winner, "
    "Loser and Loser score, or Player 1, Score 1, Player 2 and Score 2.",
)


@dataclass(frozen=True)
class Choices:
    """A director's answers to whatever the file leaves open."""

    worksheet: str = ""
    columns: Found | None = None
    has_headings: bool = True
    day_first: bool | None = None
    answers: Mapping[str, str] = field(default_factory=dict)
    """By each question's key, the value of one of its options."""


@dataclass(frozen=True)
class Layout:
    kind: Kind
    grid: Grid
    headings: Row
    found: Found
    worksheets: Sequence[str] = ()
    passed_over: Sequence[str] = ()
    """Other worksheets that could be read."""

    @property
    def fault(self) -> str | None:
        if not self.kind.is_enough(self.found):
            return f"No row of headings was found. {self.kind.needs}"
        for name, (first, *repeats) in self.found.items():
            if repeats:
                headed = self.headings.cells[first:][:1] or [name]
                return f"More than one column is headed “{headed[0]}”. Only one can be read."
        return None

    @property
    def titles(self) -> list[Row]:
        """The rows above the headings."""
        return list(takewhile(lambda row: row.number < self.headings.number, self.grid.rows()))

    @property
    def own_date(self) -> tuple[int, str]:
        """With its row. The worksheet's name comes first, since a copied sheet keeps its titles."""
        row, text = date_in([Row(0, [self.grid.name])])
        return (row, text) if text else date_in(self.titles)

    @property
    def column_names(self) -> list[tuple[str, str]]:
        """Each column's field, or else its heading, and then its heading."""
        fields = {at: name for name, places in self.found.items() for at in places}
        return [(fields.get(at, text), text) for at, text in enumerate(self.headings.cells)]

    def body(self) -> Iterator[Row]:
        rows = (row for row in self.grid.rows() if row.number > self.headings.number)
        for count, row in enumerate(rows, 1):
            if count > MOST_ROWS:
                raise too_many_rows()
            if row.cells != self.headings.cells and not self._is_summary(row):
                yield row

    def records(self, unread: set[int]) -> Iterator[tuple[Row, Cells]]:
        """Each row with anything in a column that is read. ``unread`` gains the other columns."""
        read = {at for at, *_ in self.found.values()}
        for row in self.body():
            if any((cells := self._cells(row)).values()):
                unread.update(at for at, cell in enumerate(row.cells) if cell and at not in read)
                yield row, cells

    def remarks(self, unread: set[int]) -> list[str]:
        """What was not read."""
        named = [self._name_of(at) for at in sorted(unread)]
        columns_left = [f"Not read: {listed(named, most=MOST_COLUMNS)}."] if named else []
        others = [f"“{name}”" for name in self.passed_over]
        sheets_left = (
            [f"The sheet “{self.grid.name}” was read, and not {listed(others)}."] if others else []
        )
        return [*sheets_left, *columns_left]

    def _name_of(self, at: int) -> str:
        heading = "".join(self.headings.cells[at : at + 1])
        return f"the column “{heading[:40]}”" if heading else f"column {get_column_letter(at + 1)}"

    def _cells(self, row: Row) -> Cells:
        return {name: "".join(row.cells[at : at + 1]) for name, (at, *_) in self.found.items()}

    def _is_summary(self, row: Row) -> bool:
        """Not if it is someone's row, whose surname is Sum."""
        if columns.plain_heading(next(filter(None, row.cells), "")) not in SUMMARY_LABELS:
            return False
        halves = [self._cells(row).get(name, "") for name in ("first_name", "last_name")]
        return not all(half[:1].isalpha() for half in halves)


def find_layout(source: Source, kind: Kind, choices: Choices, *, by_date: bool = False) -> Layout:
    """With ``by_date``, a workbook that has a sheet for each night is read as one."""
    guesses = [_guess(grid, kind) for grid in _grids(source)]
    usable = [each for each in guesses if each.grid.name and kind.is_enough(each.found)]
    if by_date:
        usable.sort(key=_is_a_summary)
    nights = _sheets_for_each_night(usable) if by_date else []
    if nights:
        tabs = [
            Tab(each.grid.name, each.own_date[1], each.column_names, each.body) for each in nights
        ]
        guesses.insert(0, _guess(StackedGrid.of(tabs), kind))
        usable.insert(0, guesses[0])
    layout = _chosen(guesses, usable, choices.worksheet)
    read = [layout, *nights] if isinstance(layout.grid, StackedGrid) else [layout]
    passed_over = [
        each for each in usable if each not in read and not isinstance(each.grid, StackedGrid)
    ]
    return replace(
        layout,
        headings=layout.headings if choices.has_headings else NO_HEADINGS,
        found=layout.found if choices.columns is None else choices.columns,
        worksheets=[each.grid.name for each in guesses if each.grid.name],
        passed_over=[each.grid.name for each in passed_over],
    )


def _sheets_for_each_night(usable: Sequence[Layout]) -> list[Layout]:
    """Two or more, of one shape, each with a date of its own."""
    dated = [each for each in usable if each.own_date[1] and not _is_a_summary(each)]
    are_alike = len({columns.holds_games(each.found) for each in dated}) == 1
    are_apart = len({each.own_date[1] for each in dated}) == len(dated)
    has_a_date_column = any("date" in each.found for each in usable)
    return dated if dated[1:] and are_alike and are_apart and not has_a_date_column else []


def _is_a_summary(layout: Layout) -> bool:
    return sums_up_other_nights(layout.grid.name, layout.titles)


def _chosen(guesses: Sequence[Layout], usable: Sequence[Layout], worksheet: str) -> Layout:
    if worksheet in ("", EVERY_NIGHT):
        return usable[0] if usable else max(guesses, key=_fit)
    for layout in guesses:
        if layout.grid.name == worksheet:
            return layout
    raise Invalid(f"That file has no sheet called “{worksheet}”.")


def _grids(source: Source) -> list[Grid]:
    if len(source) > MOST_BYTES:
        raise Invalid("That file is over 10 MB, which is the most that can be read.")
    if len(source) > BIG_SHEET_BYTES:
        # Its preview may still be in memory, waiting for the collector.
        gc.collect()
    if isinstance(source, str):
        return text_grids(source)
    if source.startswith((workbooks.SIGNATURE, workbooks.OLD_SIGNATURE)):
        return workbooks.workbook_grids(source)
    return text_grids(decode(source))


def _guess(grid: Grid, kind: Kind) -> Layout:
    """The row that is most like headings: of several, the first. A title is seldom as wide."""
    top = list(islice(grid.rows(), HEADINGS_WITHIN))
    widths = Counter(len(row.cells) for row in top)
    usual_width = max(widths, key=widths.__getitem__, default=0)
    guesses = [Layout(kind, grid, row, kind.find_columns(row.cells)) for row in top]
    fallback = Layout(kind, grid, NO_HEADINGS, {})
    return max(guesses, key=lambda each: _fit(each, usual_width), default=fallback)


def _fit(layout: Layout, widest: int = MOST_COLUMNS) -> tuple[bool, int, int]:
    width = min(widest, sum(map(bool, layout.headings.cells)))
    return layout.kind.is_enough(layout.found), len(layout.found), width
