"""200 clubs on one night: gunicorn, PostgreSQL, Redis, a worker and beat, all on this machine."""

import asyncio
import tempfile
from itertools import chain
from pathlib import Path

from tests.benchmarks.crowd import SECONDS, Crowd, give_keys, phones_at, results_in
from tests.benchmarks.fields import rotation
from tests.benchmarks.load import site_with_this_data
from tests.services import Redis, eventually, postgres

CLUBS, PLAYERS, ROUND = 200, 16, 5
RESULTS_A_SECOND, POLLS_A_SECOND = 20, 300
PHONES_IN_A_CLUB = 6
"""So many of its players poll, each every four seconds."""


def club_night(night, keys, *, through_api):
    phones = phones_at(night, keys, through_api=through_api, one_in=PHONES_IN_A_CLUB)
    results = results_in(night, phones, ROUND)[: RESULTS_A_SECOND * SECONDS // CLUBS]
    return list(phones.values())[:PHONES_IN_A_CLUB], results


async def a_minute(site, phones, results):
    crowd = Crowd(site, phones, results, poll_every=len(phones) / POLLS_A_SECOND)
    await crowd.arrive()
    return await crowd.play()


def hosted(title, nights, *, through_api):
    clubs = (club_night(night, keys, through_api=through_api) for night, keys in nights)
    phones, results = zip(*clubs, strict=True)
    table_by_table = list(chain(*zip(*results, strict=True)))
    with tempfile.TemporaryDirectory() as name, postgres() as database, Redis(Path(name)) as redis:
        urls = {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url}
        site = site_with_this_data(Path(name), **urls)
        with site.web(), site.service("worker"), site.service("beat"):
            eventually(lambda: site.health()["status"] == "ok")
            tally = asyncio.run(a_minute(site, list(chain(*phones)), table_by_table))
    is_met = not tally.errors and tally.slow_save < 250
    return f"200 clubs of 16, hosted, {title}", tally.summary(), "No errors; 250 ms", is_met


def measure():
    drawn = (rotation(PLAYERS, 9, played=ROUND - 1) for _ in range(CLUBS))
    nights = [(night, give_keys(night)) for night in drawn]
    yield hosted("through the API", nights, through_api=True)
    yield hosted("on the site's pages", nights, through_api=False)
