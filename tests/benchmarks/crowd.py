"""A minute in which phones poll and results arrive, each at its own appointed moment."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from statistics import quantiles
from time import perf_counter

from django.conf import settings

from tests.benchmarks.load import Browser

SECONDS = 60


@dataclass
class Phone:
    key: str
    own_page: str
    watches: str
    """The page that it polls."""


@dataclass
class Result:
    phone: Phone
    path: str
    version: str


@dataclass
class Tally:
    saves: list = field(default_factory=list)
    """When each was due, and when it was acknowledged."""
    polls: int = 0
    errors: Counter = field(default_factory=Counter)

    @property
    def slow_save(self):
        """The 95th percentile in milliseconds, from when it was due, so that queueing counts."""
        return quantiles((done - due for due, done in self.saves), n=20)[-1] * 1000

    def summary(self):
        errors = f"{self.errors.total()} errors {dict(self.errors)}" if self.errors else "No errors"
        counts = f"{len(self.saves):,} results and {self.polls:,} polls"
        return f"{errors} in {counts}; saved in {self.slow_save:.0f} ms"


def results_in(night, phones, rounds):
    """``phones`` is by entry. Each result comes from one of its two players."""
    fixtures = night.stage.fixtures.filter(round__in=rounds).in_full()
    slug = night.event.slug
    return [
        Result(
            phones[fixture.slots.all()[0].entry_id],
            f"/events/{slug}/play/{fixture.pk}/1/",
            fixture.match.game(1).version,
        )
        for fixture in fixtures
    ]


class Crowd:
    def __init__(self, port, phones, results, poll_every):
        self.results, self.poll_every, self.tally = results, poll_every, Tally()
        self.phones, self.random = phones, Random(1)
        self.browsers = {
            phone.key: Browser(port, **{settings.PHONE_COOKIE_NAME: phone.key})
            for phone in [*phones, *(result.phone for result in results)]
        }

    async def arrive(self):
        """Everyone has their page open before the clock starts."""
        for phone in self.phones:
            assert (await self.browsers[phone.key].poll(phone.watches)).status == 200
            self.browsers[phone.key].hang_up()

    async def play(self):
        self.started = perf_counter()
        moments = sorted(self.random.uniform(0, SECONDS) for _ in self.results)
        reports = map(self._report, self.results, moments)
        await asyncio.gather(*map(self._keep_polling, self.phones), *reports)
        return self.tally

    async def _keep_polling(self, phone):
        moment = self.random.uniform(0, self.poll_every)
        while moment < SECONDS:
            await self._until(moment)
            await self._poll(phone, phone.watches)
            moment += self.poll_every

    async def _report(self, result, moment):
        await self._until(moment)
        score = self.random.randrange(55, 121)
        fields = {"outcome": "won", "score": score, "version": result.version}
        async with self._noting_errors():
            reply = await self.browsers[result.phone.key].post(result.path, fields)
            assert reply.status == 200, reply.status
            self.tally.saves.append((self.started + moment, perf_counter()))
        await self._poll(result.phone, result.phone.own_page)

    async def _poll(self, phone, path):
        async with self._noting_errors():
            reply = await self.browsers[phone.key].poll(path)
            assert reply.status in (200, 304), reply.status
            self.tally.polls += 1

    async def _until(self, moment):
        await asyncio.sleep(self.started + moment - perf_counter())

    @asynccontextmanager
    async def _noting_errors(self):
        try:
            yield
        except (AssertionError, OSError, EOFError) as error:
            self.tally.errors[repr(error)] += 1
