"""Opening a SQLite file as a database, and asking any database which version it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.db.utils import ConnectionHandler

from games.models import new_version

Database = BaseDatabaseWrapper
MigrationKey = tuple[str, str]


@contextmanager
def opened(file: Path) -> Iterator[Database]:
    """Known to Django by an alias for as long as it is open, as migrations need."""
    settings = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(file)}
    with _registered(ConnectionHandler({"default": settings})["default"]) as database:
        yield database


@contextmanager
def second_connection() -> Iterator[Database]:
    """To the site's own database, outside whatever transaction the first is in."""
    with _registered(connections["default"].copy()) as database:
        yield database


def applied_migrations(database: Database) -> set[MigrationKey]:
    return set(MigrationLoader(database).applied_migrations)


def is_behind(database: Database) -> bool:
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def is_from_a_newer_version(database: Database) -> bool:
    loader = MigrationLoader(database)
    known = set(loader.disk_migrations)
    known.update(key for each in loader.disk_migrations.values() for key in each.replaces)
    return not known.issuperset(loader.applied_migrations)


def migrate(database: Database, *, like: Database | None = None) -> None:
    """To this version of the code, or else only as far as another database has come."""
    executor = MigrationExecutor(database)
    targets = _reached(MigrationLoader(like)) if like else executor.loader.graph.leaf_nodes()
    executor.migrate(targets)


def models_in(database: Database) -> list[type[Model]]:
    """As they are in that database, which before an upgrade is not how the code has them."""
    loader = MigrationLoader(database)
    return loader.project_state(_reached(loader)).apps.get_models(include_auto_created=True)


def _reached(loader: MigrationLoader) -> list[MigrationKey]:
    """The applied migrations that no other applied one follows."""
    applied = {key for key in loader.applied_migrations if key in loader.graph.nodes}
    followed = {parent.key for key in applied for parent in loader.graph.node_map[key].parents}
    return sorted(applied - followed)


@contextmanager
def _registered(database: Database) -> Iterator[Database]:
    database.alias = f"backup-{new_version()}"
    connections[database.alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[database.alias]
