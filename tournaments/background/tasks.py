"""The sweep that finds jobs which are new, due for a retry, or were lost with Redis or a worker."""

from celery import current_app, shared_task
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone

from tournaments.background.jobs import HEARTBEAT, note_heartbeat, send_to_celery
from tournaments.background.models import Job

JOBS_IN_A_SWEEP = 100


@shared_task
def send_due_jobs() -> None:
    note_heartbeat()
    due = Job.objects.filter(due_at__lte=timezone.now()).defer("attachment")
    for job in due.reverse()[:JOBS_IN_A_SWEEP]:
        if settings.REDIS_URL:
            send_to_celery(job)
        else:
            current_app.tasks[job.task](job.id)


def is_being_swept() -> bool:
    return bool(cache.get(HEARTBEAT))
