"""Whether each part of the site is working, for ``/healthz`` and the owner's page."""

import shutil
from dataclasses import dataclass

from django.conf import settings
from django.db import Error, connection
from redis import Redis, RedisError

from tournaments.background.tasks import is_being_swept
from tournaments.backups.tasks import are_failing
from tournaments.clubs.models import Club

OK = "ok"
LEAST_FREE_BYTES = 20 * 1024 * 1024


@dataclass(frozen=True)
class Health:
    checks: dict[str, str]
    """For each part, "ok" or else a sentence."""

    @property
    def status(self) -> str:
        """Down only when a score cannot be saved, which needs the database and nothing else."""
        if self.checks["database"] != OK:
            return "down"
        return "degraded" if self.faults else OK

    @property
    def faults(self) -> list[str]:
        return [verdict for verdict in self.checks.values() if verdict != OK]


def health() -> Health:
    checks = {"database": _database(), "disk": _disk(), "worker": _worker()}
    if settings.REDIS_URL:
        checks["redis"] = _redis()
    if checks["database"] == OK:
        checks["backups"] = _backups()
    return Health(checks)


def _database() -> str:
    """A real write, since a full disk or a read-only database still answers a read."""
    try:
        Club.objects.exists()
        with connection.cursor() as cursor:
            cursor.execute(_harmless_write())
    except Error:
        return "The database cannot be written to, so scores cannot be saved."
    return OK


def _harmless_write() -> str:
    if connection.vendor == "sqlite":
        return "PRAGMA user_version = 0"
    return "SELECT pg_current_xact_id()"


def _disk() -> str:
    has_room = shutil.disk_usage(settings.DATA_FOLDER).free >= LEAST_FREE_BYTES
    return OK if has_room else "The disk is nearly full."


def _worker() -> str:
    return OK if is_being_swept() else "Background work has stopped, so mail and backups wait."


def _redis() -> str:
    try:
        with Redis.from_url(
            settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1
        ) as redis:
            redis.ping()
    except RedisError:
        return "Redis does not answer."
    return OK


def _backups() -> str:
    return "The latest backup failed." if are_failing() else OK
