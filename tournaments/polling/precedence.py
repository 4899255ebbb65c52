"""Scores go first. Both web servers give writes their own threads, and make reads stand aside.

Python runs one thread at a time, and a save hands over to another at every query. Beside a
thread that is drawing pages, it would wait for its turn again each time.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import Event
from typing import Any

from django.db import connection

THREADS = {"poll": 1, "read": 3, "write": 2}
"""In each lane. Polls are many and short, and go quickest one after another."""
SECONDS_A_READ_STANDS_ASIDE = 0.1

_not_saving = Event()
_not_saving.set()


def lane_of(method: str, *, poll: str, is_conditional: bool) -> str:
    """``poll`` is the X-Poll header. A page that is slow to draw must not hold up the others."""
    if method in ("POST", "PUT", "PATCH", "DELETE"):
        return "write"
    return "poll" if (poll or is_conditional) and poll != "slow" else "read"


def in_its_turn(lane: str) -> AbstractContextManager[None]:
    """For a web server to put round each request."""
    return _going_first() if lane == "write" else connection.execute_wrapper(_after_any_save)


@contextmanager
def _going_first() -> Iterator[None]:
    _not_saving.clear()
    try:
        yield
    finally:
        _not_saving.set()


def _after_any_save(execute: Callable[..., Any], *query: Any) -> Any:
    if not _not_saving.wait(SECONDS_A_READ_STANDS_ASIDE):
        # This write is no score, but something long such as a big draw.
        _not_saving.set()
    return execute(*query)
