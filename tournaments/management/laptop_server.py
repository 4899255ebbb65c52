"""The laptop's web server: Granian, in this process, so that closing the window stops it all."""

import asyncio
from collections.abc import Callable

from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server.embed import Server

from tournaments.live.application import MOST_STREAMS
from tournaments.live.asgi import Application

MOST_CONNECTIONS = 3 * MOST_STREAMS
"""A phone keeps one or two open beside its stream."""


def laptop_server(application: Application, address: str, port: int) -> Server:
    return Server(
        application,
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


async def serve(server: Server, address: str, port: int, then: Callable[[], None]) -> None:
    """``then`` is called once a browser could connect."""
    serving = asyncio.create_task(server.serve())
    while not (serving.done() or await _is_listening(address, port)):
        await asyncio.sleep(0.02)
    if not serving.done():
        then()
    await serving


async def _is_listening(address: str, port: int) -> bool:
    own_address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    try:
        _, writer = await asyncio.open_connection(own_address, port)
    except OSError:
        return False
    writer.close()
    return True
