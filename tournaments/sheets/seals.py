"""A preview's seal stands for all that it showed, so that exactly that is imported."""

from collections.abc import Iterable
from hashlib import sha256

from games.refusals import Conflict


def seal_of(facts: Iterable[object]) -> str:
    seal = sha256()
    for fact in facts:
        seal.update(ascii(fact).encode())
    return seal.hexdigest()


def check_seal(shown: str, now: str) -> None:
    if shown != now:
        raise out_of_date()


def out_of_date() -> Conflict:
    return Conflict(
        "Things have changed since the sheet was read, so nothing was imported. "
        "Look it over, and import it again.",
        code="plan_changed",
    )
