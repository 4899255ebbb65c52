"""Scores go first: within a process, whatever is only reading stands aside during a write.

Python runs one thread at a time, and a save hands over to another at every query. Beside a
thread that is drawing pages, it would wait for its turn again each time.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import Event
from typing import Any

from django.db import connection

SECONDS_A_READ_STANDS_ASIDE = 0.1

_not_saving = Event()
_not_saving.set()


def in_its_turn(*, is_write: bool) -> AbstractContextManager[None]:
    """For a web server to put round each request."""
    return _going_first() if is_write else connection.execute_wrapper(_after_any_save)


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
