"""Putting a backup in place of everything that the site holds: all of it, or nothing."""

import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.conf import settings
from django.db import DatabaseError, IntegrityError, connection, transaction
from django.db.models import Model
from django.utils import timezone

from games.models import Match, new_version
from games.refusals import Conflict, Invalid
from tournaments.background.models import Job
from tournaments.backups import copying, databases, storage
from tournaments.backups.databases import Database
from tournaments.backups.writing import UNFINISHED
from tournaments.clubs import history
from tournaments.clubs.actors import VISITOR
from tournaments.clubs.models import Club

SQLITE_HEADER = b"SQLite format 3\0"
NOT_A_BACKUP = "That file is not a Skunkline backup, so nothing was changed."
DAMAGED = "That backup is damaged, so nothing was changed. Try an earlier one."
TOO_NEW = "That backup is from a newer version of Skunkline. Upgrade this one, then restore it."


@contextmanager
def checked_copy(file: IO[bytes]) -> Iterator[Database]:
    """A copy of the backup that is sound and has been migrated. The file is only read."""
    storage.make_folder()
    with TemporaryDirectory(prefix=UNFINISHED, dir=settings.BACKUP_FOLDER) as folder:
        copy = Path(folder) / "copy"
        _copy_file(file, copy)
        with databases.opened(copy) as database:
            try:
                _check_and_migrate(database)
            except (DatabaseError, sqlite3.Error, UnicodeError) as error:
                raise Invalid(DAMAGED) from error
            yield database


def restore(backup: Database) -> storage.Backup:
    """Takes a checked copy, and gives the backup of what it replaced."""
    models = copying.carried_models(backup)
    try:
        with transaction.atomic():
            _hold_back_writers(models)
            replaced = storage.add_backup(storage.Reason.BEFORE_RESTORE)
            copying.empty_tables(connection, [model._meta.db_table for model in models])
            copying.copy_tables(models, backup, connection, progress=None)
            copying.move_sequences_on(connection, models)
            _start_afresh()
    except (IntegrityError, ValueError) as error:
        raise Invalid(DAMAGED) from error
    except DatabaseError as error:
        raise Conflict(
            f"The backup could not be loaded, so nothing was changed: {error}"
        ) from error
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
    return replaced


def set_aside_if_damaged() -> Path | None:
    """A restore is most needed when the SQLite file can no longer be read. Gives where it went."""
    if connection.vendor != "sqlite" or _is_sound(connection):
        return None
    connection.close()
    folder = settings.BACKUP_FOLDER / f"damaged-{timezone.now():{storage.TIME_IN_NAME}}"
    folder.mkdir(parents=True)
    for ending in ("", "-wal", "-shm"):
        file = Path(f"{connection.settings_dict['NAME']}{ending}")
        if file.exists():
            shutil.move(file, folder)
    return folder


def _copy_file(file: IO[bytes], copy: Path) -> None:
    if file.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
        raise Invalid(NOT_A_BACKUP)
    try:
        with copy.open("wb") as written:
            written.write(SQLITE_HEADER)
            shutil.copyfileobj(file, written)
    except OSError as error:
        raise Conflict(f"The backup could not be copied for checking: {error.strerror}.") from error


def _check_and_migrate(database: Database) -> None:
    if not _is_sound(database):
        raise Invalid(DAMAGED)
    if ("clubs", "0001_initial") not in databases.applied_migrations(database):
        raise Invalid(NOT_A_BACKUP)
    if databases.is_from_a_newer_version(database):
        raise Invalid(TOO_NEW)
    databases.migrate(database)
    database.check_constraints()
    for model in copying.carried_models(database):
        model._base_manager.using(database.alias).first()


def _is_sound(database: Database) -> bool:
    try:
        with database.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check")
            return bool(cursor.fetchone() == ("ok",))
    except DatabaseError as error:
        # Django's own class means a bad file. Its subclasses mean a busy or a full disk.
        if type(error) is not DatabaseError:
            raise
        return False


def _hold_back_writers(models: Sequence[type[Model]]) -> None:
    """So that no score lands after the last backup and before the load. SQLite does it itself."""
    if connection.vendor == "postgresql":
        tables = ", ".join(connection.ops.quote_name(model._meta.db_table) for model in models)
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {tables} IN EXCLUSIVE MODE")


def _start_afresh() -> None:
    """Open pages refresh, and a score that was queued against the replaced games is refused."""
    Match.objects.update(seating=new_version(), board_version=new_version())
    Club.objects.update(version=new_version())
    Job.objects.all().delete()
    for club in Club.objects.all():
        history.write(
            history.Note(["Restored the site from a backup"]), actor=VISITOR, club_id=club.id
        )
