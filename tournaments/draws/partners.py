"""Changing partners: tables of four, with one of two, one of three or both where needed.

The circle that gives a round robin its opponents gives these rounds their partners, so none
repeats. Seats are then exchanged within rounds, for as long as that makes the draw better.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import accumulate, combinations, product
from math import comb, exp
from random import Random

Table = tuple[int, ...]
"""Of four, the first two are partners against the other two."""
Groups = Sequence[frozenset[int]]
"""Those in one of these would rather not share a table."""

ToMend = tuple[Mapping[int, Sequence[Table]], Mapping[int, set[int]], Sequence[Table], Groups]
"""What ``mend_rounds`` goes by, besides chance."""

FULL_TABLE = 4
COSTS = {"partner": 100_000, "short table": 1_000, "table size": 100, "opponent": 1}
"""Of having one of these again, for each time that it has been had. Each outweighs the next."""
COST_OF_SHARING_A_TABLE = 20
TRIES_FOR_EACH_SEAT, MOST_TRIES, MOST_TRIES_IN_A_MENDED_ROUND = 250, 30_000, 1_500
WARMTH = 0.25
"""At first an exchange that repeats one more opponent is sometimes kept, to get out of a rut."""


def table_sizes(players: int) -> list[int]:
    """
    >>> table_sizes(13)
    [4, 4, 2, 3]
    """
    short = {0: [], 1: [2, 3], 2: [2], 3: [3]}[players % FULL_TABLE]
    return [FULL_TABLE] * ((players - sum(short)) // FULL_TABLE) + short if players > 1 else []


def partners_at(table: Table) -> list[Table]:
    return [table[:2], table[2:]] if len(table) == FULL_TABLE else []


def opponents_at(table: Table) -> Iterable[Table]:
    return product(table[:2], table[2:]) if len(table) == FULL_TABLE else combinations(table, 2)


def draw_rounds(
    players: Sequence[int], games: int, apart: Groups, random: Random
) -> list[list[Table]]:
    circle = random.sample(players, len(players))
    turns = random.sample(range(_turns_in(circle)), _turns_in(circle))
    seats = [_turn(circle, turns[number % len(turns)], random) for number in range(games)]
    return _Search(seats, [], apart, random).best(MOST_TRIES, _least_cost(len(players), games))


def mend_rounds(
    rounds: Mapping[int, Sequence[Table]],
    wanted: Mapping[int, set[int]],
    standing: Sequence[Table],
    apart: Groups,
    random: Random,
) -> dict[int, list[Table]]:
    """Seat those who are ``wanted`` in each round, leaving most of its tables as they are.

    ``standing`` are the tables that cannot change, in any round.
    """
    mended = {number: list(tables) for number, tables in rounds.items()}
    for number, players in wanted.items():
        others = [table for each, tables in mended.items() if each != number for table in tables]
        mended[number] = _mend(mended[number], players, [*standing, *others], apart, random)
    return mended


def repeats(pairs: Iterable[Table]) -> int:
    met = Counter(map(frozenset, pairs))
    return met.total() - len(met)


def _mend(
    tables: list[Table], players: set[int], others: list[Table], apart: Groups, random: Random
) -> list[Table]:
    """One full table is broken up too, to share out the short ones, and more if partners repeat."""
    if {player for table in tables for player in table} == players:
        return tables
    short_seats = Counter(each for table in others if len(table) < FULL_TABLE for each in table)
    whole = [table for table in tables if len(table) == FULL_TABLE and players.issuperset(table)]
    whole.sort(key=lambda table: sum(short_seats[player] for player in table))
    before = _repeated_partners([*others, *whole])
    fewest = 1 if len(players) % FULL_TABLE else 0
    for broken_up in (fewest, fewest + 1, len(whole)):
        kept = whole[broken_up:]
        free = sorted(players.difference(*kept))
        search = _Search([random.sample(free, len(free))], [*others, *kept], apart, random)
        (new,) = search.best(MOST_TRIES_IN_A_MENDED_ROUND)
        if _repeated_partners([*others, *kept, *new]) <= before:
            break
    as_they_were = {_whoever_sits_first(table): table for table in tables}
    return kept + [as_they_were.get(_whoever_sits_first(table), table) for table in new]


def _whoever_sits_first(table: Table) -> frozenset[frozenset[int]]:
    return frozenset(map(frozenset, partners_at(table) or [table]))


def _repeated_partners(tables: Iterable[Table]) -> int:
    return repeats(pair for table in tables for pair in partners_at(table))


def _turns_in(circle: Sequence[int]) -> int:
    return len(circle) - 1 + len(circle) % 2


def _turn(circle: Sequence[int], turn: int, random: Random) -> list[int]:
    """Partners side by side. In an odd field the one who has none comes last."""
    size = _turns_in(circle)
    pairs = [
        [circle[(turn + step) % size], circle[(turn - step) % size]]
        for step in range(1, size // 2 + 1)
    ]
    if len(circle) > size:
        pairs.append([circle[turn], circle[size]])
    random.shuffle(pairs)
    alone = [] if len(circle) > size else [circle[turn]]
    return [player for pair in pairs for player in pair] + alone


def _least_cost(players: int, games: int) -> int:
    """If everything could be shared out evenly at once."""
    sizes = table_sizes(players)
    tables = [tuple(range(size)) for size in sizes]
    short = [size for size in sizes if size < FULL_TABLE]
    pairs = comb(players, 2)
    partners = sum(len(partners_at(table)) for table in tables)
    opponents = sum(len(list(opponents_at(table))) for table in tables)
    return (
        COSTS["partner"] * _shared_evenly(games * partners, pairs)
        + COSTS["short table"] * _shared_evenly(games * sum(short), players)
        + COSTS["table size"] * sum(_shared_evenly(games * size, players) for size in short)
        + COSTS["opponent"] * _shared_evenly(games * opponents, pairs)
    )


def _shared_evenly(things: int, among: int) -> int:
    each, left_over = divmod(things, among)
    return among * comb(each, 2) + left_over * each


class _Search:
    """Each round is a row of seats, which ``table_sizes`` divides into tables."""

    def __init__(
        self, rounds: list[list[int]], standing: Iterable[Table], apart: Groups, random: Random
    ) -> None:
        self.rounds, self.apart, self.random = rounds, apart, random
        sizes = table_sizes(len(rounds[0]))
        ends = accumulate(sizes)
        self.tables = [slice(end - size, end) for size, end in zip(sizes, ends, strict=True)]
        self.table_at = [table for table, size in enumerate(sizes) for _ in range(size)]
        self.had: dict[str, Counter[Hashable]] = {kind: Counter() for kind in COSTS}
        self.cost = 0
        for table in [*standing, *(table for seats in rounds for table in self._tables(seats))]:
            self._count(table, +1)

    def best(self, most_tries: int, least_cost: int = 0) -> list[list[Table]]:
        tries = min(most_tries, TRIES_FOR_EACH_SEAT * len(self.table_at) * len(self.rounds))
        for tries_left in range(tries, 0, -1):
            if self.cost <= least_cost:
                break
            self._try_an_exchange(WARMTH * tries_left / tries)
        return [self._tables(seats) for seats in self.rounds]

    def _tables(self, seats: Sequence[int]) -> list[Table]:
        return [tuple(seats[table]) for table in self.tables]

    def _try_an_exchange(self, warmth: float) -> None:
        """Of two players or, to leave partners together, of two pairs."""
        seats, one = self._a_seat_to_improve()
        other = self.random.randrange(len(seats))
        moves = [(one, other)]
        if self.random.random() < 1 / 3 and max(one, other) | 1 < len(seats):
            moves.append((one ^ 1, other ^ 1))
        if len(moves) == 1 or one // 2 != other // 2:
            before = self.cost
            self._exchange(seats, moves)
            worse_by = self.cost - before
            if worse_by > 0 and self.random.random() > exp(-worse_by / warmth):
                self._exchange(seats, moves)

    def _a_seat_to_improve(self) -> tuple[list[int], int]:
        """Most often one at a short table, or with an opponent who is met twice."""
        for _ in range(10):
            seats = self.random.choice(self.rounds)
            seat = self.random.randrange(len(seats))
            table = seats[self.tables[self.table_at[seat]]]
            pairs = (_key(seats[seat], other) for other in table)
            if len(table) < FULL_TABLE or any(self.had["opponent"][pair] > 1 for pair in pairs):
                break
        return seats, seat

    def _exchange(self, seats: list[int], moves: Sequence[tuple[int, int]]) -> None:
        touched = [self.tables[table] for table in {self.table_at[seat] for seat in moves[0]}]
        for table in touched:
            self._count(tuple(seats[table]), -1)
        for one, other in moves:
            seats[one], seats[other] = seats[other], seats[one]
        for table in touched:
            self._count(tuple(seats[table]), +1)

    def _count(self, table: Table, change: int) -> None:
        self._tally("opponent", [_key(*pair) for pair in opponents_at(table)], change)
        if len(table) == FULL_TABLE:
            self._tally("partner", [_key(*pair) for pair in partners_at(table)], change)
        else:
            self._tally("short table", table, change)
            self._tally("table size", [(player, len(table)) for player in table], change)
        for group in self.apart:
            self.cost += change * COST_OF_SHARING_A_TABLE * comb(len(group.intersection(table)), 2)

    def _tally(self, kind: str, things: Iterable[Hashable], change: int) -> None:
        had = self.had[kind]
        for thing in things:
            times = had.get(thing, 0)
            had[thing] = times + change
            self.cost += COSTS[kind] * (times if change > 0 else 1 - times)


def _key(one: int, other: int) -> tuple[int, int]:
    return (one, other) if one < other else (other, one)
