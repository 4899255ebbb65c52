"""The backups that the site makes for itself. A file's name says when it was made, and why."""

import re
import shutil
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.db.models import TextChoices
from django.utils import timezone

from games.refusals import Conflict
from tournaments.backups.copying import Progress
from tournaments.backups.writing import UNFINISHED, write_backup

KEPT_FOR_EACH_REASON = 20
TIME_IN_NAME = "%Y%m%d-%H%M%S-%f"


class Reason(TextChoices):
    INTERVAL = "interval", "While results were arriving"
    EVENT_ENDED = "event-ended", "When an event ended"
    ASKED_FOR = "asked-for", "Asked for"
    BEFORE_UPGRADE = "before-upgrade", "Before an upgrade"
    BEFORE_RESTORE = "before-restore", "Replaced by a restore"


NAME = re.compile(rf"skunkline-(\d{{8}}-\d{{6}}-\d{{6}})-({'|'.join(Reason.values)})\.sqlite3")


@dataclass(frozen=True)
class Backup:
    made_at: datetime
    """When it was begun: it holds everything that had been saved by then."""
    reason: Reason

    @property
    def name(self) -> str:
        return f"skunkline-{self.made_at:{TIME_IN_NAME}}-{self.reason}"

    @property
    def file(self) -> Path:
        return settings.BACKUP_FOLDER / f"{self.name}.sqlite3"

    @property
    def size(self) -> int:
        return self.file.stat().st_size


def backups() -> list[Backup]:
    """Newest first."""
    names = sorted((file.name for file in settings.BACKUP_FOLDER.glob("*.sqlite3")), reverse=True)
    return [
        Backup(datetime.strptime(parts[1], TIME_IN_NAME).replace(tzinfo=UTC), Reason(parts[2]))
        for parts in map(NAME.fullmatch, names)
        if parts
    ]


def add_backup(reason: Reason, progress: Progress | None = None) -> Backup:
    backup = Backup(timezone.now(), reason)
    make_folder()
    write_backup(backup.file, progress)
    _thin_out(backup)
    return backup


def make_folder() -> None:
    try:
        settings.BACKUP_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Conflict(
            f"Backups cannot be kept in {settings.BACKUP_FOLDER}: {error.strerror}."
        ) from error


def _thin_out(newest: Backup) -> None:
    older = [each for each in backups() if each.reason == newest.reason and each != newest]
    for backup in older[KEPT_FOR_EACH_REASON - 1 :]:
        backup.file.unlink(missing_ok=True)
    long_ago = (newest.made_at - timedelta(days=1)).timestamp()
    for left_by_a_crash in settings.BACKUP_FOLDER.glob(f"{UNFINISHED}*"):
        if left_by_a_crash.exists() and left_by_a_crash.stat().st_mtime < long_ago:
            shutil.rmtree(left_by_a_crash, ignore_errors=True)
