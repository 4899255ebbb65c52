"""waitress, tuned for a hall of phones."""

import socket
import sys
from wsgiref.types import WSGIApplication

from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import WSGITask

CONNECTIONS_KEPT_OPEN = 40
MOST_CONNECTIONS = 450
"""Windows allows a process 512 sockets."""
THREADS = 8
SECONDS_A_THREAD_MAY_HOG = 0.0005
"""A save waits this long after each of its queries while a big page is drawn. Python's is 5 ms."""


class _Task(WSGITask):
    def build_response_header(self) -> bytes:
        """Once the hall fills, hang up after each reply, or idle phones would hold every socket."""
        if len(self.channel.server.active_channels) > CONNECTIONS_KEPT_OPEN:
            self.set_close_on_finish()
        return super().build_response_header()


class _Channel(HTTPChannel):
    task_class = _Task


def serve(application: WSGIApplication, listener: socket.socket) -> None:
    sys.setswitchinterval(SECONDS_A_THREAD_MAY_HOG)
    server = create_server(
        application,
        sockets=[listener],
        threads=THREADS,
        connection_limit=MOST_CONNECTIONS,
        channel_timeout=10,
        cleanup_interval=1,
    )
    server.channel_class = _Channel
    server.run()
