"""Open pages that follow their streams as live.js does, and note when each change reached them."""

import asyncio
import re
from dataclasses import dataclass, field
from math import inf
from time import perf_counter

from tests.benchmarks.load import Browser


def games_on_the_card(page):
    return len(re.findall(r'<td class="figure strong">\d', page))


def results_in_the_standings(page):
    """As a number that goes up by one with each result, even the last of a round."""
    number, done, tables = map(int, re.search(r"Round (\d+) · (\d+) of (\d+)", page).groups())
    return number * tables + done


def results_at_the_desk(page):
    number = int(re.search(r'<ol id="round-(\d+)"', page)[1])
    return number * page.count('data-game="') + page.count('class="done"')


def winners_in_the_bracket(page):
    return page.count('class="winner"')


def moves_on_the_board(page):
    return int(re.search(r'name="seq" value="(\d+)"', page)[1])


COUNTERS = {
    "phone": games_on_the_card,
    "standings": results_in_the_standings,
    "desk": results_at_the_desk,
    "TV": results_in_the_standings,
    "bracket": winners_in_the_bracket,
    "pegboard": moves_on_the_board,
}
_counted = {}
"""Hundreds of screens get the same page, which need be unpacked only once."""


@dataclass(eq=False)
class Screen:
    kind: str
    path: str
    changes: list
    """When each write that this screen should show was acknowledged."""
    cookies: dict = field(default_factory=dict)
    sightings: list = field(default_factory=list)
    """When each page arrived, and how many changes it held."""
    browser: Browser = None

    async def open(self, port):
        self.browser = Browser(port, **self.cookies)
        self.announced, self.has_news, self.fetching = None, asyncio.Event(), asyncio.Lock()
        await self.refresh()

    async def refresh(self, announced="any"):
        """One at a time, and none for a version that it holds."""
        async with self.fetching:
            if announced != "any" and announced in self.browser.etags[self.path]:
                return
            reply = await self.browser.refresh(self.path, announced)
        assert reply.status in (200, 304), reply.status
        if reply.status == 200:
            page = (self.path, reply.headers["etag"])
            if page not in _counted:
                _counted[page] = COUNTERS[self.kind](reply.text)
            self.sightings.append((perf_counter(), _counted[page]))

    async def listen(self):
        async for version in self.browser.changes(self.path):
            if version != self.announced:
                self.announced = version
                self.has_news.set()
        raise EOFError("A stream ended")

    async def keep_up(self):
        while await self.has_news.wait():
            self.has_news.clear()
            await self.refresh(self.announced)

    @property
    def waits(self):
        """From each write being acknowledged to its being on this screen."""
        _, at_first = self.sightings[0]
        for number, acknowledged in enumerate(sorted(self.changes), at_first + 1):
            showing = (moment for moment, shown in self.sightings if shown >= number)
            yield next(showing, inf) - acknowledged


def longest_waits(screens):
    """By kind of screen."""
    longest = {}
    for screen in screens:
        longest[screen.kind] = max([longest.get(screen.kind, 0), *screen.waits])
    return longest
