from datetime import timedelta

import pytest
from django.utils import timezone

from tests.nights import found_club
from tournaments.background.models import Job
from tournaments.background.tasks import send_due_jobs
from tournaments.backups import storage
from tournaments.backups.storage import Reason
from tournaments.backups.tasks import back_up_if_due
from tournaments.events.play.finishing import finish_event


@pytest.fixture
def club(transactional_db):
    return found_club()


@pytest.fixture
def wait(monkeypatch):
    def move_the_clock(**length):
        now = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: now() + timedelta(**length))

    return move_the_clock


def reasons_after_a_tick():
    back_up_if_due()
    send_due_jobs()
    return [backup.reason for backup in reversed(storage.backups())]


def test_backups_come_at_intervals_only_while_something_is_changing(night, wait):
    assert reasons_after_a_tick() == [Reason.INTERVAL]

    night.rule(night.fixture(), [121, 88])
    wait(minutes=9)
    assert len(reasons_after_a_tick()) == 1
    wait(minutes=1)
    assert len(reasons_after_a_tick()) == 2
    wait(days=1)
    assert len(reasons_after_a_tick()) == 2


def test_one_is_made_at_once_when_an_event_ends(night):
    night.play_out()
    reasons_after_a_tick()

    finish_event(event=night.event, actor=night.director)

    assert reasons_after_a_tick() == [Reason.INTERVAL, Reason.EVENT_ENDED]
    assert len(reasons_after_a_tick()) == 2


def test_a_long_night_never_pushes_out_a_backup_of_another_kind(club, monkeypatch):
    monkeypatch.setattr(storage, "KEPT_FOR_EACH_REASON", 2)
    oldest = storage.add_backup(Reason.BEFORE_UPGRADE)

    later = [storage.add_backup(Reason.INTERVAL) for _ in range(3)]

    assert storage.backups() == [later[2], later[1], oldest]


def test_a_failed_backup_is_owned_up_to_and_tried_again(night, client, settings, wait):
    settings.BACKUP_FOLDER.write_text("A file is in the way.")
    try:
        assert reasons_after_a_tick() == []
        health = client.get("/healthz").json()
    finally:
        settings.BACKUP_FOLDER.unlink()

    assert (health["status"], health["checks"]["backups"]) == (
        "degraded",
        "The latest backup failed.",
    )
    assert "Backups cannot be kept in" in Job.objects.get().error
    wait(seconds=6)
    assert reasons_after_a_tick() == [Reason.INTERVAL]
    assert client.get("/healthz").json()["status"] == "ok"
