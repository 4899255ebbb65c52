"""gunicorn's threaded worker, with threads set aside so that a score never queues behind pages."""

import socket
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from gunicorn.workers.gthread import TConn, ThreadWorker

from tournaments.polling.precedence import in_its_turn

WRITES = (b"POST ", b"PUT ", b"PATCH ", b"DELETE ")


class Lanes:
    """Two pools of threads: one for writes, and one for everything else."""

    def __init__(self, threads: int) -> None:
        self.writes, self.reads = ThreadPoolExecutor(threads), ThreadPoolExecutor(threads)

    def submit(self, handle: Callable[[TConn], Any], connection: TConn) -> Future[Any]:
        is_write = _is_writing(connection.sock)

        def answer() -> Any:
            with in_its_turn(is_write=is_write):
                return handle(connection)

        return (self.writes if is_write else self.reads).submit(answer)

    def shutdown(self, wait: bool) -> None:
        self.writes.shutdown(wait)
        self.reads.shutdown(wait)


class Worker(ThreadWorker):  # type: ignore[misc]
    def get_thread_pool(self) -> Lanes:
        return Lanes(self.cfg.threads)

    def init_process(self) -> None:
        for listener in self.sockets:
            _accept_only_with_a_request(listener, self.cfg.keepalive)
        super().init_process()


def _is_writing(client: socket.socket) -> bool:
    try:
        return client.recv(8, socket.MSG_PEEK | socket.MSG_DONTWAIT).startswith(WRITES)
    except OSError:
        return False


def _accept_only_with_a_request(listener: socket.socket, seconds: int) -> None:
    """Otherwise a new connection is given its lane before it has said what it wants."""
    if hasattr(socket, "TCP_DEFER_ACCEPT") and listener.family != socket.AF_UNIX:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, seconds)
