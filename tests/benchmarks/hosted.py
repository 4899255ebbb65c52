"""200 clubs on one night: gunicorn, PostgreSQL, Redis, a worker and beat, all on this machine."""

import tempfile
from pathlib import Path

import uvloop

from tests.benchmarks.crowd import Crowd
from tests.benchmarks.fields import rotation
from tests.benchmarks.load import site_with_this_data
from tests.benchmarks.rooms import Room
from tests.benchmarks.screens import longest_waits
from tests.benchmarks.usage import cores_used, if_stolen
from tests.services import Redis, eventually, postgres

CLUBS, PLAYERS, ROUND = 200, 16, 5
RESULTS_IN_A_CLUB, PHONES_IN_A_CLUB = 6, 6
"""Over a minute, 200 clubs then send 20 results a second."""


def club_night():
    room = Room(rotation(PLAYERS, 9, played=ROUND - 1))
    room.open_phones(PHONES_IN_A_CLUB, one_in=PHONES_IN_A_CLUB)
    room.will_report(ROUND, RESULTS_IN_A_CLUB)
    return room


async def a_minute(crowd, server):
    await crowd.arrive()
    with cores_used(server) as used:
        await crowd.play()
    await crowd.leave()
    return used


def measure():
    rooms = [club_night() for _ in range(CLUBS)]
    with tempfile.TemporaryDirectory() as name, postgres() as database, Redis(Path(name)) as redis:
        urls = {"DATABASE_URL": database.new_database(), "REDIS_URL": redis.url}
        site = site_with_this_data(Path(name), **urls)
        with site.web() as server, site.service("worker"), site.service("beat"):
            eventually(lambda: site.health()["status"] == "ok")
            crowd = Crowd(site, rooms)
            used = uvloop.run(a_minute(crowd, server))
    tally, longest = crowd.tally, max(longest_waits(crowd.screens).values())
    yield (
        f"{CLUBS} clubs of {PLAYERS}, hosted",
        f"{tally.summary()}; {used.idle:.0%} idle; screens within {longest:.2f} s{if_stolen(used)}",
        "No errors; 250 ms; 33% idle",
        not tally.errors and tally.slow_save < 250 and used.idle >= 1 / 3,
    )
