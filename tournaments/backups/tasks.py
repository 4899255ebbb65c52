"""Backups that are made in the background."""

from functools import partial

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from tournaments.background.jobs import job_task, jobs_of, show_progress, start
from tournaments.background.models import Job
from tournaments.backups.storage import Reason, add_backup, backups
from tournaments.clubs.models import History
from tournaments.events.models import Event


@job_task
def back_up(job: Job, reason: str) -> None:
    add_backup(Reason(reason), partial(show_progress, job))


@shared_task
def back_up_if_due() -> None:
    is_under_way = jobs_of(back_up).exclude(due_at=None).exists()
    if not is_under_way and (reason := reason_to_back_up()):
        start(back_up, reason=reason)


def reason_to_back_up() -> Reason | None:
    """Worked out from what is stored, so one that a closed laptop missed is made when it opens."""
    now = timezone.now()
    changed_at = History.objects.values_list("at", flat=True).first()
    # One that is dated after now was made while the clock was wrong.
    last = next((each for each in backups() if each.made_at <= now), None)
    if changed_at is None or (last and last.made_at > changed_at):
        return None
    if last is None:
        return Reason.INTERVAL
    ended = Event.objects.filter(finished_at__range=(last.made_at, now), club__annexe_of=None)
    if settings.BACKS_UP_WHEN_AN_EVENT_ENDS and ended.exists():
        return Reason.EVENT_ENDED
    return Reason.INTERVAL if now - last.made_at >= settings.BACKUP_EVERY else None


def latest_job() -> Job | None:
    return jobs_of(back_up).first()


def are_failing() -> bool:
    job = latest_job()
    return bool(job and job.error)
