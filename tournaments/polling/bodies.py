"""Reading a request, so that a slow phone holds no thread and an upload is not taken on trust."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from io import BufferedReader, BytesIO, RawIOBase
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast

from django.conf import settings
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.wsgi import LimitedStream

BYTES_KEPT_IN_MEMORY = 1024 * 1024
SECONDS_OF_SILENCE = 60

Receive = Callable[[], Awaitable[Mapping[str, Any]]]


async def read_request(scope: dict[str, Any], receive: Receive) -> ASGIRequest:
    """A body over the usual limit is read only if a view wants it, as the owner's restore does."""
    stated = int(dict(scope["headers"]).get(b"content-length", 0))
    if stated > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        upload: Any = BufferedReader(_Upload(receive))
        return ASGIRequest(scope, cast(IO[bytes], LimitedStream(upload, stated)))
    body = await _whole_body(receive)
    request = ASGIRequest(scope, body)
    request.META["CONTENT_LENGTH"] = str(body.tell())  # One that comes in chunks does not say.
    body.seek(0)
    return request


async def _whole_body(receive: Receive) -> IO[bytes]:
    """Or enough of it to be refused as too large."""
    part, has_more = await _next_part(receive)
    body = _file_that_may_grow() if has_more else BytesIO()
    body.write(part)
    while has_more and body.tell() <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        part, has_more = await _next_part(receive)
        body.write(part)
    return body


def _file_that_may_grow() -> IO[bytes]:
    return SpooledTemporaryFile(max_size=BYTES_KEPT_IN_MEMORY)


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

    def __init__(self, receive: Receive) -> None:
        self.unread, self.has_more, self.receive = bytearray(), True, receive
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
