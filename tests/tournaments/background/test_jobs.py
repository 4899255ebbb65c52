from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from tournaments.background import jobs
from tournaments.background.models import Job
from tournaments.background.tasks import send_due_jobs
from tournaments.housekeeping import forget_what_has_expired

pytestmark = pytest.mark.django_db
done = []


@jobs.job_task
def chore(job, name, failures=0):
    jobs.show_progress(job, 0.4)
    if job.attempts <= failures:
        raise OSError("Not today")
    done.append((name, Job.objects.get(pk=job.pk).percent))


@pytest.fixture(autouse=True)
def _nothing_done_yet():
    done.clear()


def make_due():
    Job.objects.exclude(due_at=None).update(due_at=timezone.now())


def test_a_job_that_is_asked_for_twice_and_delivered_twice_is_done_once():
    job = jobs.start(chore, name="sweep")
    assert jobs.start(chore, name="sweep") == job

    chore(job.id)
    chore(job.id)

    assert done == [("sweep", 40)]
    assert (Job.objects.get().percent, Job.objects.get().has_succeeded) == (100, True)
    assert jobs.start(chore, name="sweep") != job


def test_a_job_goes_with_the_transaction_that_asked_for_it():
    with transaction.atomic():
        jobs.start(chore, name="sweep")
        transaction.set_rollback(True)

    send_due_jobs()

    assert done == []


def test_a_failed_job_waits_longer_each_time_and_then_succeeds():
    jobs.start(chore, name="sweep", failures=2)
    waits = []

    for _ in range(2):
        send_due_jobs()
        send_due_jobs()
        waits.append(round((Job.objects.get().due_at - timezone.now()).total_seconds() / 5))
        make_due()
    send_due_jobs()

    assert (waits, Job.objects.get().attempts, len(done)) == ([1, 2], 3, 1)


def test_a_job_that_never_works_is_given_up_with_its_reason_and_later_forgotten():
    jobs.start(chore, name="sweep", failures=99)

    for _ in range(jobs.MOST_ATTEMPTS + 3):
        send_due_jobs()
        make_due()

    job = Job.objects.get()
    assert (job.attempts, job.is_over, job.error) == (jobs.MOST_ATTEMPTS, True, "Not today")
    Job.objects.update(made_at=timezone.now() - timedelta(days=31))
    forget_what_has_expired()
    assert not Job.objects.exists()


def test_asking_again_does_not_wait_out_a_failures_delay():
    job = jobs.start(chore, name="sweep", failures=99)
    for _ in range(9):
        make_due()
        send_due_jobs()
    assert not Job.objects.get().is_under_way

    asked_again = jobs.start(chore, name="sweep", failures=99)

    assert (asked_again, asked_again.is_under_way) == (job, True)
    assert asked_again.due_at <= timezone.now()
    send_due_jobs()
    assert Job.objects.get().attempts == 1
    assert Job.objects.get().due_at <= timezone.now() + jobs.FIRST_RETRY_AFTER


@jobs.job_task
def chore_asked_for_meanwhile(job):
    if job.attempts == 1 and not job.error:
        raise OSError("Not today")
    done.append(job.attempts)
    jobs.show_progress(job, 1.0)
    if len(done) == 1:
        jobs.start(chore_asked_for_meanwhile)
        send_due_jobs()


def test_asking_again_leaves_a_running_retry_alone():
    jobs.start(chore_asked_for_meanwhile)
    send_due_jobs()
    make_due()

    send_due_jobs()

    assert (done, Job.objects.get().has_succeeded) == ([2], True)
