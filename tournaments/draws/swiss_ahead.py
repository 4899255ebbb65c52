"""How many more Swiss rounds a small field could play without a rematch."""

from collections.abc import Iterable, Sequence

MOST_STEPS = 3000
"""A search is cut short by steps and not by time, so that its answer is the same everywhere."""


def rounds_possible(unmet: Iterable[tuple[int, int]], byes: Sequence[int], wanted: int) -> int:
    """The most that were found, up to ``wanted``.

    ``unmet`` has the pairs of positions that have yet to meet, and ``byes`` has each position's
    byes so far. In an odd field, each round's bye must go to someone who has had the fewest.
    """
    search = _Search(unmet, byes, wanted)
    search.begin_round(0)
    return search.most_found


class _Search:
    """Seats one round after another, and backs out of each dead end."""

    def __init__(self, unmet: Iterable[tuple[int, int]], byes: Sequence[int], wanted: int) -> None:
        self.byes = list(byes)
        self.strangers: list[set[int]] = [set() for _ in byes]
        for one, other in unmet:
            self._part(one, other)
        self.wanted, self.most_found, self.steps = wanted, 0, 0

    @property
    def is_over(self) -> bool:
        return self.most_found == self.wanted or self.steps > MOST_STEPS

    def begin_round(self, rounds_done: int) -> None:
        self.most_found = max(self.most_found, rounds_done)
        everyone = set(range(len(self.byes)))
        if len(everyone) % 2 == 0:
            self._seat(everyone, rounds_done)
            return
        fewest = min(self.byes)
        for resting in [each for each, had in enumerate(self.byes) if had == fewest]:
            self.byes[resting] += 1
            self._seat(everyone - {resting}, rounds_done)
            self.byes[resting] -= 1

    def _seat(self, standing: set[int], rounds_done: int) -> None:
        if self.is_over:
            return
        self.steps += 1
        if not standing:
            self.begin_round(rounds_done + 1)
            return
        # Whoever has least choice goes first, so that a dead end is met early.
        one = min(sorted(standing), key=lambda each: len(self.strangers[each] & standing))
        for other in sorted(self.strangers[one] & standing):
            self._meet(one, other)
            self._seat(standing - {one, other}, rounds_done)
            self._part(one, other)

    def _meet(self, one: int, other: int) -> None:
        self.strangers[one].remove(other)
        self.strangers[other].remove(one)

    def _part(self, one: int, other: int) -> None:
        self.strangers[one].add(other)
        self.strangers[other].add(one)
