"""The date on which each row of a sheet was played."""

from dataclasses import dataclass, field
from datetime import date

from tournaments.sheets import dates
from tournaments.sheets.cells import CellError
from tournaments.sheets.reading import Sheet


@dataclass
class Dates:
    by_row: dict[int, date] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    question: str = ""
    """Set while the order of day and month is not known."""
    title_row: int = 0
    """The one above the headings that gave the date, if one did, and not the worksheet's name."""

    @property
    def days(self) -> list[date]:
        return sorted(set(self.by_row.values()))


def date_rows(sheet: Sheet, day_first: bool | None) -> Dates:
    """If no row has a date, one above the headings stands for them all."""
    dated, known = Dates(), {"": list[date]()}
    in_a_title = ""
    if not any(row.date_text for row in sheet.rows):
        dated.title_row, in_a_title = sheet.layout.own_date
    if day_first is None:
        day_first = dates.shows_day_first(row.date_text or in_a_title for row in sheet.rows)
    for row in sheet.rows:
        text = row.date_text or in_a_title
        if text not in known:
            known[text] = _read(dated, dated.title_row or row.row, text, day_first)
        if len(known[text]) == 1:
            dated.by_row[row.row] = known[text][0]
    return dated


def _read(dated: Dates, row: int, text: str, day_first: bool | None) -> list[date]:
    try:
        found = dates.readings(text, day_first)
    except CellError as error:
        dated.faults.append(f"Row {row}: {error}.")
        return []
    if not found:
        dated.warnings.append(f"Row {row}: “{text}” is not a whole date, so it is not used.")
    if len(found) == 1 and dates.MAY_START_WITH_YEAR.fullmatch(text):
        dated.warnings.append(
            f"Row {row}: “{text}” is read as {found[0]:%d %B %Y}. "
            "If the year comes first, write it in full."
        )
    if len(found) > 1 and not dated.question:
        one, other = (f"{each.day} {each:%B %Y}" for each in found)
        dated.question = f"Row {row}: the date “{text}” is ambiguous. Is it {one} or {other}?"
    return found
