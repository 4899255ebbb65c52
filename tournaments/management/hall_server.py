"""waitress, tuned for a hall of phones."""

import socket
from typing import Any
from wsgiref.types import WSGIApplication

from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher, WSGITask

from tournaments.polling.precedence import THREADS, in_its_turn, lane_of

CONNECTIONS_KEPT_OPEN = 20
"""waitress looks at every one of them, several times for each request."""
MOST_CONNECTIONS = 450
"""Windows allows a process 512 sockets."""


def serve(application: WSGIApplication, listener: socket.socket) -> None:
    server: Any = create_server(
        application,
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
    server.run()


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
