"""waitress, tuned for a hall of phones."""

import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import sleep
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher, WSGITask

from tournaments.polling.precedence import THREADS, in_its_turn, lane_of

CONNECTIONS_KEPT_OPEN = 20
"""waitress looks at every one of them, several times for each request."""
MOST_CONNECTIONS = 450
"""Windows allows a process 512 sockets."""
FILES_NEEDED = 1_024
"""Sockets count as files, and a Mac starts a process with 256."""
SECONDS_OF_REST_FOR_EACH_CONNECTION = 0.0002


def serve(application: WSGIApplication, listener: socket.socket) -> None:
    _allow_enough_files()
    watched: dict[int, Any] = {}
    server: Any = create_server(
        application,
        map=watched,
        sockets=[listener],
        threads=1,
        connection_limit=MOST_CONNECTIONS,
        channel_timeout=10,
        cleanup_interval=1,
    )
    lanes = {kind: ThreadedTaskDispatcher() for kind in THREADS}
    for kind, lane in lanes.items():
        lane.set_thread_count(THREADS[kind])
    server.channel_class = _Channel
    server.add_task = lambda channel: lanes[_kind_of_request(channel)].add_task(channel)
    server.handle_accept = partial(_accept_all, server.handle_accept, watched)
    with suppress(KeyboardInterrupt):
        _watch(watched)


def _watch(watched: dict[int, Any]) -> None:
    """A look at hundreds of sockets is slow, so it waits until it will find several things to do.

    Otherwise a hall that falls behind spends its time looking, and falls further behind.
    """
    while True:
        wasyncore.poll(timeout=1, map=watched)
        if len(watched) > CONNECTIONS_KEPT_OPEN:
            sleep(len(watched) * SECONDS_OF_REST_FOR_EACH_CONNECTION)


def _accept_all(accept_one: Callable[[], None], watched: dict[int, Any]) -> None:
    """waitress takes only one at each look."""
    while (before := len(watched)) < MOST_CONNECTIONS:
        accept_one()
        if len(watched) <= before:
            return


def _allow_enough_files() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < allowed < FILES_NEEDED:
            with suppress(ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (FILES_NEEDED, most))


def _kind_of_request(channel: HTTPChannel) -> str:
    request: Any = channel.requests[0]
    if request.error:
        return "read"
    poll, is_conditional = request.headers.get("X_POLL", ""), "IF_NONE_MATCH" in request.headers
    return lane_of(request.command, poll=poll, is_conditional=is_conditional)


class _Task(WSGITask):
    def service(self) -> None:
        with in_its_turn(_kind_of_request(self.channel)):
            super().service()

    def build_response_header(self) -> bytes:
        """Once the hall fills, hang up after each reply, or idle phones would hold every socket."""
        server: Any = self.channel.server
        if len(server.active_channels) > CONNECTIONS_KEPT_OPEN:
            self.set_close_on_finish()
        return super().build_response_header()


class _Channel(HTTPChannel):
    task_class = _Task
    is_sending = False

    def write_soon(self, data: Any) -> int:
        self.is_sending = self.total_outbufs_len + len(data) < self.adj.outbuf_high_watermark
        try:
            return super().write_soon(data)
        finally:
            self.is_sending = False
            if self.total_outbufs_len:
                self.server.pull_trigger()

    def writable(self) -> bool:
        """Otherwise the main loop spins, and starves the very thread that is sending."""
        return not self.is_sending and super().writable()
