"""Bringing the database up to this version of the code, with a backup first."""

from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.utils import timezone
from filelock import FileLock

from games.refusals import Conflict
from tournaments.backups import databases
from tournaments.backups.storage import Backup, Reason, add_backup
from tournaments.backups.writing import write_backup


def prepare_database() -> None:
    """SQLite is upgraded here. A shared database is left to whoever runs the site."""
    _refuse_newer()
    if not databases.is_behind(connection):
        return
    if connection.vendor != "sqlite":
        raise Conflict("The database needs upgrading. Run: skunkline migrate")
    upgrade()


def upgrade() -> None:
    with FileLock(settings.DATA_FOLDER / "upgrade.lock"):
        call_command("migrate", verbosity=0, interactive=False)


def back_up_before_upgrade() -> Path | None:
    """A disk for backups that is unplugged or read-only must not keep the site from starting."""
    _refuse_newer()
    holds_a_site = any(app == "clubs" for app, _ in databases.applied_migrations(connection))
    if not (holds_a_site and databases.is_behind(connection)):
        return None
    try:
        return add_backup(Reason.BEFORE_UPGRADE).file
    except Conflict:
        name = Backup(timezone.now(), Reason.BEFORE_UPGRADE).file.name
        write_backup(settings.DATA_FOLDER / name)
        return settings.DATA_FOLDER / name


def _refuse_newer() -> None:
    if databases.is_from_a_newer_version(connection):
        raise Conflict(
            "This data belongs to a newer version of Skunkline, so nothing was changed. "
            "Run that version, or restore a backup from before it into an empty data folder."
        )
