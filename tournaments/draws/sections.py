"""Splitting a big field into sections that rotate on their own."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from math import inf
from random import Random

from tournaments.draws.brackets import bracket_size
from tournaments.draws.rotation import Round, rotate
from tournaments.draws.seating import starting_order

TRIES_TO_KEEP_APART = 300


def section_sizes(field_size: int, wanted: int, opponents: int) -> list[int]:
    """As near as can be, with at most one odd, and fewer if any would have to repeat an opponent.

    >>> section_sizes(100, wanted=4, opponents=22)
    [26, 26, 24, 24]
    """
    for count in range(wanted, 1, -1):
        tables, spare = divmod(field_size // 2, count)
        sizes = [2 * (tables + (section < spare)) for section in range(count)]
        sizes[-1] += field_size % 2
        if min(sizes) > opponents:
            return sizes
    return [field_size]


def split(
    entrants: Sequence[int], sizes: Sequence[int], groups: Mapping[int, str], random: Random
) -> list[list[int]]:
    """At random, except that the members of a group are spread over the sections."""
    sections: list[list[int]] = [[] for _ in sizes]
    shuffled = random.sample(entrants, len(entrants))
    held: Counter[tuple[int, str | None]] = Counter()
    for entrant in sorted(shuffled, key=lambda each: (each not in groups, groups.get(each))):
        group = groups.get(entrant)
        with_room = [at for at, size in enumerate(sizes) if len(sections[at]) < size]
        chosen = min(with_room, key=lambda at: (held[at, group], len(sections[at]) - sizes[at]))
        held[chosen, group] += 1
        sections[chosen].append(entrant)
    return sections


def rotate_section(
    entrants: Sequence[int],
    games: int,
    *,
    homes: Mapping[int, int],
    groups: Mapping[int, str],
    award_byes: bool,
    random: Random,
) -> list[Round]:
    """Seats are drawn again, up to a point, until no two of a group who share it meet."""
    best, fewest = [], inf
    for _ in range(TRIES_TO_KEEP_APART):
        rounds = rotate(starting_order(entrants, homes, random), games, award_byes=award_byes)
        pairs = (pair for round_ in rounds for pair in round_.pairs)
        clashes = sum(one in groups and groups[one] == groups.get(other) for one, other in pairs)
        if not clashes:
            return rounds
        if clashes < fewest:
            best, fewest = rounds, clashes
    return best


def side_by_side(sections: Sequence[Sequence[Round]]) -> list[Round]:
    """One round for the whole room. Only the last section can be odd, and so have a sit-out."""
    rounds = []
    for parts in zip_longest(*sections, fillvalue=Round(())):
        pairs = tuple(pair for part in parts for pair in part.pairs)
        rounds.append(Round(pairs, bye=parts[-1].bye, extra=parts[-1].extra))
    return rounds


def seeds_with_sections_apart(seeded: Sequence[int], section_of: Mapping[int, int]) -> list[int]:
    """Where two of a section would meet in a bracket's first round, the lower changes seeds.

    They change with the nearest who can, and a bye stays with whoever earned it.
    """
    order, size = list(seeded), bracket_size(len(seeded))
    lower_seeds = range(size // 2, len(order))

    def sections_at(lower: int) -> set[int]:
        return {section_of[order[lower]], section_of[order[size - 1 - lower]]}

    for lower in lower_seeds:
        meeting = sections_at(lower)
        others = [other for other in lower_seeds if meeting.isdisjoint(sections_at(other))]
        if len(meeting) == 1 and others:
            _, nearest = min((abs(other - lower), other) for other in others)
            order[lower], order[nearest] = order[nearest], order[lower]
    return order
