"""One value, as a file holds it and as the database does. In a file, a row is known by its name."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache, partial
from typing import Any, TypeAlias

from django.db import models

from tournaments.clubs.models import Player
from tournaments.prizes.models import Pot
from tournaments.transfer.tables import PLAYERS, POTS, TABLES, Table

Rename: TypeAlias = Callable[[str, Any], Any]
"""Given a table and one of its rows: the row's name for its id, or its id for its name."""
Convert: TypeAlias = Callable[[Any], Any]

TABLE_OF = {table.model: table.name for table in TABLES} | {Player: PLAYERS, Pot: POTS}
YEARS = range(2, 9_999)


def to_file(table: Table, column: str, name_of: Rename) -> Convert | None:
    """None for a value that goes as it is."""
    if isinstance(table.fields[column], models.DateField | models.TimeField):
        return _written
    return _renaming(table, column, name_of)


def from_file(table: Table, column: str, id_of: Rename) -> Convert:
    """It raises if the value is one that the column could not hold."""
    field = table.fields[column]
    if renaming := _renaming(table, column, id_of):
        return lambda value: _not_null(field, renaming(value))
    if isinstance(field, models.JSONField):
        return partial(_not_null, field)
    return lru_cache(maxsize=1_000, typed=True)(partial(_checked, field))


def refers_to(table: Table, column: str) -> str | None:
    if column == "event_id":
        return "events"
    related = table.fields[column].related_model
    return TABLE_OF[related] if isinstance(related, type) else None


def _renaming(table: Table, column: str, rename: Rename) -> Convert | None:
    if other := refers_to(table, column):
        return lambda row: None if row is None else rename(other, row)
    inside = ROWS_NAMED_INSIDE.get((table.name, column))
    return (lambda value: value and inside(value, rename)) if inside else None


def _in_a_phrase(parts: list[Any], rename: Rename) -> list[Any]:
    """0 is a player who is no longer on any roster."""
    return [
        part if isinstance(part, str) else [rename(PLAYERS, each) or 0 for each in part]
        for part in parts
    ]


def _in_a_list_of_entries(entries: list[Any], rename: Rename) -> list[Any]:
    return [rename("entries", entry) or 0 for entry in entries]


def _in_pairings(pairings: list[Any], rename: Rename) -> list[Any]:
    return [
        [number, table, [[rename("entries", entry) or 0, counts] for entry, counts in sittings]]
        for number, table, sittings in pairings
    ]


ROWS_NAMED_INSIDE: dict[tuple[str, str], Callable[[Any, Rename], Any]] = {
    ("history", "what"): _in_a_phrase,
    ("history", "before"): _in_a_phrase,
    ("history", "after"): _in_a_phrase,
    ("ties", "entry_ids"): _in_a_list_of_entries,
    ("entrants", "games_given_up"): _in_pairings,
}


def _written(moment: Any) -> str | None:
    return None if moment is None else str(moment.isoformat())


def _not_null(field: "models.Field[Any, Any]", value: Any) -> Any:
    if value is None and not field.null:
        raise ValueError(f"{field} is missing")
    return value


def _checked(field: "models.Field[Any, Any]", written: Any) -> Any:
    value = _not_null(field, None if written is None else field.to_python(written))
    field.run_validators(value)
    if field.choices and value and value not in dict(field.flatchoices):
        raise ValueError(f"{field} cannot be {value}")
    if isinstance(value, datetime) and (value.tzinfo is None or value.year not in YEARS):
        raise ValueError(f"{field} is not a moment")
    return value
