"""Writing a backup: the site as it was at one moment, while scores go on arriving."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from django.db import DatabaseError, transaction

from games.refusals import Conflict
from tournaments.backups import databases
from tournaments.backups.copying import (
    PASSING_TABLES,
    Progress,
    carried_models,
    copy_tables,
    empty_tables,
)
from tournaments.backups.databases import Database

UNFINISHED = ".unfinished-"


def write_backup(file: Path, progress: Progress | None = None) -> None:
    """The file appears whole or not at all."""
    try:
        with (
            TemporaryDirectory(prefix=UNFINISHED, dir=file.parent) as folder,
            databases.second_connection() as site,
        ):
            draft = Path(folder) / "backup"
            draft.touch(mode=0o600)
            if site.vendor == "sqlite":
                _copy_pages(site, draft)
            else:
                _copy_rows(site, draft, progress)
            _put_in_place(draft, file)
    except (OSError, DatabaseError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise Conflict(f"The backup could not be written to {file}: {cause}.") from error


def _copy_pages(site: Database, draft: Path) -> None:
    site.ensure_connection()
    with closing(sqlite3.connect(draft)) as target:
        site.connection.backup(target)
    with databases.opened(draft) as copy, copy.cursor() as cursor:
        # In one file, with no write-ahead log beside it, and no trace of what is deleted next.
        cursor.execute("PRAGMA journal_mode=DELETE")
        empty_tables(copy, set(PASSING_TABLES).intersection(copy.introspection.table_names()))
        cursor.execute("VACUUM")


def _copy_rows(site: Database, draft: Path, progress: Progress | None) -> None:
    with databases.opened(draft) as copy, transaction.atomic(site.alias):
        with site.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        databases.migrate(copy, like=site)
        with transaction.atomic(copy.alias):
            copy_tables(carried_models(site), site, copy, progress)


def _put_in_place(draft: Path, file: Path) -> None:
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    draft.replace(file)
