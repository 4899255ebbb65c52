"""A real phone's page, while the database is away or cannot write."""

import sqlite3
import subprocess
from contextlib import closing, contextmanager, suppress

import pytest
from playwright.sync_api import expect

from tests.browser.actions import enter_result
from tests.browser.chromium import PHONE, launched
from tests.services import eventually, program

PATIENCE = 60_000


@contextmanager
def database_away(site, server, postgres):
    """PostgreSQL crashes. SQLite has no server, so another program holds its lock."""
    if site.is_hosted:
        postgres.kill()
        try:
            yield
        finally:
            postgres.start()
    else:
        with closing(sqlite3.connect(site.home / "skunkline.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


@contextmanager
def disk_full(site, server, postgres):
    """The system refuses the database's processes any write to a file, as on a full disk."""
    writer = postgres if site.is_hosted else server
    limit_file_size(writer, 1)
    try:
        yield
    finally:
        limit_file_size(writer, "unlimited")
        if site.is_hosted:
            postgres.kill()
            postgres.start()


def limit_file_size(process, most):
    """As the process's own user. Any of its children may have ended meanwhile."""
    with suppress(FileNotFoundError):
        for process_id in process.ids:
            command = [program("prlimit"), f"--pid={process_id}", f"--fsize={most}:"]
            subprocess.run(command, user=process.options.get("user"), check=False)


@pytest.mark.parametrize("outage", [database_away, disk_full])
def test_the_phone_is_told_that_its_score_is_not_saved_and_delivers_it_later(
    site, postgres, outage
):
    with site.web() as server, launched() as browser:
        slug = site.drawn_event(2, format="round_robin")
        phone = browser.new_page(**PHONE)
        phone.goto(f"{site.address}/me/{site.player_key(f'{slug} 1')}/")

        with outage(site, server, postgres):
            enter_result(phone, won=True, score=88)
            expect(phone.get_by_text("Not saved yet.")).to_be_visible(timeout=PATIENCE)
            refused = site.api("POST", "players/", {"name": "Late"})
            health = site.request("GET", "/healthz")
            expect(phone.get_by_text("Saved:")).to_have_count(0)

        expect(phone.get_by_text("Saved:")).to_be_visible(timeout=PATIENCE)
        eventually(lambda: site.health()["status"] == "ok")
        history = eventually(lambda: site.everything_in(f"events/{slug}/history/"))

    assert (refused.status, refused.data["code"]) == (503, "unavailable")
    assert (health.status, health.data["status"]) == (503, "down")
    assert sum("the score" in item["what"] for item in history) == 1
