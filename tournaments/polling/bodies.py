"""Reading a request, so that a slow phone holds no thread and an upload is not taken on trust."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from io import BufferedReader, BytesIO, RawIOBase
from typing import IO, Any, cast

from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.wsgi import LimitedStream

BYTES_READ_AHEAD = 1024 * 1024
SECONDS_OF_SILENCE = 60

Receive = Callable[[], Awaitable[Mapping[str, Any]]]


async def read_request(scope: dict[str, Any], receive: Receive) -> ASGIRequest:
    """The rest of a large body is read only if a view wants it, once the guards have passed it."""
    start, has_more = bytearray(), True
    while has_more and len(start) < BYTES_READ_AHEAD:
        part, has_more = await _next_part(receive)
        start += part
    if has_more:
        stated = int(dict(scope["headers"]).get(b"content-length", 0))
        upload: Any = BufferedReader(_Upload(start, receive))
        return ASGIRequest(scope, cast(IO[bytes], LimitedStream(upload, stated)))
    request = ASGIRequest(scope, BytesIO(start))
    request.META["CONTENT_LENGTH"] = str(len(start))  # One sent in chunks does not say.
    return request


async def _next_part(receive: Receive) -> tuple[bytes, bool]:
    """And whether more will come."""
    try:
        async with asyncio.timeout(SECONDS_OF_SILENCE):
            message = await receive()
    except TimeoutError:
        raise RequestAborted from None
    if message["type"] == "http.disconnect":
        raise RequestAborted
    return message["body"], message["more_body"]


class _Upload(RawIOBase):
    """Made on the event loop, and read on another thread."""

    def __init__(self, start: bytearray, receive: Receive) -> None:
        self.unread, self.has_more, self.receive = start, True, receive
        self.loop = asyncio.get_running_loop()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        while self.has_more and not self.unread:
            arriving = asyncio.run_coroutine_threadsafe(_next_part(self.receive), self.loop)
            part, self.has_more = arriving.result()
            self.unread += part
        size = min(len(buffer), len(self.unread))
        buffer[:size] = self.unread[:size]
        del self.unread[:size]
        return size
