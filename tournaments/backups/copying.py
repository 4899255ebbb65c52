"""Copying tables, row for row, between SQLite and PostgreSQL in either direction."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from itertools import islice

from django.db.models import AutoField, Max, Model

from tournaments.backups.databases import Database, models_in

ROWS_AT_A_TIME = 2_000
PASSING_TABLES = ("django_session", "background_job")
"""Who is signed in and what is queued belong to a running site, and never to a backup."""
DJANGOS_OWN_TABLES = (
    "django_content_type",
    "auth_permission",
    "auth_group_permissions",
    "auth_user_user_permissions",
)
"""Django fills these for itself, and Skunkline grants no permissions through them."""

Progress = Callable[[float], None]


def carried_models(database: Database) -> list[type[Model]]:
    left_out = PASSING_TABLES + DJANGOS_OWN_TABLES
    return [model for model in models_in(database) if model._meta.db_table not in left_out]


def copy_tables(
    models: Sequence[type[Model]], source: Database, target: Database, progress: Progress | None
) -> None:
    """Call it in a transaction on the target, which puts off its foreign keys until the end."""
    for done, model in enumerate(models, 1):
        _copy_table(model, source, target)
        if progress:
            progress(done / len(models))


def empty_tables(database: Database, tables: Iterable[str]) -> None:
    with database.cursor() as cursor:
        for table in tables:
            cursor.execute(f"DELETE FROM {database.ops.quote_name(table)}")


def move_sequences_on(database: Database, models: Sequence[type[Model]]) -> None:
    """Past every id that was loaded, and never back: an old page's id must not find a new row."""
    if database.vendor != "postgresql":
        return
    with database.cursor() as cursor:
        for model in (each for each in models if isinstance(each._meta.pk, AutoField)):
            highest = model._base_manager.using(database.alias).aggregate(id=Max("pk"))["id"]
            cursor.execute(
                "SELECT setval(name, greatest(%s, nextval(name))) "
                "FROM pg_get_serial_sequence(%s, %s) AS name",
                [highest or 1, model._meta.db_table, model._meta.pk.column],
            )


def _copy_table(model: type[Model], source: Database, target: Database) -> None:
    """In plain SQL, because saving a model would stamp it with today's date."""
    fields, quote = model._meta.concrete_fields, target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join("%s" for _ in fields)
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"
    stored = model._base_manager.using(source.alias).order_by()
    rows = stored.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_A_TIME)
    prepared = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in rows
    )
    with closing(rows), target.cursor() as cursor:  # type: ignore[type-var]
        while batch := list(islice(prepared, ROWS_AT_A_TIME)):
            cursor.executemany(insert, batch)
