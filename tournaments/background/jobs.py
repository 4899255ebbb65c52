"""Asking for a job, and doing it. A message to Celery is only a nudge: the row is the request."""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any, TypeAlias

from celery import Task, current_app, shared_task
from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from kombu.exceptions import OperationalError

from tournaments.background.models import ATTEMPT_ENDED, Job

JobTask: TypeAlias = "Task[[int], None]"
HEARTBEAT = "background-heartbeat"
HEARTBEAT_SECONDS = 20
PRESUMED_DEAD_AFTER = timedelta(minutes=5)
FIRST_RETRY_AFTER = timedelta(seconds=5)
MOST_ATTEMPTS = 13
"""Each wait is twice the last, so these span five and a half hours."""

logger = logging.getLogger(__name__)


def job_task(work: Callable[..., None]) -> JobTask:
    """Make a task of ``work(job, **arguments)``, which must be safe to do twice."""

    @shared_task(name=f"{work.__module__}.{work.__name__}")
    def task(job_id: int) -> None:
        if job := _claim(job_id):
            _attempt(job, work)

    return task


def start(task: JobTask, **arguments: Any) -> Job:
    """Asking again for a job that is not yet over gives the same one.

    If it was waiting to be tried again, it starts afresh at once. If it is running, it runs on.
    """
    job, _ = jobs_of(task, **arguments).get_or_create(
        due_at__isnull=False, defaults={"task": task.name, "arguments": arguments}
    )
    waiting = Job.objects.filter(pk=job.pk, due_at__isnull=False, percent=ATTEMPT_ENDED)
    if waiting.update(due_at=timezone.now(), attempts=0, percent=0):
        job.refresh_from_db()
    if settings.REDIS_URL:
        transaction.on_commit(partial(send_to_celery, job))
    return job


@transaction.atomic
def start_with(attachment: dict[str, Any], task: JobTask, **arguments: Any) -> None:
    Job.objects.filter(pk=start(task, **arguments).pk).update(attachment=attachment)


def jobs_of(task: JobTask, **arguments: Any) -> QuerySet[Job]:
    """Newest first."""
    wanted = {f"arguments__{name}": value for name, value in arguments.items()}
    return Job.objects.filter(task=task.name, **wanted)


def send_to_celery(job: Job) -> None:
    try:
        with current_app.connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
            current_app.send_task(job.task, [job.id], connection=broker, retry=False)
    except OperationalError as error:
        logger.warning("Job %s will wait until Redis is back: %s", job.id, error)


def show_progress(job: Job, share_done: float) -> None:
    """This also tells other workers that the job is still being done."""
    percent = min(round(100 * share_done), ATTEMPT_ENDED - 1)
    Job.objects.filter(pk=job.pk).update(
        percent=percent, due_at=timezone.now() + PRESUMED_DEAD_AFTER
    )
    if not settings.REDIS_URL:
        # The one background thread is at this job, and so cannot sweep.
        note_heartbeat()


def tell_outcome(job: Job, outcome: dict[str, Any]) -> None:
    """The first stands, should two workers have done the job."""
    Job.objects.filter(pk=job.pk, outcome__isnull=True).update(outcome=outcome)


def note_heartbeat() -> None:
    cache.set(HEARTBEAT, True, HEARTBEAT_SECONDS)


def _claim(job_id: int) -> Job | None:
    """Of several workers that were sent the same job, one gets it."""
    now = timezone.now()
    claimed = Job.objects.filter(pk=job_id, due_at__lte=now).update(
        due_at=now + PRESUMED_DEAD_AFTER, attempts=F("attempts") + 1, percent=0
    )
    return Job.objects.get(pk=job_id) if claimed else None


def _attempt(job: Job, work: Callable[..., None]) -> None:
    row = Job.objects.filter(pk=job.pk)
    try:
        work(job, **job.arguments)
    except Exception as error:
        logger.exception("Attempt %s at %s failed.", job.attempts, job.task)
        retry_at = timezone.now() + FIRST_RETRY_AFTER * 2 ** (job.attempts - 1)
        due_at = retry_at if job.attempts < MOST_ATTEMPTS else None
        row.update(due_at=due_at, percent=ATTEMPT_ENDED, error=str(error) or type(error).__name__)
    else:
        row.update(due_at=None, percent=ATTEMPT_ENDED, error="")
    row.filter(due_at=None).update(attachment=None)
