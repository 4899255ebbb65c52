"""Where each pair sits. Table 1 has seats 1 and 2, table 2 has seats 3 and 4, and so on."""

from collections import Counter
from collections.abc import Mapping, Sequence, Set
from itertools import count
from random import Random

Group = tuple[int, ...]
Tables = dict[int, Group]
"""Table number to the pair at it, the one in the odd seat first."""


class SeatingError(ValueError):
    """The seats that were asked for cannot be given."""


def seat_number(table: int, side: int) -> int:
    return 2 * table - 1 + side


def table_of(seat: int) -> int:
    return (seat + 1) // 2


def home_seats(wishes: Mapping[int, int | None], table_count: int) -> dict[int, int]:
    """A seat for each entrant who keeps one: the one asked for, or one at a table of their own.

    Past one for each seat, which only an odd field that all stays put can reach, the rest move.
    """
    homes = {entrant: seat for entrant, seat in wishes.items() if seat is not None}
    _check_wishes(list(homes.values()), table_count)
    taken = set(homes.values())
    tables_taken = {table_of(seat) for seat in taken}
    free_seats = [seat for seat in range(1, 2 * table_count + 1) if seat not in taken]
    free_seats.sort(key=lambda seat: seat % 2 == 0 or table_of(seat) in tables_taken)
    unplaced = [entrant for entrant in wishes if entrant not in homes]
    return homes | dict(zip(unplaced, free_seats, strict=False))


def starting_order(entrants: Sequence[int], homes: Mapping[int, int], random: Random) -> list[int]:
    """Entrants at random, except that whoever keeps seat 1 comes first, as the anchor."""
    shuffled = random.sample(entrants, len(entrants))
    if len(entrants) % 2 == 1:
        return shuffled
    return sorted(shuffled, key=lambda entrant: homes.get(entrant) != 1)


def seat_rounds(rounds: Sequence[Sequence[Group]], homes: Mapping[int, int]) -> list[Tables]:
    """Give every pair a table without changing who plays whom."""
    times_moved: Counter[int] = Counter()
    seated = []
    for pairs in rounds:
        tables = _seat_at_home(pairs, homes, times_moved)
        seated.append(_seat_the_rest(pairs, tables))
    return seated


def fill_free_tables(
    wishes: Sequence[Sequence[int | None]], taken: Set[int | None], first_table: int
) -> list[int]:
    """For each game, the first of the tables that it wishes for that is free, or the lowest."""
    taken, granted = {None, *taken}, []
    for wanted in wishes:
        granted.append(next((table for table in wanted if table not in taken), None))
        taken.add(granted[-1])
    free = (table for table in count(first_table) if table not in taken)
    return [table or next(free) for table in granted]


def _seat_at_home(
    pairs: Sequence[Group], homes: Mapping[int, int], times_moved: Counter[int]
) -> Tables:
    """When two who keep seats meet, the one who has moved more often stays."""
    tables: Tables = {}
    with_a_keeper = [pair for pair in pairs if not homes.keys().isdisjoint(pair)]
    # A pair with only one home to go to chooses before a pair with two.
    for pair in sorted(with_a_keeper, key=lambda pair: len(homes.keys() & pair)):
        keepers = [entrant for entrant in pair if entrant in homes]
        hosts = [entrant for entrant in keepers if table_of(homes[entrant]) not in tables]
        host = max(hosts, key=times_moved.__getitem__, default=None)
        times_moved.update(entrant for entrant in keepers if entrant != host)
        if host is not None:
            tables[table_of(homes[host])] = _with_host_in_seat(pair, host, homes[host])
    return tables


def _with_host_in_seat(pair: Group, host: int, seat: int) -> Group:
    guests = [entrant for entrant in pair if entrant != host]
    return (host, *guests) if seat % 2 == 1 else (*guests, host)


def _seat_the_rest(pairs: Sequence[Group], at_home: Tables) -> Tables:
    """Others follow the usual movement where their table is free, and fill the gaps if not."""
    seated = {entrant for pair in at_home.values() for entrant in pair}
    usual = {table: pair for table, pair in enumerate(pairs, 1) if pair[0] not in seated}
    tables = usual | at_home
    displaced = [pair for table, pair in usual.items() if table in at_home]
    free_tables = [table for table in range(1, len(pairs) + 1) if table not in tables]
    tables.update(zip(free_tables, displaced, strict=False))
    return dict(sorted(tables.items()))


def _check_wishes(seats: Sequence[int], table_count: int) -> None:
    for seat, wanted_by in Counter(seats).items():
        if wanted_by > 1:
            raise SeatingError(f"Seat {seat} has been given to more than one player.")
        if table_of(seat) > table_count:
            raise SeatingError(
                f"There is no seat {seat}: this field needs only seats 1 to {2 * table_count}."
            )
