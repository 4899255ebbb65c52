"""Which threads run Django for a request. Each kind has its own, so none queues behind another."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast
from weakref import WeakValueDictionary

from a2wsgi import WSGIMiddleware
from django.db import Error, close_old_connections, connection

from tournaments.events.models import Fixture
from tournaments.live import routes
from tournaments.live.asgi import Application, Receive, Scope, Send, header
from tournaments.live.routes import Route

THREADS = {"scores": 6, "refreshes": 2, "pages": 3, "long work": 4}
"""Each keeps a database connection once it has been needed."""
THREADS_ON_SQLITE = THREADS | {"refreshes": 1}
"""With no database server to wait for, a second would only take the interpreter from saves."""
PARTS_QUEUED = 1_000
"""Of a reply, so that a stalled phone holds no thread, even for the largest static file."""


class Threads:
    def __init__(self, django: Callable[..., Any]) -> None:
        sizes = THREADS_ON_SQLITE if connection.vendor == "sqlite" else THREADS
        self.pools = {
            kind: WSGIMiddleware(django, size, PARTS_QUEUED) for kind, size in sizes.items()
        }
        self.turns = WeakValueDictionary[object, asyncio.Lock]()

    def pool(self, kind: str) -> Application:
        return cast(Application, self.pools[kind])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = routes.route_of(scope["path"])
        if scope["method"] in ("GET", "HEAD"):
            await self.pool(_kind_of_read(scope, route))(scope, receive, send)
            return
        kind = "scores" if route.name in routes.SCORES else "long work"
        # Writes to one event wait for its lock in any case. Here they wait without holding a
        # thread, so one event that is busy leaves threads for all the others.
        subject = await self._subject_of(scope, route)
        async with self.turns.setdefault((kind, subject), asyncio.Lock()):
            await self.pool(kind)(scope, receive, send)

    async def _subject_of(self, scope: Scope, route: Route) -> object:
        """The event that a write is to or, failing that, whatever else it may wait for."""
        named = route.arguments
        if "match_id" in named and "slug" not in named:
            loop, pool = asyncio.get_running_loop(), self.pools["scores"].executor
            return await loop.run_in_executor(pool, _event_of_match, named["match_id"])
        for name in ("slug", "match_slug", "league_slug", "club_id"):
            if name in named:
                return named[name]
        return header(scope["headers"], "authorization") or object()


def _kind_of_read(scope: Scope, route: Route) -> str:
    if route.name in routes.LONG_READS:
        return "long work"
    return "refreshes" if header(scope["headers"], "x-poll") else "pages"


def _event_of_match(match_id: int) -> str | int:
    """Its slug. A friendly has no event, and stands for itself."""
    close_old_connections()
    # If the database is away, Django is about to say so.
    with suppress(Error):
        fixtures = Fixture.objects.filter(pk=match_id).order_by()
        for slug in fixtures.values_list("stage__event__slug", flat=True):
            return slug
    return match_id
