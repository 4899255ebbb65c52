"""A minute in which phones poll and results arrive, each at its own appointed moment."""

import asyncio
import json
import os
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter

from django.conf import settings

from games.models import new_key
from tests.benchmarks.load import Browser
from tournaments.clubs.models import PersonalKey

SECONDS, POLL_EVERY = 60, 4


@dataclass
class Phone:
    """On the site's pages, it posts the form and then refreshes its own page, as phone.js does."""

    key: str
    slug: str
    watches: str
    """The address that it polls."""
    polls_every: int = POLL_EVERY
    browser: Browser = None

    @property
    def cookies(self):
        return {settings.PLAYER_COOKIE_NAME: self.key}

    async def poll(self):
        return await self.browser.poll(self.watches)

    async def report(self, match, version, score):
        fields = {"outcome": "won", "score": score, "version": version}
        return await self.browser.post(f"/events/{self.slug}/play/{match}/1/", fields)

    async def after_reporting(self):
        return await self.browser.poll(f"/events/{self.slug}/play/")


class Program(Phone):
    """A phone that uses the API."""

    async def report(self, match, version, score):
        headers = {
            "Authorization": f"Player {self.key}",
            "Content-Type": "application/json",
            "Idempotency-Key": new_key(),
        }
        body = json.dumps({"scores": [121, score], "version": version})
        return await self.browser.send("PUT", f"/api/v1/matches/{match}/games/1/", headers, body)

    async def after_reporting(self):
        return None


class Screen(Phone):
    """The desk or the TV. Its key is the director's session."""

    @property
    def cookies(self):
        return {settings.SESSION_COOKIE_NAME: self.key}

    async def poll(self):
        return await self.browser.poll(self.watches, pace="slow")


@dataclass
class Tally:
    saves: list = field(default_factory=list)
    """When each was due, and when it was acknowledged."""
    polls: list = field(default_factory=list)
    """The same."""
    errors: Counter = field(default_factory=Counter)
    stolen: float = 0
    """The share of the cores' time that a virtual machine's host gave to others."""

    @property
    def slow_save(self):
        return slow(self.saves)

    def summary(self):
        kinds = ", ".join(self.errors)
        errors = f"{self.errors.total():,} errors ({kinds})" if self.errors else "No errors"
        counts = f"{len(self.saves):,} results and {len(self.polls):,} polls"
        times = f"saved in {self.slow_save:.0f} ms; polled in {slow(self.polls):,.0f} ms"
        stolen = f"; the host took {self.stolen:.0%} of the cores" if self.stolen >= 0.02 else ""
        return f"{errors} in {counts}; {times}{stolen}"


def slow(exchanges):
    """The 95th percentile in milliseconds, from when each was due, so that queueing counts."""
    return quantiles((done - due for due, done in exchanges), n=20)[-1] * 1000


def stolen_seconds():
    """For each core, since the machine started."""
    all_cores = Path("/proc/stat").read_text().splitlines()[0].split()
    return int(all_cores[8]) / os.sysconf("SC_CLK_TCK") / os.cpu_count()


def give_keys(night):
    """Gives each entry's personal key."""
    players = dict(night.event.entry_players.values_list("entry_id", "player_id"))
    keys = PersonalKey.objects.bulk_create(PersonalKey(player_id=each) for each in players.values())
    return {entry: held.key for entry, held in zip(players, keys, strict=True)}


def phones_at(night, keys, *, through_api, one_in):
    """By entry. On the pages, one in so many watches the standings, and the rest their own page."""
    slug = night.event.slug
    if through_api:
        standings = night.url("api:standings")
        return {entry: Program(key, slug, standings) for entry, key in keys.items()}
    standings, own_page = night.url("event"), night.url("play")
    return {
        entry: Phone(key, slug, own_page if number % one_in else standings)
        for number, (entry, key) in enumerate(keys.items())
    }


def results_in(night, phones, round_number):
    """Each match, and the phone that will report it."""
    fixtures = night.stage.fixtures.filter(round=round_number).in_full()
    return [(fixture.pk, phones[fixture.slots.all()[0].entry_id]) for fixture in fixtures]


class Crowd:
    def __init__(self, site, phones, results):
        self.phones, self.results = phones, results
        self.tally, self.random = Tally(), Random(1)
        self.versions = {
            match: site.get(f"matches/{match}/games/1/")["version"] for match, _ in results
        }
        for phone in [*phones, *(phone for _, phone in results)]:
            phone.browser = Browser(site.port, **phone.cookies)

    async def arrive(self):
        """Everyone has their page open before the clock starts."""
        for phone in self.phones:
            assert (await phone.poll()).status == 200
            phone.browser.hang_up()

    async def play(self):
        self.started, stolen_before = perf_counter(), stolen_seconds()
        moments = sorted(self.random.uniform(0, SECONDS) for _ in self.results)
        reports = map(self._report, self.results, moments)
        await asyncio.gather(*map(self._keep_polling, self.phones), *reports)
        self.tally.stolen = (stolen_seconds() - stolen_before) / (perf_counter() - self.started)
        return self.tally

    async def _keep_polling(self, phone):
        moment = self.random.uniform(0, phone.polls_every)
        while moment < SECONDS:
            await self._until(moment)
            with self._noting_errors():
                self._note_poll(await phone.poll(), self.started + moment)
            moment += phone.polls_every

    async def _report(self, result, moment):
        match, phone = result
        await self._until(moment)
        with self._noting_errors():
            reply = await phone.report(match, self.versions[match], self.random.randrange(55, 121))
            assert reply.status == 200, reply.status
            saved_at = perf_counter()
            self.tally.saves.append((self.started + moment, saved_at))
            if refreshed := await phone.after_reporting():
                self._note_poll(refreshed, saved_at)

    def _note_poll(self, reply, due):
        assert reply.status in (200, 304), reply.status
        self.tally.polls.append((due, perf_counter()))

    async def _until(self, moment):
        await asyncio.sleep(self.started + moment - perf_counter())

    @contextmanager
    def _noting_errors(self):
        try:
            yield
        except (AssertionError, OSError, EOFError) as error:
            self.tally.errors[str(error) or type(error).__name__] += 1
