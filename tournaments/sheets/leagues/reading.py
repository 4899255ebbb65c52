"""A sheet of fixtures, with or without results, read into plain values."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from games.refusals import Invalid
from tournaments.clubs.names import listed, spelling_key
from tournaments.leagues.wording import day_in_words
from tournaments.ranking.league_rules import AWAY, HOME, Pair
from tournaments.ranking.team_cards import TeamCard
from tournaments.sheets.cells import DASHES, CellError, whole_number
from tournaments.sheets.columns import find_columns
from tournaments.sheets.dates import readings, shows_day_first
from tournaments.sheets.layout import Cells, Choices, Kind, Source, find_layout

MOST_FIXTURES = 1_600
HEADINGS = {
    "date": "date, match date, night, week commencing, day",
    "division": "division, div",
    "home": "home, home team, home side",
    "away": "away, away team, away side, visitor",
    "home_legs": "home leg, home score, home game, home total",
    "away_legs": "away leg, away score, away game, away total",
    "score": "score, result, leg",
    "tables": "table, table score",
    "walkover": "walkover, walkover to",
    # These are in the site's own file, and follow from the rest.
    "status": "status",
    "home_tables": "home table",
    "away_tables": "away table",
}
FIXTURES = Kind(
    partial(find_columns, headings=HEADINGS),
    lambda found: {"date", "home", "away"} <= set(found),
    "A fixture list needs Date, Home and Away. For results, add Home legs and Away legs.",
)
NO_TEAM = {"bye", "free", "free week", "no game", "no match", "-"}
TWO_FIGURES = re.compile(r"(\d{1,3}) ?[-:] ?(\d{1,3})")


@dataclass(frozen=True)
class FixtureRow:
    number: int
    date: date
    home: str
    away: str
    division: str
    card: TeamCard | None

    @property
    def teams(self) -> set[str]:
        return {spelling_key(self.home), spelling_key(self.away)}


@dataclass
class FixtureSheet:
    rows: list[FixtureRow] = field(default_factory=list)
    resting: dict[date, set[str]] = field(default_factory=lambda: defaultdict(set))
    """Those who are listed with a bye."""
    slips: list[str] = field(default_factory=list)
    """Each names rows that are not among ``rows``, and says why."""
    remarks: list[str] = field(default_factory=list)


def read_fixtures(source: Source, day_first: bool | None = None) -> FixtureSheet:
    layout, unread = find_layout(source, FIXTURES, Choices()), set[int]()
    if layout.fault:
        raise Invalid(layout.fault, field="file")
    records = [(row.number, cells) for row, cells in layout.records(unread)]
    if len(records) > MOST_FIXTURES:
        raise Invalid(f"A sheet can have {MOST_FIXTURES:,} fixtures. Import a division at a time.")
    if day_first is None:
        day_first = _order_of_dates([cells["date"] for _, cells in records if cells["date"]])
    sheet, date_text = FixtureSheet(remarks=layout.remarks(unread)), ""
    for number, cells in records:
        # A list often gives a night's date only beside its first match.
        date_text = cells["date"] or date_text
        try:
            _add(sheet, number, cells, _day(date_text, day_first))
        except CellError as error:
            sheet.slips.append(f"Row {number}: {error}.")
    _take_out_slips(sheet)
    if not (sheet.rows or sheet.slips):
        raise Invalid("That sheet has headings, but no fixtures.", field="file")
    return sheet


def _order_of_dates(texts: Sequence[str]) -> bool | None:
    if (shown := shows_day_first(texts)) is not None:
        return shown
    for text in texts:
        if len(either := _readings_or_none(text)) > 1:
            raise Invalid(
                f"“{text}” could be {either[0]:%d %B} or {either[1]:%d %B}. "
                "Say how the dates are written.",
                field="dates",
            )
    return None


def _readings_or_none(text: str) -> list[date]:
    try:
        return readings(text, None)
    except CellError:
        return []


def _day(text: str, day_first: bool | None) -> date:
    if not text:
        raise CellError("it has no date")
    for day in readings(text, day_first):
        return day
    raise CellError(f"“{text}” needs its year")


def _add(sheet: FixtureSheet, number: int, cells: Cells, day: date) -> None:
    names = [cells["home"], cells["away"]]
    teams = [name for name in names if name and name.casefold() not in NO_TEAM]
    if len(teams) == 2:
        sheet.rows.append(
            FixtureRow(number, day, teams[0], teams[1], cells.get("division", ""), _card(cells))
        )
    elif teams and all(names):
        sheet.resting[day].add(spelling_key(teams[0]))
    elif teams:
        raise CellError(f"“{teams[0]}” has no opponent. For a week off, write BYE")


def _card(cells: Cells) -> TeamCard | None:
    if winner := cells.get("walkover"):
        sides = {spelling_key(cells["home"]): HOME, spelling_key(cells["away"]): AWAY}
        if spelling_key(winner) not in sides:
            raise CellError(f"the walkover goes to “{winner}”, which is neither team")
        return TeamCard(walkover=sides[spelling_key(winner)])
    tables, legs = tuple(_scores_in(cells.get("tables", ""))), _total(cells)
    return TeamCard(tables, legs) if tables or legs else None


def _total(cells: Cells) -> Pair | None:
    home, away = cells.get("home_legs"), cells.get("away_legs")
    if home and away:
        return whole_number(home), whole_number(away)
    if home or away:
        raise CellError("it gives only one side's legs")
    totals = _scores_in(cells.get("score", ""))
    if totals[1:]:
        raise CellError("it has more than one score. Head that column Tables")
    return totals[0] if totals else None


def _scores_in(text: str) -> list[Pair]:
    plain = text.translate(DASHES)
    if TWO_FIGURES.sub("", plain).strip(" ,;/'-v"):
        raise CellError(
            f"“{text}” is not a score like 8-7. If Excel made it a date, format the column as Text"
        )
    return [(int(home), int(away)) for home, away in TWO_FIGURES.findall(plain)]


def _take_out_slips(sheet: FixtureSheet) -> None:
    names = {spelling_key(name): name for row in sheet.rows for name in (row.home, row.away)}
    nights = defaultdict(list)
    for row in sheet.rows:
        nights[row.date].append(row)
    wrong: set[FixtureRow] = set()
    for day, rows in nights.items():
        present = sheet.resting[day].union(*(row.teams for row in rows))
        absent = [name for key, name in names.items() if key not in present]
        hint = f" {absent[0]} has no match that night." if len(absent) == 1 else ""
        for slipped, what in _slips_in(rows, names):
            wrong.update(slipped)
            numbers = listed([str(row.number) for row in slipped])
            where = f"Row{'s' if slipped[1:] else ''} {numbers}, {day_in_words(day)}"
            sheet.slips.append(f"{where}: {what}.{hint}")
    sheet.rows = [row for row in sheet.rows if row not in wrong]


def _slips_in(
    night: list[FixtureRow], names: dict[str, str]
) -> Iterator[tuple[list[FixtureRow], str]]:
    """Of two rows with one team, either may be the wrong one."""
    matches = defaultdict(list)
    for row in night:
        if len(row.teams) == 1:
            yield [row], f"{row.home} is down to play itself"
            continue
        for team in sorted(row.teams):
            matches[team].append(row)
    for team, rows in matches.items():
        if rows[1:]:
            yield rows, f"{names[team]} is down for {len(rows)} matches"
