"""One Swiss round: each entrant meets someone with a like record, whom they have not met."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from tournaments.draws.matching import Edge, cheapest_pairs
from tournaments.draws.rotation import Pair, Round

BLOCK = 24
"""Matching takes time in the cube of the field, so the standings are paired a slice at a time."""
BYE = 0


class Contender(NamedTuple):
    entry: int
    points: int
    met: Counter[int]
    byes: int = 0


def pair_round(standings: Sequence[Contender]) -> Round:
    """``standings`` is best first. A bye goes low, to someone who has had the fewest."""
    field = list(standings)
    if len(field) % 2:
        field.append(Contender(BYE, min(each.points for each in field), Counter()))
    pairs = _in_blocks(field, fewest_byes=min(each.byes for each in standings))
    bye = next((one for one, other in pairs if other == BYE), None)
    return Round(tuple(pair for pair in pairs if pair[1] != BYE), bye=bye)


def _in_blocks(field: Sequence[Contender], fewest_byes: int) -> list[Pair]:
    """A block that cannot be paired is doubled, downward and then upward, up to the whole field.

    So a rematch is allowed only once no pairing of everyone has been found without one.
    """
    done: list[tuple[int, list[Pair]]] = []
    start, end = 0, min(BLOCK, len(field))
    while start < len(field):
        size = end - start
        pairs = _pair(field[start:end], fewest_byes, rematches=False)
        if 2 * len(pairs) < size == len(field):
            return _pair(field, fewest_byes, rematches=True)
        if 2 * len(pairs) == size:
            done.append((start, pairs))
            start, end = end, min(end + BLOCK, len(field))
        elif end < len(field):
            end = min(end + size, len(field))
        else:
            while done and end - start < 2 * size:
                start, _ = done.pop()
    return [pair for _, pairs in done for pair in pairs]


def _pair(block: Sequence[Contender], fewest_byes: int, *, rematches: bool) -> list[Pair]:
    positions = cheapest_pairs(len(block), list(_edges(block, fewest_byes, rematches)))
    return [(block[one].entry, block[other].entry) for one, other in positions]


def _edges(block: Sequence[Contender], fewest_byes: int, rematches: bool) -> Iterator[Edge]:
    """Any rematch costs more than all gaps in points, and any of those more than gaps in place."""
    point_cost = len(block) ** 2
    widest_gap = max(each.points for each in block) - min(each.points for each in block)
    rematch_cost = point_cost * len(block) * (widest_gap**2 + 1)
    for (place, one), (other_place, other) in combinations(enumerate(block), 2):
        meetings = one.met.get(other.entry, 0)
        if (meetings and not rematches) or (other.entry == BYE and one.byes > fewest_byes):
            continue
        gaps = (one.points - other.points) ** 2 * point_cost + other_place - place
        yield place, other_place, gaps + meetings * rematch_cost
