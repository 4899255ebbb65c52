"""One Swiss round: each entrant meets someone with a like record, whom they have not met."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from tournaments.draws.matching import Edge, cheapest_pairs, pairings_by_cost
from tournaments.draws.rotation import Pair, Round
from tournaments.draws.swiss_ahead import rounds_possible

BLOCK = 24
"""Matching takes time in the cube of the field, so the standings are paired a slice at a time."""
SMALL_FIELD = 24
"""In a bigger one, only a Swiss that is nearly a round robin can run out of new opponents."""
MOST_PAIRINGS_TRIED = 40

Places = Sequence[tuple[int, int]]
"""Pairs of places in the standings. The place after the last is the bye's."""


class Contender(NamedTuple):
    entry: int
    points: int
    met: Counter[int]
    byes: int = 0


def pair_round(standings: Sequence[Contender], *, rounds_after: int = 0) -> Round:
    """``standings`` is best first, and ``rounds_after`` is how many rounds follow this one.

    The bye goes to the lowest, of those who have had the fewest, whose rest leaves no rematch.
    In a small field, a pairing that would force a rematch in a later round is passed over too.
    """
    is_looking_ahead = rounds_after > 0 and len(standings) <= SMALL_FIELD
    if is_looking_ahead and (paired := _looking_ahead(standings, rounds_after)):
        return paired
    return _with_lowest_resting(standings) or _all_at_once(standings)


def _looking_ahead(field: Sequence[Contender], rounds_after: int) -> Round | None:
    """The best pairing that leaves room for the rounds to come, or else for most of them."""
    seats = len(field) + len(field) % 2
    edges = list(_edges_with_bye(field, rematches=False))
    unmet = {(one, other) for one, other, _ in edges if other < len(field)}
    wanted = min(rounds_after, len(unmet) // max(1, len(field) // 2) - 1)
    best, most_rounds = None, -1
    for places in islice(pairings_by_cost(seats, edges), MOST_PAIRINGS_TRIED):
        paired = _as_round(field, places)
        byes = [each.byes + (each.entry == paired.bye) for each in field]
        rounds = rounds_possible(unmet.difference(places), byes, wanted)
        if rounds > most_rounds:
            best, most_rounds = paired, rounds
        if rounds == wanted:
            break
    return best


def _with_lowest_resting(field: Sequence[Contender]) -> Round | None:
    """The usual case, which is quick in any field. None if it would take a rematch."""
    playing, bye = list(field), None
    if len(field) % 2:
        bye = playing.pop(_may_rest(field)[-1]).entry
    pairs = _in_blocks(playing)
    return None if pairs is None else Round(tuple(pairs), bye=bye)


def _all_at_once(field: Sequence[Contender]) -> Round:
    edges = list(_edges_with_bye(field, rematches=True))
    return _as_round(field, cheapest_pairs(len(field) + len(field) % 2, edges))


def _as_round(field: Sequence[Contender], places: Places) -> Round:
    entries = [each.entry for each in field]
    pairs = [(entries[one], entries[other]) for one, other in places if other < len(field)]
    bye = next((entries[one] for one, other in places if other == len(field)), None)
    return Round(tuple(pairs), bye=bye)


def _may_rest(field: Sequence[Contender]) -> list[int]:
    fewest = min(each.byes for each in field)
    return [place for place, each in enumerate(field) if each.byes == fewest]


def _in_blocks(field: Sequence[Contender]) -> list[Pair] | None:
    """A block that cannot be paired is doubled, downward and then upward, up to the whole field.

    So this gives None only if there is no pairing of everyone without a rematch.
    """
    done: list[tuple[int, list[Pair]]] = []
    start, end = 0, min(BLOCK, len(field))
    while start < len(field):
        size = end - start
        pairs = _pair(field[start:end])
        if 2 * len(pairs) < size == len(field):
            return None
        if 2 * len(pairs) == size:
            done.append((start, pairs))
            start, end = end, min(end + BLOCK, len(field))
        elif end < len(field):
            end = min(end + size, len(field))
        else:
            while done and end - start < 2 * size:
                start, _ = done.pop()
    return [pair for _, pairs in done for pair in pairs]


def _pair(block: Sequence[Contender]) -> list[Pair]:
    places = cheapest_pairs(len(block), list(_edges(block, rematch_cost=None)))
    return [(block[one].entry, block[other].entry) for one, other in places]


def _edges_with_bye(field: Sequence[Contender], *, rematches: bool) -> Iterator[Edge]:
    """A rematch costs more than any bye, and a bye one place higher more than all the gaps."""
    widest_gap = max(each.points for each in field) - min(each.points for each in field)
    all_gaps = len(field) ** 3 * (widest_gap**2 + 1)
    yield from _edges(field, rematch_cost=all_gaps * (len(field) + 1) if rematches else None)
    if len(field) % 2:
        for place in _may_rest(field):
            yield place, len(field), (len(field) - place) * all_gaps


def _edges(block: Sequence[Contender], rematch_cost: int | None) -> Iterator[Edge]:
    """Any gap in points costs more than all gaps in place. Without a cost, there is no rematch."""
    point_cost = len(block) ** 2
    for (place, one), (other_place, other) in combinations(enumerate(block), 2):
        gaps = (one.points - other.points) ** 2 * point_cost + other_place - place
        meetings = one.met.get(other.entry, 0)
        if not meetings:
            yield place, other_place, gaps
        elif rematch_cost:
            yield place, other_place, gaps + meetings * rematch_cost
