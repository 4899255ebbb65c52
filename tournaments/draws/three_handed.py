"""Rounds at tables of three, with tables of two where the field does not divide."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from random import Random

from tournaments.draws.owed_games import Game, Meetings, Sitting

SWAPS_TRIED_EACH = 60
ENTRANTS_TRIED = 150
"""Divided by the field, how many whole schedules are tried: a big field needs only one."""


def table_sizes(players: int) -> list[int]:
    """
    >>> table_sizes(10)
    [3, 3, 2, 2]
    """
    twos = -players % 3
    return [3] * ((players - 2 * twos) // 3) + [2] * twos


def three_handed_rounds(
    owed: Mapping[int, int], met: Meetings, busy: Sequence[Collection[int]], random: Random
) -> list[list[Game]]:
    """The first of a few schedules to repeat nobody, or else the one that repeats least."""
    tried = []
    for _ in range(min(10, max(1, ENTRANTS_TRIED // len(owed)))):
        rounds = _schedule(owed, met, busy, random)
        tables = ([sitting.entry for sitting in table] for tables in rounds for table in tables)
        meetings = met + Counter(
            frozenset(pair) for table in tables for pair in combinations(table, 2)
        )
        repeats = meetings.total() - len(meetings)
        if not repeats:
            return rounds
        tried.append((repeats, rounds))
    return min(tried, key=lambda each: each[0])[1]


def _schedule(
    owed: Mapping[int, int], met: Meetings, busy: Sequence[Collection[int]], random: Random
) -> list[list[Game]]:
    """Everyone plays in every round that they can, until they have had what they are owed."""
    left, meetings = +Counter(owed), met.copy()
    short_tables: Counter[int] = Counter()
    rounds: list[list[Game]] = []
    while left:
        away = busy[len(rounds)] if len(rounds) < len(busy) else ()
        players = [entry for entry in left if entry not in away]
        if len(left) == 1 and players and not away:
            strangers = [entry for entry in owed if entry not in left]
            players.append(min(strangers, key=lambda each: meetings[frozenset((each, players[0]))]))
        tables = _one_round(players, meetings, short_tables, random) if len(players) > 1 else []
        rounds.append([tuple(Sitting(entry, entry in left) for entry in table) for table in tables])
        for table in tables:
            meetings.update(map(frozenset, combinations(table, 2)))
            short_tables.update(table if len(table) == 2 else ())
            left.subtract(table)
        left = +left
    return rounds


def _one_round(
    players: Sequence[int], meetings: Meetings, short_tables: Counter[int], random: Random
) -> list[list[int]]:
    """Seat them anyhow, then swap seats whenever that is no worse."""

    def cost(table: Sequence[int]) -> int:
        repeats = sum(meetings[frozenset(pair)] ** 2 for pair in combinations(table, 2))
        return 3 * repeats + (sum(short_tables[entry] for entry in table) if len(table) == 2 else 0)

    waiting = random.sample(players, len(players))
    tables = [[waiting.pop() for _ in range(size)] for size in table_sizes(len(players))]
    for _ in range(SWAPS_TRIED_EACH * min(len(players), 200) if len(tables) > 1 else 0):
        one, other = random.sample(tables, 2)
        seat, other_seat = random.randrange(len(one)), random.randrange(len(other))
        before = cost(one) + cost(other)
        one[seat], other[other_seat] = other[other_seat], one[seat]
        if cost(one) + cost(other) > before:
            one[seat], other[other_seat] = other[other_seat], one[seat]
    return tables
