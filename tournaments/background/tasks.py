"""The sweep that finds jobs which are new, due for a retry, or were lost with Redis or a worker."""

from celery import current_app, shared_task
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from tournaments.background.jobs import send_to_celery
from tournaments.background.models import Job

HEARTBEAT = "background-heartbeat"
HEARTBEAT_SECONDS = 20
JOBS_IN_A_SWEEP = 100


@shared_task
def send_due_jobs() -> None:
    cache.set(HEARTBEAT, True, HEARTBEAT_SECONDS)
    for job in Job.objects.filter(due_at__lte=timezone.now()).reverse()[:JOBS_IN_A_SWEEP]:
        if settings.REDIS_URL:
            send_to_celery(job)
        else:
            current_app.tasks[job.task](job.id)


def is_being_swept() -> bool:
    return bool(cache.get(HEARTBEAT))
