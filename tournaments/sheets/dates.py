"""Dates, in their usual spellings. A column is read as a whole, since one row can settle it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from dateutil import parser

from tournaments.sheets.cells import CellError

EXCELS_DAY_ZERO = date(1899, 12, 30)
EXCELS_DAY_COUNT = re.compile(r"([2-6][0-9]{4})(?:[.,][0-9]+)?")
STARTS_WITH_YEAR = re.compile(r"[0-9]{4}")
TWO_NUMBERS = re.compile(r"(?<![0-9])([0-9]{1,2})[-/. ]+([0-9]{1,2})[-/. ]+[0-9]{2}")
MAY_START_WITH_YEAR = re.compile(r"[0-9]{2}-(0[1-9]|1[0-2])-([0-2][0-9]|3[01])")
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DAY = r"[0-9]{1,2}(?:st|nd|rd|th)?"
WITHIN_A_TITLE = re.compile(
    rf"""\b(?: [0-9]{{1,4}}[-/.][0-9]{{1,2}}[-/.][0-9]{{2,4}}    # 2024-05-11, 5/11/24
             | {MONTH} \s {DAY} ,? \s [0-9]{{4}}                # May 11, 2024
             | {DAY} [-\s] {MONTH} ,? [-\s] [0-9]{{2,4}}        # 11 May 2024
         )\b""",
    re.IGNORECASE | re.VERBOSE,
)
UNLIKE_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))  # noqa: DTZ001
LONGEST_DATE = 60
DAY_FIRST = {"day-first": True, "month-first": False}


def shows_day_first(texts: Iterable[str]) -> bool | None:
    """13/04/2026 says that it is, 04/13/2026 that it is not, and both together say nothing."""
    orders = {_order_of(text) for text in texts} - {None}
    return orders.pop() if len(orders) == 1 else None


def readings(text: str, day_first: bool | None) -> list[date]:
    """Two, day first and then month first, where it could be either. None if it has no year."""
    if days := EXCELS_DAY_COUNT.fullmatch(text):
        return [EXCELS_DAY_ZERO + timedelta(days=int(days[1]))]
    orders = [True, False] if day_first is None else [day_first]
    if STARTS_WITH_YEAR.match(text):
        orders = [False]
    with suppress(ValueError, OverflowError):
        found = [_parsed(text[:LONGEST_DATE], order) for order in orders]
        return list(dict.fromkeys(filter(None, found)))
    raise CellError(f"“{text}” is not a date")


def _parsed(text: str, day_first: bool) -> date | None:
    """Whatever the text leaves out comes from the default, so two defaults then disagree."""
    one, other = (
        parser.parse(text, default=default, dayfirst=day_first, ignoretz=True).date()
        for default in UNLIKE_DEFAULTS
    )
    if one == other and not 1900 <= one.year < 2200:
        raise ValueError(text)
    return one if one == other else None


def _order_of(text: str) -> bool | None:
    found = None if STARTS_WITH_YEAR.match(text) else TWO_NUMBERS.search(text)
    if found is None or max(int(found[1]), int(found[2])) <= 12:
        return None
    return int(found[1]) > 12
