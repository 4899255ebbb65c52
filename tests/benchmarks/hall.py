"""On the laptop set-up: a hall of 800 through a round's results, and a club night's pegboards."""

import asyncio

import uvloop
from django.conf import settings

from tests.benchmarks.crowd import Crowd
from tests.benchmarks.fields import checked_in, rotation
from tests.benchmarks.load import laptop_site
from tests.benchmarks.rooms import Room
from tests.benchmarks.screens import longest_waits
from tests.benchmarks.usage import cores_used, if_stolen, peak_megabytes

PHONES, ROUND = 800, 5
PEGBOARDS, SECONDS_BETWEEN_PEGS = 100, 20
BRACKET, BRACKET_VIEWERS, BRACKET_RESULTS = 256, 100, 20
SECONDS_IDLE = 30


def main_event():
    room = Room(rotation(PHONES, 9, played=ROUND - 1))
    room.open_phones(PHONES, one_in=4)
    room.will_report(ROUND, PHONES // 2)
    room.will_peg(ROUND + 1, PEGBOARDS // 2, every=SECONDS_BETWEEN_PEGS)
    return room


def knockout_beside_it():
    night = checked_in(BRACKET, format="knockout")
    night.draw()
    room = Room(night)
    for _ in range(BRACKET_VIEWERS):
        room.open_shared("bracket", "bracket")
    room.will_report(1, BRACKET_RESULTS)
    return room


async def idle_then_busy(crowd, server):
    await crowd.arrive()
    with cores_used(server) as idle:
        await asyncio.sleep(SECONDS_IDLE)
    with cores_used(server) as busy:
        await crowd.play()
    await crowd.leave()
    return idle, busy


def hall():
    room, knockout = main_event(), knockout_beside_it()
    with laptop_site() as (site, server):
        director = {settings.SESSION_COOKIE_NAME: site.session()}
        room.open_shared("desk", "desk", director)
        room.open_shared("TV", "tv", director)
        crowd = Crowd(site, [room, knockout])
        idle, busy = uvloop.run(idle_then_busy(crowd, server))
        megabytes = peak_megabytes(server)
    tally, waits = crowd.tally, longest_waits(crowd.screens)
    saves = f"{tally.summary()}; {busy.server:.0%} of a core{if_stolen(busy)}"
    is_met = not tally.errors and tally.slow_save < 150
    yield "The hall: saves", saves, "No errors; 150 ms", is_met
    shown = "; ".join(f"{kind} {wait:.2f} s" for kind, wait in waits.items())
    yield "The hall: the longest wait for a screen", shown, "1.5 s", max(waits.values()) < 1.5
    yield "The hall: memory", f"{megabytes:.0f} MB", "300 MB", megabytes < 300
    yield "The hall, idle", f"{idle.server:.1%} of a core", "5%", idle.server < 0.05


async def a_minute(crowd):
    await crowd.arrive()
    await crowd.play()
    await crowd.leave()


def club_night():
    room = Room(rotation(20, 9, played=ROUND - 1))
    room.open_shared("TV", "tv")
    room.will_peg(ROUND, 10, every=5)
    with laptop_site() as (site, _):
        crowd = Crowd(site, [room])
        uvloop.run(a_minute(crowd))
    longest = (longest_waits(crowd.screens)["pegboard"] + max(crowd.tally.saves)) * 1000
    measured = f"At most {longest:.0f} ms, in {len(crowd.tally.saves)} pegs"
    is_met = longest < 300 and not crowd.tally.errors
    yield "A peg to the opponent's screen, on a club night", measured, "300 ms", is_met


def measure():
    yield from hall()
    yield from club_night()
