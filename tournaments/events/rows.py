"""Storing and deleting rows by the ten thousand.

Django builds and prepares an object for each row, which takes several times as long as the
database does, and all of it under the lock.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model

AT_A_TIME = 500
"""Rows in one statement, since a database takes only so many values in one."""
MOST_VALUES = 999
Item = TypeVar("Item")


def in_batches(items: Sequence[Item], size: int = AT_A_TIME) -> Iterator[Sequence[Item]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def insert_rows(like: Model, fields: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Copies of an unsaved object, but for these fields.

    The rows' values go to the database as they are, so they must be numbers, text or None.
    """
    insert, one_row, shared = _parts_of_insert(like, fields)
    with connection.cursor() as cursor:
        cursor.executemany(f"{insert} {one_row}", [(*row, *shared) for row in rows])


def insert_rows_for_ids(
    like: Model, fields: Sequence[str], rows: Sequence[Sequence[Any]]
) -> list[int]:
    """The same, but slower. Gives the new ids, lowest first."""
    insert, one_row, shared = _parts_of_insert(like, fields)
    returning = f"RETURNING {connection.ops.quote_name(like._meta.pk.column)}"
    ids: list[int] = []
    with connection.cursor() as cursor:
        for batch in in_batches(rows, MOST_VALUES // (len(fields) + len(shared))):
            values = [value for row in batch for value in (*row, *shared)]
            cursor.execute(f"{insert} {', '.join([one_row] * len(batch))} {returning}", values)
            ids += [row[0] for row in cursor.fetchall()]
    return sorted(ids)


def delete_rows(model: type[Model], field: str, ids: Sequence[int]) -> None:
    """Those whose field holds one of the ids. Nothing cascades, so delete what refers to them."""
    meta, quoted = model._meta, connection.ops.quote_name
    (column,) = (each.column for each in meta.concrete_fields if each.name == field)
    with connection.cursor() as cursor:
        for batch in in_batches(ids):
            cursor.execute(
                f"DELETE FROM {quoted(meta.db_table)} "
                f"WHERE {quoted(column)} IN ({', '.join(['%s'] * len(batch))})",
                batch,
            )


def _parts_of_insert(like: Model, fields: Sequence[str]) -> tuple[str, str, list[Any]]:
    """The statement up to its rows, the blanks for one row, and the values that end each row."""
    meta, quoted = like._meta, connection.ops.quote_name
    by_name = {field.name: field for field in meta.concrete_fields}
    own = [by_name.pop(name) for name in fields]
    shared = [field for field in by_name.values() if not field.primary_key]
    columns = [quoted(field.column) for field in [*own, *shared]]
    return (
        f"INSERT INTO {quoted(meta.db_table)} ({', '.join(columns)}) VALUES",
        f"({', '.join(['%s'] * len(columns))})",
        [field.get_db_prep_save(field.value_from_object(like), connection) for field in shared],
    )
