"""800 phones and a round's 400 results, on the laptop set-up."""

import asyncio
import json
import re
from contextlib import suppress
from math import inf
from pathlib import Path
from time import perf_counter

import uvloop
from django.urls import reverse

from tests.benchmarks.crowd import (
    POLL_EVERY,
    SECONDS,
    Crowd,
    Screen,
    give_keys,
    phones_at,
    results_in,
)
from tests.benchmarks.fields import rotation
from tests.benchmarks.load import Browser, laptop_site

PHONES, ROUND = 800, 5
FOLLOWERS = 4


def results_shown(reply):
    """How many of this round's results the standings hold."""
    if reply.headers["content-type"] == "application/json":
        played = sum(row["played"] for row in json.loads(reply.text)["results"])
        return played // 2 - PHONES // 2 * (ROUND - 1)
    round_number, done = map(int, re.search(r"Round (\d+) · (\d+) of", reply.text).groups())
    return done if round_number == ROUND else PHONES // 2


async def follow(port, path, delay):
    """What one follower saw and when, polling as the phones do."""
    browser, seen, started = Browser(port), [], perf_counter()
    for turn in range(SECONDS // POLL_EVERY + 3):
        await asyncio.sleep(started + delay + turn * POLL_EVERY - perf_counter())
        with suppress(OSError):  # A poll that times out is only a longer wait.
            reply = await browser.poll(path)
            if reply.status == 200:
                seen.append((perf_counter(), results_shown(reply)))
    return seen


def longest_wait(saves, sightings):
    """From a result being acknowledged to its being on a follower's screen."""
    acknowledged = sorted(done for _, done in saves)
    return max(
        next((moment for moment, shown in seen if shown >= count), inf) - done
        for seen in sightings
        for count, done in enumerate(acknowledged, 1)
    )


async def a_minute(site, phones, results, standings):
    crowd = Crowd(site, phones, results)
    await crowd.arrive()
    followers = [follow(site.port, standings, delay) for delay in range(FOLLOWERS)]
    tally, *sightings = await asyncio.gather(crowd.play(), *followers)
    return tally, longest_wait(tally.saves, sightings)


def peak_megabytes(server):
    status = Path(f"/proc/{server.running.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6


def directors_screens(site, slug):
    session = site.session()
    paces = {"desk": 15, "tv": 30}
    return [Screen(session, slug, reverse(page, args=[slug]), paces[page]) for page in paces]


def hall(name, night, keys, *, through_api, with_screens=False):
    phones = phones_at(night, keys, through_api=through_api, one_in=4)
    results = results_in(night, phones, ROUND)
    standings = night.url("api:standings" if through_api else "event")
    with laptop_site() as (site, server):
        screens = directors_screens(site, night.event.slug) if with_screens else []
        tally, wait = uvloop.run(a_minute(site, [*phones.values(), *screens], results, standings))
        megabytes = peak_megabytes(server)
    is_met = not tally.errors and tally.slow_save < 150 and wait <= 5
    public = f"public within {wait:.1f} s" if wait < inf else "a follower missed the last results"
    measured = f"{tally.summary()}; {public}"
    yield f"A hall of 800, {name}", measured, "No errors; 150 ms; 5 s", is_met
    yield "Memory in that hall", f"{megabytes:.0f} MB", "300 MB", megabytes < 300


def measure():
    night = rotation(PHONES, 9, played=ROUND - 1)
    keys = give_keys(night)
    yield from hall("through the API", night, keys, through_api=True)
    yield from hall("on the site's pages", night, keys, through_api=False)
    yield from hall("with the desk and TV too", night, keys, through_api=False, with_screens=True)
