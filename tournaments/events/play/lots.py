"""Chance. Whatever a service leaves to lot is drawn here, so that a preview can be repeated."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from random import Random, SystemRandom

_seeded: ContextVar[Random | None] = ContextVar("seeded", default=None)


def lots() -> Random:
    return _seeded.get() or SystemRandom()


@contextmanager
def lots_from(seed: str) -> Iterator[None]:
    """Within the block, the same seed draws the same lots."""
    before = _seeded.set(Random(seed))
    try:
        yield
    finally:
        _seeded.reset(before)
