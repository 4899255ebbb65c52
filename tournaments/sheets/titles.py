"""What a sheet's name, and the rows above its headings, say about it."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tournaments.sheets import dates
from tournaments.sheets.cells import CellError
from tournaments.sheets.grid import Row

NOT_WHEN_PLAYED = re.compile(
    r"\b(print|updat|revis|export|generat|created|due\b|expir)", re.IGNORECASE
)
NAME_OF_A_SUMMARY = re.compile(r"total|summary|overall|season|ytd|^standings$", re.IGNORECASE)
TITLE_OF_A_SUMMARY = re.compile(r"\b(as of|as at|to date|so far|cumulative)\b", re.IGNORECASE)


def sums_up_other_nights(name: str, titles: Sequence[Row]) -> bool:
    lines = (" ".join(row.cells) for row in titles)
    return bool(NAME_OF_A_SUMMARY.search(name) or any(map(TITLE_OF_A_SUMMARY.search, lines)))


def date_in(titles: Sequence[Row]) -> tuple[int, str]:
    """The row and the text, unless there are several, as for the span of a season."""
    found: dict[str, int] = {}
    for row in titles:
        line = " ".join(row.cells)
        if not NOT_WHEN_PLAYED.search(line):
            as_numbers = row.cells if "date" in line.casefold() else []
            texts = [
                *dates.WITHIN_A_TITLE.findall(line),
                *filter(dates.EXCELS_DAY_COUNT.fullmatch, as_numbers),
            ]
            found |= {text: row.number for text in texts if _is_a_date(text)}
    return next((row, text) for text, row in found.items()) if len(found) == 1 else (0, "")


def _is_a_date(text: str) -> bool:
    with suppress(CellError):
        return bool(dates.readings(text, None))
    return False
