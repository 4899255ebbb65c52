"""Rows as CSV or XLSX that a spreadsheet opens properly, and in which text stays text."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from tournaments.sheets.grid import LOOKS_LIKE_A_FORMULA

Value = str | int | Decimal | date | None
NUMBER_FORMATS = {str: "@", Decimal: "0.00", date: "yyyy-mm-dd"}
WIDEST_COLUMN = 40


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Value]]

    def to_csv(self) -> str:
        output = io.StringIO()
        writer = csv.writer(output, lineterminator="\n")
        writer.writerows(map(_kept_as_text, row) for row in [self.headings, *self.rows])
        return output.getvalue()

    def to_xlsx(self) -> bytes:
        workbook = Workbook(write_only=True)
        worksheet = workbook.create_sheet(self.title)
        worksheet.freeze_panes = "A2"
        for number, column in enumerate(zip(self.headings, *self.rows, strict=True), 1):
            width = min(WIDEST_COLUMN, 3 + max(len(str(value or "")) for value in column))
            worksheet.column_dimensions[get_column_letter(number)].width = width
        worksheet.append([_cell(worksheet, heading, bold=True) for heading in self.headings])
        for row in self.rows:
            worksheet.append([_cell(worksheet, value) for value in row])
        output = io.BytesIO()
        workbook.save(output)
        return output.getvalue()


def _kept_as_text(value: Value) -> Value:
    """A spreadsheet would run a name that starts like a formula, unless an apostrophe leads."""
    is_risky = isinstance(value, str) and LOOKS_LIKE_A_FORMULA.match(value)
    return f"'{value}" if is_risky else value


def _cell(worksheet: Any, value: Value, *, bold: bool = False) -> Any:
    if isinstance(value, str):
        value = ILLEGAL_CHARACTERS_RE.sub(" ", value) or None
    cell = WriteOnlyCell(worksheet, value)  # type: ignore[arg-type]
    cell.number_format = NUMBER_FORMATS.get(type(value), "General")
    if isinstance(value, str):
        # Otherwise one that starts with = would be stored as a formula.
        cell.data_type = "s"
    if bold:
        cell.font = Font(bold=True)
    return cell
