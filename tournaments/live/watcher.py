"""One for each process: it reads the versions of the topics that streams follow.

Reading the database, and not a message bus, it sees every write, whichever process or machine
made it. Nothing is lost while Redis is away, or on a laptop that has none.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from time import monotonic

from django.db import Error, connection

from tournaments.live.topics import Topic
from tournaments.live.versions import Followed, Versions

SECONDS_BETWEEN_LOOKS = 0.1
SECONDS_AFTER_A_FAILURE = 2
SECONDS_BETWEEN_FULL_READS = 5
"""News that a player has seen changes their entry's version and not the event's."""

logger = logging.getLogger(__name__)


class Watch:
    """One stream's view of its topic. A slow reader skips to the latest version."""

    def __init__(self) -> None:
        self.version: str | None = ""
        self.has_changed = asyncio.Event()

    def note(self, version: str | None) -> None:
        if version != self.version:
            self.version = version
            self.has_changed.set()

    async def changes_within(self, seconds: float) -> bool:
        """The first version to be read counts as a change."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.has_changed.wait()
        has_changed = self.has_changed.is_set()
        self.has_changed.clear()
        return has_changed


class Watcher:
    def __init__(self) -> None:
        self.watches: defaultdict[Topic, set[Watch]] = defaultdict(set)
        self.followed: Followed | None = None
        """None once a stream has come or gone, until the next look."""
        self.thread = ThreadPoolExecutor(1, thread_name_prefix="watcher")
        self.looking: asyncio.Task[None] | None = None

    @contextmanager
    def watching(self, topic: Topic) -> Iterator[Watch]:
        watch = Watch()
        self.watches[topic].add(watch)
        self.followed = None
        if self.looking is None or self.looking.done():
            self.looking = asyncio.create_task(self._keep_looking())
        try:
            yield watch
        finally:
            self.watches[topic].remove(watch)
            if not self.watches[topic]:
                del self.watches[topic]
                self.followed = None

    async def _keep_looking(self) -> None:
        known, read_in_full_at = Versions(), monotonic()
        while self.watches:
            if monotonic() - read_in_full_at > SECONDS_BETWEEN_FULL_READS:
                known, read_in_full_at = Versions(), monotonic()
            try:
                known = await self._look(known)
            except Exception as error:
                logger.warning("Live pages wait, since versions cannot be read: %r", error)
                known = Versions()
                await asyncio.sleep(SECONDS_AFTER_A_FAILURE)
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    async def _look(self, known: Versions) -> Versions:
        has_newcomers = self.followed is None
        followed = self.followed = self.followed or Followed(self.watches)
        watched, loop = list(self.watches.items()), asyncio.get_running_loop()
        versions = await loop.run_in_executor(self.thread, _read, followed, known)
        if has_newcomers or versions != known:
            for topic, watches in watched:
                version = versions.of(topic)
                for watch in watches:
                    watch.note(version)
        return versions


def _read(followed: Followed, known: Versions) -> Versions:
    try:
        return followed.read(known)
    except Error:
        connection.close()
        raise
