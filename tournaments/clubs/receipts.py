"""A write and its receipt are stored in one transaction, so either both exist or neither does."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from django.db import IntegrityError, connection, transaction

from tournaments.clubs.models import Receipt


class AlreadyStored(Exception):
    """Another request with the same key got there first."""


@dataclass
class KeyedWrite:
    digest: str
    request_digest: str
    receipt: Receipt | None = None
    """Once this request has stored its write."""
    is_in_a_transaction: bool = field(default_factory=lambda: connection.in_atomic_block)
    """The whole request is, as when a test will roll it back."""
    until_the_reply: ExitStack = field(default_factory=ExitStack)


_under_way: ContextVar[KeyedWrite | None] = ContextVar("keyed write", default=None)


@contextmanager
def answering(write: KeyedWrite) -> Iterator[None]:
    """Whatever is stored within this block is committed as it ends."""
    token = _under_way.set(write)
    try:
        with write.until_the_reply:
            yield
    finally:
        _under_way.reset(token)


@contextmanager
def storing() -> Iterator[None]:
    """The transaction in which a service that has planned makes its change.

    In a request with a key, it claims the receipt, and stays open until the reply is on that.
    If the block raises, all is rolled back at once, and the service may plan and store again.
    """
    write = _under_way.get()
    if write is None or write.receipt:
        with transaction.atomic():
            yield
        return
    with ExitStack() as stack:
        # It outlasts this block, which it could not do inside another transaction.
        stack.enter_context(transaction.atomic(durable=not write.is_in_a_transaction))
        receipt = _claim(write)
        yield
        write.receipt = receipt
        write.until_the_reply.push(stack.pop_all())


def _claim(write: KeyedWrite) -> Receipt:
    """A repeat that arrives early waits here, on the receipt's unique index."""
    try:
        return Receipt.objects.create(digest=write.digest, request_digest=write.request_digest)
    except IntegrityError as error:
        raise AlreadyStored from error
