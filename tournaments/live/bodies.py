"""Reading a request's body on the event loop, so that a stalled phone holds no thread."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO

from django.core.exceptions import RequestAborted

from tournaments.live.asgi import Message, Receive, Scope, header, with_headers

BYTES_AT_A_TIME = 256 * 1024
"""A longer body waits in a file."""
MOST_BYTES_READ = 32 * 1024 * 1024
"""Twice the site's limit, since a browser that is cut off as it sends shows no refusal."""
SECONDS_OF_SILENCE = 60


@asynccontextmanager
async def body_read(scope: Scope, receive: Receive) -> AsyncIterator[tuple[Scope, Receive]]:
    """Gives the request again, ready for Django.

    A body that says it is huge is left unread. Django refuses it, unless it is the owner's backup.
    """
    if int(header(scope["headers"], "content-length") or 0) > MOST_BYTES_READ:
        yield scope, partial(_next_part, receive)
        return
    with SpooledTemporaryFile(max_size=BYTES_AT_A_TIME) as body:
        await _fill(body, receive)
        # One that came in chunks did not say.
        length = str(body.tell()).encode()
        body.seek(0)
        yield with_headers(scope, {"content-length": length}), partial(_replayed_part, body)


async def _fill(body: IO[bytes], receive: Receive) -> None:
    """With the whole of it, or enough to be refused as too large."""
    has_more = True
    while has_more and body.tell() <= MOST_BYTES_READ:
        message = await _next_part(receive)
        body.write(message.get("body", b""))
        has_more = message.get("more_body", False)


async def _next_part(receive: Receive) -> Message:
    try:
        async with asyncio.timeout(SECONDS_OF_SILENCE):
            message = await receive()
    except TimeoutError:
        raise RequestAborted from None
    if message["type"] == "http.disconnect":
        raise RequestAborted
    return message


async def _replayed_part(body: IO[bytes]) -> Message:
    part = body.read(BYTES_AT_A_TIME)
    return {"type": "http.request", "body": part, "more_body": len(part) == BYTES_AT_A_TIME}
