"""Forgets what is kept only for a while."""

from datetime import timedelta

from celery import shared_task
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone

from games.friendlies import forget_expired_friendlies
from tournaments.background.models import Job
from tournaments.clubs.models import Invitation, Receipt
from tournaments.sheets.annexes import discard_abandoned_annexes
from tournaments.signups.forgetting import forget_old_sign_ups

RECEIPTS_KEPT_FOR = timedelta(days=7)
DOWNLOADS_KEPT_FOR = timedelta(days=1)
JOBS_KEPT_FOR = timedelta(days=30)


@shared_task
def forget_what_has_expired() -> None:
    now = timezone.now()
    Receipt.objects.filter(made_at__lt=now - RECEIPTS_KEPT_FOR).delete()
    Job.objects.filter(due_at=None, made_at__lt=now - JOBS_KEPT_FOR).delete()
    Invitation.objects.filter(expires_at__lt=now).delete()
    SessionStore.clear_expired()
    forget_expired_friendlies()
    forget_old_sign_ups()
    discard_abandoned_annexes()
    for download in settings.PUBLISHED_FOLDER.glob("*.zip"):
        if download.stat().st_mtime < (now - DOWNLOADS_KEPT_FOR).timestamp():
            download.unlink(missing_ok=True)
