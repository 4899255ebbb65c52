"""200 clubs on one night: gunicorn, PostgreSQL, Redis, a worker and beat, all on this machine."""

import asyncio
import tempfile
from itertools import chain
from pathlib import Path

from tests.benchmarks.crowd import SECONDS, Crowd, Phone, results_in
from tests.benchmarks.fields import connect_phones, rotation
from tests.benchmarks.load import site_with_this_data
from tests.services import Redis, eventually, postgres

CLUBS, PLAYERS, ROUND = 200, 16, 5
RESULTS_A_SECOND, POLLS_A_SECOND = 20, 300
PHONES_IN_A_CLUB = 6
"""Each polls every four seconds. The last watches the standings, and the others their own page."""


def club_night():
    night = rotation(PLAYERS, 9, played=ROUND - 1)
    own_page = night.url("play")
    phones = {entry: Phone(key, own_page, own_page) for entry, key in connect_phones(night).items()}
    results = results_in(night, phones, [ROUND])[: RESULTS_A_SECOND * SECONDS // CLUBS]
    polling = list(phones.values())[:PHONES_IN_A_CLUB]
    polling[-1].watches = night.url("event")
    return polling, results


async def a_minute(port, phones, results):
    crowd = Crowd(port, phones, results, poll_every=len(phones) / POLLS_A_SECOND)
    await crowd.arrive()
    return await crowd.play()


def measure():
    phones, results = zip(*(club_night() for _ in range(CLUBS)), strict=True)
    table_by_table = list(chain(*zip(*results, strict=True)))
    with tempfile.TemporaryDirectory() as name, postgres() as database, Redis(Path(name)) as redis:
        urls = {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url}
        site = site_with_this_data(Path(name), **urls)
        with site.web(), site.service("worker"), site.service("beat"):
            eventually(lambda: site.health()["status"] == "ok")
            tally = asyncio.run(a_minute(site.port, list(chain(*phones)), table_by_table))
    is_met = not tally.errors and tally.slow_save < 250
    yield "200 clubs of 16, hosted", tally.summary(), "No errors; 250 ms", is_met
