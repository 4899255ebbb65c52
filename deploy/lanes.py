"""gunicorn's threaded worker, with threads set aside so that a score never queues behind pages."""

import re
import socket
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from gunicorn.workers.gthread import TConn, ThreadWorker

from tournaments.polling.precedence import THREADS, in_its_turn, lane_of

BYTES_LOOKED_AT = 4_096
POLL_HEADER = re.compile(r"\nx-poll: *(\w+)")


class Lanes:
    """Stands in for gunicorn's one pool of threads."""

    def __init__(self) -> None:
        self.pools = {lane: ThreadPoolExecutor(threads) for lane, threads in THREADS.items()}

    def submit(self, handle: Callable[[TConn], Any], connection: TConn) -> Future[Any]:
        lane = _lane_for(connection.sock)

        def answer() -> Any:
            with in_its_turn(lane):
                return handle(connection)

        return self.pools[lane].submit(answer)

    def shutdown(self, wait: bool) -> None:
        for pool in self.pools.values():
            pool.shutdown(wait)


class Worker(ThreadWorker):  # type: ignore[misc]
    def get_thread_pool(self) -> Lanes:
        return Lanes()

    def init_process(self) -> None:
        for listener in self.sockets:
            _accept_only_with_a_request(listener, self.cfg.keepalive)
        super().init_process()


def _lane_for(client: socket.socket) -> str:
    """From a look at the request, which is left on the socket for gunicorn to read."""
    try:
        seen = client.recv(BYTES_LOOKED_AT, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except OSError:
        return "read"
    head = seen.decode("latin-1").lower()
    method, poll = head.partition(" ")[0].upper(), POLL_HEADER.search(head)
    return lane_of(method, poll=poll[1] if poll else "", is_conditional="\nif-none-match:" in head)


def _accept_only_with_a_request(listener: socket.socket, seconds: int) -> None:
    """Otherwise a new connection is given its lane before it has said what it wants."""
    if hasattr(socket, "TCP_DEFER_ACCEPT") and listener.family != socket.AF_UNIX:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, seconds)
