"""Without Redis, one thread of the web server stands in for both Celery's beat and its worker."""

import logging
from importlib import import_module
from threading import Thread
from time import monotonic, sleep

from celery import current_app
from django.conf import settings
from django.db import close_old_connections

SECONDS_AFTER_A_FAILURE = 15
logger = logging.getLogger(__name__)


def start_unless_celery_does_it() -> None:
    if not settings.REDIS_URL:
        for module in settings.CELERY_IMPORTS:
            import_module(module)
        Thread(target=_follow_schedule, name="background", daemon=True).start()


def _follow_schedule() -> None:
    next_run = dict.fromkeys(settings.CELERY_BEAT_SCHEDULE, 0.0)
    while True:
        task = min(next_run, key=next_run.__getitem__)
        sleep(max(0, next_run[task] - monotonic()))
        wait = _run(task)
        next_run[task] = monotonic() + wait


def _run(task: str) -> float:
    """Gives the seconds until it should run again."""
    try:
        close_old_connections()
        current_app.tasks[task]()
    except Exception:
        logger.exception("%s failed, and will be tried again.", task)
        return SECONDS_AFTER_A_FAILURE
    return float(settings.CELERY_BEAT_SCHEDULE[task]["schedule"])  # type: ignore[arg-type]
