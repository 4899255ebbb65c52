"""Pairing a big field while nobody is kept waiting.

A service reads and writes under the event's lock, and calls ``worked_out`` for its slow pairing.
Inside ``planning_outside_the_lock`` that call abandons the change, which lets the lock go. The
pairing is then done, and the change is made again from the start. It uses that pairing only if it
reads exactly the same inputs, so the outcome is the one that a single pass would have had.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from django.db import connection

from tournaments.clubs.receipts import storing

MOST_GAMES_WEIGHED_UNDER_THE_LOCK = 15_000
MOST_PLANS = 2
"""After so many have been overtaken by other changes, the pairing is done under the lock."""
Inputs = TypeVar("Inputs")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class _Plan:
    inputs: object
    outcome: Any


class _NeedsPlanning(Exception):
    def __init__(self, inputs: object, work: Callable[[], object]) -> None:
        self.inputs, self.work = inputs, work


_plans: ContextVar[list[_Plan] | None] = ContextVar("plans", default=None)


def plan_and_store(change: Callable[[], Outcome]) -> Outcome:
    """How a view that is marked ``plans_before_storing`` makes a change that may pair a field."""

    def attempt() -> Outcome:
        with storing():
            return change()

    return planning_outside_the_lock(attempt)


def planning_outside_the_lock(change: Callable[[], Outcome]) -> Outcome:
    """``change`` must be one transaction, since it may be begun several times."""
    if connection.in_atomic_block:
        # The caller's own transaction would keep the lock meanwhile.
        return change()
    plans: list[_Plan] = []
    before = _plans.set(plans)
    try:
        while True:
            try:
                return change()
            except _NeedsPlanning as wanted:
                plans.append(_Plan(wanted.inputs, wanted.work()))
    finally:
        _plans.reset(before)


def worked_out(work: Callable[[Inputs], Outcome], inputs: Inputs, *, games: int) -> Outcome:
    """``work`` must not use the database. ``games`` is about how many it must weigh."""
    plans = _plans.get()
    if plans is None or games <= MOST_GAMES_WEIGHED_UNDER_THE_LOCK:
        return work(inputs)
    for plan in plans:
        if plan.inputs == inputs:
            return plan.outcome  # type: ignore[no-any-return]
    if len(plans) >= MOST_PLANS:
        return work(inputs)
    raise _NeedsPlanning(inputs, partial(work, inputs))
