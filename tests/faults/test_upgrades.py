import sqlite3
from contextlib import closing

from tests.processes import MANAGE
from tests.services import eventually
from tests.sites import Site

NEWER = """
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
MigrationRecorder(connection).record_applied("events", "9999_later")
"""


def test_an_upgrade_first_backs_up_the_data_as_the_older_version_had_it(site):
    slug = site.run("demo")
    standings = site.run("standings", slug)
    site.run("migrate", "background", "zero")

    site.run("migrate" if site.is_hosted else "demo")

    (backup,) = site.home.glob("backups/*-before-upgrade.sqlite3")
    with closing(sqlite3.connect(backup)) as file:
        apps = {app for (app,) in file.execute("SELECT app FROM django_migrations")}
    assert apps & {"events", "background"} == {"events"}
    site.run("restore", backup)
    assert site.run("standings", slug) == standings


def test_a_disk_for_backups_that_cannot_be_written_does_not_block_an_upgrade(laptop, tmp_path):
    laptop.run("migrate", "background", "zero")
    (tmp_path / "not a folder").touch()
    laptop.settings["SKUNKLINE_BACKUPS"] = str(tmp_path / "not a folder" / "backups")

    upgraded = laptop.try_command([*MANAGE, "migrate"])

    (backup,) = laptop.home.glob("*-before-upgrade.sqlite3")
    assert (upgraded.returncode, str(backup) in upgraded.stderr) == (0, True)


def test_a_newer_versions_data_stops_the_start(site):
    site.run("shell", "--command", NEWER)

    stopped = site.try_command(site.web().command)

    assert stopped.returncode == 1
    assert "belongs to a newer version" in stopped.stderr
    assert "Traceback" not in stopped.stderr


def test_a_laptop_backs_up_by_itself_and_a_wrecked_database_is_restored(tmp_path):
    site = Site(tmp_path).prepare()
    with site.web():
        eventually(lambda: list(site.home.glob("backups/*-interval.sqlite3")))
        slug = site.drawn_event(2, format="knockout")
        (match,) = site.matches(slug)
        site.api("PUT", f"matches/{match['id']}/games/1/", {"scores": [121, 88]})
        site.api("POST", f"events/{slug}/finish/")
        (backup,) = eventually(lambda: list(site.home.glob("backups/*-event-ended.sqlite3")))
    for file in site.home.glob("skunkline.sqlite3*"):
        file.write_bytes(b"wrecked" * 1000)

    refused = site.try_command([*MANAGE, "standings", slug])
    site.run("restore", backup)

    assert "skunkline restore" in refused.stderr
    assert "+33" in site.run("standings", slug)
    (kept,) = site.home.glob("backups/damaged-*/skunkline.sqlite3")
    assert kept.read_bytes().startswith(b"wrecked")
