"""The one ASGI application. Its event loop holds the connections, and Django stays synchronous."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.core.exceptions import RequestAborted

from games.refusals import TooMany
from tournaments.live import routes
from tournaments.live.asgi import Receive, Reply, Scope, Send, header
from tournaments.live.bodies import body_read
from tournaments.live.shared_pages import SharedPages
from tournaments.live.streams import Stream
from tournaments.live.threads import Threads
from tournaments.live.topics import EVENT_STREAM
from tournaments.live.watcher import Watcher

MOST_STREAMS = 2_000
"""In one process. A page that is refused one polls instead."""
SECONDS_BEFORE_ANOTHER_TRY = 30


class LiveSite:
    def __init__(self, django: Callable[..., Any]) -> None:
        self.threads, self.watcher = Threads(django), Watcher()
        self.shared_pages = SharedPages(self.threads.pool("refreshes"))
        self.streams: set[Stream] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if _is_for_a_stream(scope):
            await self._stream(scope, receive, send)
        elif reply := await self._shared_reply(scope):
            await reply.send_to(send)
        else:
            with suppress(RequestAborted):
                async with body_read(scope, receive) as request:
                    await self.threads(*request, send)

    def end_streams(self) -> None:
        """A server waits for its replies before it stops, and these would never end."""
        for stream in self.streams:
            stream.end()

    async def _stream(self, scope: Scope, receive: Receive, send: Send) -> None:
        if len(self.streams) >= MOST_STREAMS:
            await _too_many_streams().send_to(send)
            return
        stream = Stream(
            self.threads.pool("refreshes"),
            self.watcher,
            scope,
            send,
            is_for_a_page=not scope["path"].startswith("/api/"),
            shared_page=self.shared_pages.find(scope),
        )
        self.streams.add(stream)
        try:
            await stream.serve(receive)
        finally:
            self.streams.remove(stream)

    async def _shared_reply(self, scope: Scope) -> Reply | None:
        page = self.shared_pages.find(scope) if _is_a_refresh(scope) else None
        return await page.reply_to(scope) if page else None


def _is_for_a_stream(scope: Scope) -> bool:
    if scope["method"] != "GET":
        return False
    name = routes.route_of(scope["path"]).name
    is_asked_for = header(scope["headers"], "accept") == EVENT_STREAM.encode()
    return name == routes.PROGRAMS_STREAM or (is_asked_for and name not in routes.LONG_READS)


def _is_a_refresh(scope: Scope) -> bool:
    """A page's script says so. A program's poll carries the ETag that it holds."""
    mark = "if-none-match" if scope["path"].startswith("/api/") else "x-poll"
    return scope["method"] == "GET" and bool(header(scope["headers"], mark))


def _too_many_streams() -> Reply:
    detail = f"This server has its {MOST_STREAMS:,} streams open. Poll for now."
    refusal = TooMany(detail, retry_after=SECONDS_BEFORE_ANOTHER_TRY)
    named = {"Content-Type": "application/json", **refusal.headers}
    headers = [(name.lower().encode(), value.encode()) for name, value in named.items()]
    return Reply(refusal.status, headers, json.dumps(refusal.to_data()).encode())
