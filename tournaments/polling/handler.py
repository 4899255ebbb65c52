"""The hosted site's ASGI application.

An event loop holds the connections and gathers the polls. Everything else is ordinary synchronous
Django, on the threads of its lane. Django's own ASGI handler would change threads at every
middleware, and open a database connection for every request.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import closing, suppress
from typing import Any, cast

from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse

from tournaments.polling.answers import as_poll
from tournaments.polling.batches import Batches
from tournaments.polling.bodies import Receive, read_request
from tournaments.polling.lanes import Lanes
from tournaments.polling.precedence import lane_of


class HandlerWithLanes(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self.lanes = Lanes()
        self.batches = Batches(self.lanes)

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Any) -> None:
        with suppress(RequestAborted):
            request = await read_request(scope, receive)
            poll = as_poll(request)
            response = await self.batches.answer(poll) if poll else None
            await self.send_response(response or await self._in_its_lane(request), send)

    async def _in_its_lane(self, request: HttpRequest) -> HttpResponseBase:
        lane = lane_of(
            str(request.method),
            poll=request.META.get("HTTP_X_POLL", ""),
            is_conditional="HTTP_IF_NONE_MATCH" in request.META,
        )
        return await self.lanes.run(lane, self._respond, request)

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        request_started.send(sender=type(self))
        response = self.get_response(request)
        if isinstance(response, StreamingHttpResponse):
            parts = cast(Iterator[bytes], response.streaming_content)
            response.streaming_content = self._streamed(response, parts)
        else:
            response.close()
        return response

    async def _streamed(
        self, response: HttpResponseBase, parts: Iterator[bytes]
    ) -> AsyncIterator[bytes]:
        """Left to itself, Django would read the whole of a backup into memory."""
        response.block_size = self.chunk_size  # type: ignore[attr-defined]
        with closing(response):
            while (part := await asyncio.to_thread(next, parts, None)) is not None:
                yield part
