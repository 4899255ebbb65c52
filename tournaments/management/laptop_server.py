"""The laptop's web server: Granian, in this process, so that closing the window stops it all."""

import asyncio
from collections.abc import Callable

from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server.embed import Server

from tournaments.live.application import MOST_STREAMS, LiveSite

MOST_CONNECTIONS = 3 * MOST_STREAMS
"""A phone keeps one or two open beside its stream."""
SECONDS_TO_FINISH_REPLIES = 3
OWN_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


async def serve(
    site: LiveSite, address: str, port: int, once_listening: Callable[[], None]
) -> None:
    """Until it is cancelled, as by Ctrl+C."""
    server = _granian(site, address, port)
    serving = asyncio.create_task(server.serve())
    try:
        while not (serving.done() or await _is_listening(address, port)):
            await asyncio.sleep(0.02)
        if not serving.done():
            once_listening()
        await asyncio.shield(serving)
    except asyncio.CancelledError:
        server.stop()  # type: ignore[no-untyped-call]
        site.end_streams()
        await asyncio.wait([serving], timeout=SECONDS_TO_FINISH_REPLIES)


def _granian(site: LiveSite, address: str, port: int) -> Server:
    return Server(
        site,
        address=address,
        port=port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        websockets=False,
        backlog=1_024,
        backpressure=MOST_CONNECTIONS,
        log_level=LogLevels.error,
        # Through the site's own log, which hides keys.
        log_dictconfig={"loggers": {"_granian": {"propagate": True}}},
    )


async def _is_listening(address: str, port: int) -> bool:
    try:
        _, writer = await asyncio.open_connection(OWN_ADDRESS.get(address, address), port)
    except OSError:
        return False
    writer.close()
    return True
