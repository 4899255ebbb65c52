"""Which of two copies of an event is the later.

The history and the pegboards' moves are only ever added to. So a copy is later if it has all that
the other has, and whatever one has alone is the difference between them, already in words.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import Enum, auto
from typing import Any

from tournaments.clubs import history
from tournaments.clubs.models import History
from tournaments.events.models import Event
from tournaments.transfer.naming import ids_in_the_room
from tournaments.transfer.parcels import Parcel, Row
from tournaments.transfer.tables import BY_NAME


class Age(Enum):
    """Of a parcel, beside the copy that is here."""

    FIRST = auto()
    SAME = auto()
    NEWER = auto()
    OLDER = auto()
    DIVERGED = auto()


@dataclass(frozen=True)
class Difference:
    age: Age
    only_there: list[str]
    only_here: list[str]


def compare(event: Event | None, parcel: Parcel) -> Difference:
    if event is None:
        return Difference(Age.FIRST, [], [])
    ids = ids_in_the_room(event)
    here = list(BY_NAME["history"].rows_of(ids).values_list("at", "pk"))
    there = [(datetime.fromisoformat(row["at"]), row) for row in parcel.rows["history"].values()]
    pegged_here = list(BY_NAME["moves"].rows_of(ids).values_list("made_at", "undone"))
    pegged_there = [
        (datetime.fromisoformat(row["made_at"]), row["undone"])
        for row in parcel.rows["moves"].values()
    ]
    only_there = _their_words(_lacking(there, here), parcel) + _pegs(pegged_there, pegged_here)
    only_here = _our_words(_lacking(here, there), event) + _pegs(pegged_here, pegged_there)
    ages = {(False, False): Age.SAME, (True, False): Age.NEWER, (False, True): Age.OLDER}
    return Difference(
        ages.get((bool(only_there), bool(only_here)), Age.DIVERGED), only_there, only_here
    )


def holds_all_of(parcel: Parcel, other: Parcel) -> bool:
    return all(
        parcel.rows[table].get(name, {}).get(column) == row[column]
        for table, column in (("history", "at"), ("moves", "made_at"))
        for name, row in other.rows[table].items()
    )


def _lacking(
    these: Iterable[tuple[datetime, Any]], those: Iterable[tuple[datetime, Any]]
) -> list[Any]:
    """What goes with each of these moments that is not among those."""
    unmatched, found = Counter(moment for moment, _ in those), []
    for moment, value in these:
        unmatched[moment] -= 1
        if unmatched[moment] < 0:
            found.append(value)
    return found


def _pegs(these: list[tuple[datetime, bool]], those: list[tuple[datetime, bool]]) -> list[str]:
    """A move that was taken back is no difference, since a new draw may have removed it."""
    count = _lacking(these, those).count(False)
    return [f"{count} move{'s' if count > 1 else ''} on a pegboard."] if count else []


def _our_words(row_ids: list[int], event: Event) -> list[str]:
    rows = History.objects.in_bulk(row_ids)
    items = history.read([rows[row_id] for row_id in row_ids], event.club_id) if row_ids else []
    return [_sentence(item.what, item.after) for item in items]


def _their_words(rows: list[Row], parcel: Parcel) -> list[str]:
    labels = {player["ids"][0]: player["name"] for player in parcel.players}
    return [
        _sentence(history.in_words(row["what"], labels), history.in_words(row["after"], labels))
        for row in rows
    ]


def _sentence(what: str, after: str) -> str:
    return f"{what}: {after}".rstrip(".") + "." if after else f"{what}."
