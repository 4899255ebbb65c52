"""Standings, fresh and unchanged, and the weight of a player's page."""

import asyncio
from statistics import median
from time import perf_counter

from django.core.cache import cache
from django.test import Client

from tests.benchmarks.fields import rotation
from tests.benchmarks.load import Browser, laptop_site, request_rate
from tests.browser.chromium import PHONE, launched
from tournaments.clubs.keys import personal_key


def fresh_milliseconds(url):
    cache.clear()
    started = perf_counter()
    assert Client().get(url).status_code == 200
    return (perf_counter() - started) * 1000


def fresh_standings(name, route, small, large):
    """The two sizes take turns, and the first turn only warms the process."""
    turns = [[fresh_milliseconds(each.url(route)) for each in (small, large)] for _ in range(8)]
    few, many = (median(times) for times in zip(*turns[1:], strict=True))
    return (
        f"Fresh standings for 1,000 entrants × 22 games: {name}",
        f"{many:.0f} ms; {many / few:.1f} times as long as for 100",
        "250 ms; 12 times",
        many < 250 and many / few <= 12,
    )


async def poll_and_empty_rates(port, path):
    """Short spells in turn, so that a busy moment on the machine slows both alike."""
    browser = Browser(port)
    await browser.refresh(path)
    headers = {"If-None-Match": browser.etags[path], "X-Poll": "any"}
    spells = [
        (await request_rate(port, path, headers, 304), await request_rate(port, "/empty/", {}, 200))
        for _ in range(5)
    ]
    return [median(rates) for rates in zip(*spells, strict=True)]


def unchanged_poll(name, site, path):
    polls, empties = asyncio.run(poll_and_empty_rates(site.port, path))
    measured = f"{polls / empties:.2f} of an empty view's rate: {polls:,.0f} a second"
    return f"An unchanged standings poll: {name}", measured, "0.5", polls / empties >= 0.5


def first_visit(site, key):
    """Every byte that Chromium receives, headers and redirects too, with nothing in its cache."""
    with launched() as browser:
        page, requests = browser.new_page(**PHONE), []
        page.on("requestfinished", lambda request: requests.append(request))
        page.goto(f"{site.address}/me/{key}/", wait_until="networkidle")
        assert page.url.endswith("/play/")
        sizes = [request.sizes() for request in requests]
    total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) / 1000
    return "A player's page, first visit", f"{total:.0f} kB", "100 kB", total < 100


def measure():
    small, large = (rotation(size, 22, played=22) for size in (100, 1000))
    yield fresh_standings("the API", "api:standings", small, large)
    yield fresh_standings("the page", "event", small, large)

    night = rotation(100, 22, played=0)
    key = personal_key(player=night.club.players.first(), actor=night.director)
    with laptop_site() as (site, _):
        yield unchanged_poll("the API", site, large.url("api:standings"))
        yield unchanged_poll("the page", site, large.url("event"))
        yield first_visit(site, key)
