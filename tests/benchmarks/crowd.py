"""A minute in which screens are open and writes arrive, each at its own appointed moment."""

import asyncio
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import quantiles
from time import perf_counter

SECONDS = 60
SECONDS_TO_SETTLE = 5


@dataclass
class Tally:
    saves: list = field(default_factory=list)
    """How long each took from when it was due, so that queueing counts."""
    errors: Counter = field(default_factory=Counter)

    @property
    def slow_save(self):
        """The 95th percentile, in milliseconds."""
        return quantiles(self.saves, n=20)[-1] * 1000

    def summary(self):
        kinds = ", ".join(self.errors)
        errors = f"{self.errors.total():,} errors ({kinds})" if self.errors else "No errors"
        return f"{errors} in {len(self.saves):,} saves; {self.slow_save:.0f} ms"


class Crowd:
    def __init__(self, site, rooms):
        self.port = site.port
        self.screens = [screen for room in rooms for screen in room.screens]
        self.timetable = [each for room in rooms for each in room.timetable]
        for _, write in self.timetable:
            write.read_version(site)
        self.tally, self.following = Tally(), []

    async def arrive(self):
        """Everyone has their page open before the clock starts."""
        for screen in self.screens:
            await screen.open(self.port)
            self.following += [
                asyncio.create_task(self._keep_at(work)) for work in (screen.listen, screen.keep_up)
            ]
        await asyncio.sleep(SECONDS_TO_SETTLE)

    async def play(self):
        started = perf_counter()
        sending = [self._send(write, started + second) for second, write in self.timetable]
        await asyncio.gather(*sending)

    async def leave(self):
        await asyncio.sleep(SECONDS_TO_SETTLE)
        for task in self.following:
            task.cancel()

    async def _send(self, write, due):
        await asyncio.sleep(due - perf_counter())
        with self._noting_errors():
            await write.send(self.port)
            self.tally.saves.append(perf_counter() - due)
            for changes in write.shown_on:
                changes.append(perf_counter())
            if write.sender:
                await write.sender.refresh()

    async def _keep_at(self, work):
        while True:
            with self._noting_errors():
                await work()
            await asyncio.sleep(3)

    @contextmanager
    def _noting_errors(self):
        try:
            yield
        except (AssertionError, OSError, EOFError) as error:
            self.tally.errors[str(error) or type(error).__name__] += 1
