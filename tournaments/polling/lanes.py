"""The hosted server's threads. Each lane has its own, so a score never queues behind pages."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from math import inf
from time import monotonic
from typing import TypeVar

from tournaments.polling.precedence import THREADS, in_its_turn

SECONDS_THAT_ARE_LATELY = 1

Given = TypeVar("Given")
Done = TypeVar("Done")


class Lanes:
    def __init__(self) -> None:
        sizes = THREADS | {"batch": 1}
        self.pools = {lane: ThreadPoolExecutor(threads) for lane, threads in sizes.items()}
        self.last_wrote_at = -inf

    @property
    def has_written_lately(self) -> bool:
        return monotonic() - self.last_wrote_at < SECONDS_THAT_ARE_LATELY

    async def run(self, lane: str, work: Callable[[Given], Done], given: Given) -> Done:
        def in_turn() -> Done:
            with in_its_turn(lane):
                return work(given)

        if lane == "write":
            self.last_wrote_at = monotonic()
        return await asyncio.get_running_loop().run_in_executor(self.pools[lane], in_turn)
