"""200 clubs on one night: gunicorn, PostgreSQL, Redis, a worker and beat, all on this machine."""

import tempfile
from itertools import chain
from pathlib import Path

import uvloop

from tests.benchmarks.crowd import Crowd, give_keys, phones_at, results_in
from tests.benchmarks.fields import rotation
from tests.benchmarks.load import site_with_this_data
from tests.services import Redis, eventually, postgres

CLUBS, PLAYERS, ROUND = 200, 16, 5
RESULTS_IN_A_CLUB, PHONES_IN_A_CLUB = 6, 6
"""Over a minute, 200 clubs then send 20 results and 300 polls a second."""


def club_night(night, keys, *, through_api):
    phones = phones_at(night, keys, through_api=through_api, one_in=PHONES_IN_A_CLUB)
    results = results_in(night, phones, ROUND)[:RESULTS_IN_A_CLUB]
    return list(phones.values())[:PHONES_IN_A_CLUB], results


async def a_minute(site, phones, results):
    crowd = Crowd(site, phones, results)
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
            tally = uvloop.run(a_minute(site, list(chain(*phones)), table_by_table))
    is_met = not tally.errors and tally.slow_save < 250
    verdict = ("No errors; 250 ms", is_met) if len(nights) == CLUBS else ("", None)
    return f"{len(nights)} clubs of 16, hosted, {title}", tally.summary(), *verdict


def measure():
    drawn = (rotation(PLAYERS, 9, played=ROUND - 1) for _ in range(CLUBS))
    nights = [(night, give_keys(night)) for night in drawn]
    yield hosted("through the API", nights, through_api=True)
    yield hosted("on the site's pages", nights, through_api=False)
    yield hosted("on the site's pages", nights[: CLUBS // 2], through_api=False)
