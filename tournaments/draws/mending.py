"""Changing what is left of a draw as little as can be, after its field or its length has changed.

The players hold printed cards, so the games as drawn are kept. Whoever has lost an opponent plays
someone else who is free, or makes the game up at the end. Only where that would repeat an opponent
or lengthen the night are rounds paired afresh, and then the last ones first.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import chain, combinations, count, zip_longest
from random import Random

from tournaments.draws.matching import cheapest_pairs
from tournaments.draws.owed_games import (
    Game,
    Meetings,
    Sitting,
    choose_games,
    pack_rounds,
    pairs_in,
)
from tournaments.draws.three_handed import three_handed_rounds

Rounds = list[list[Game]]
ROUNDS_GIVEN_UP = (0, 0, 0, 1, 1, 2, 3, 5)
"""From the end, in the order tried, and then all of them. Another try at one may do better."""
ROUNDS_WORTH_CHANGING = 4
"""To end one round sooner, fewer than this may be paired afresh."""
MOST_SIT_OUTS = 120
"""More than this are waiting only when a whole round has been added."""
MOST_GAMES_GIVEN_UP = 600
"""Beyond the last round. A field this big has choice enough without them."""


@dataclass(frozen=True)
class Remainder:
    """What is left for one section. Its lists of rounds begin with the one being played."""

    owed: Mapping[int, int]
    """For everyone present, the counting games that they need besides those that must stand."""
    met: Meetings
    """In the games that must stand."""
    busy: Sequence[Collection[int]]
    """Who is in a game that must stand."""
    drawn: Sequence[Sequence[Game]]
    """The other games, which are kept if they can be."""
    may_take_a_bye: Set[int] = frozenset()


def mend_rotation(remainder: Remainder, random: Random) -> Rounds:
    return _least_changed(remainder, _complete_rotation, random)


def mend_round_robin(remainder: Remainder, random: Random) -> Rounds:
    return _least_changed(remainder, _complete_round_robin, random)


def mend_three_handed(remainder: Remainder, random: Random) -> Rounds:
    """Three to a table can seldom avoid repeats, so none is worth a changed card."""
    draft = _Draft(remainder, len(remainder.drawn))
    for index, games in enumerate(draft.rounds):
        for entry in draft.idle_in(index) if games else []:
            _join_a_table(draft, index, entry)
    return draft.with_added(three_handed_rounds(draft.needs, draft.met, draft.taken(), random))


class _Draft:
    """The first so many rounds as they were drawn, and what everyone needs besides."""

    def __init__(self, remainder: Remainder, rounds_kept: int) -> None:
        self.remainder = remainder
        self.needs = dict(remainder.owed)
        self.rounds: Rounds = [[] for _ in range(rounds_kept)]
        for index, games in enumerate(remainder.drawn[:rounds_kept]):
            self.rounds[index] = [game for game in games if self._use_if_needed(game)]
        self.met = _with_games(remainder.met, self.rounds)

    def _use_if_needed(self, game: Game) -> bool:
        for entry, counts in game:
            if counts and not self.needs[entry]:
                return False
        for entry, counts in game:
            self.needs[entry] -= counts
        return True

    def add(self, index: int, game: Game) -> None:
        self.rounds[index].append(game)
        self.met.update(pairs_in([game]))
        for sitting in game:
            self.needs[sitting.entry] -= sitting.counts

    def remove(self, index: int, game: Game) -> None:
        self.rounds[index].remove(game)
        self.met.subtract(pairs_in([game]))
        for sitting in game:
            self.needs[sitting.entry] += sitting.counts

    @property
    def waiting(self) -> list[int]:
        return [entry for entry, need in self.needs.items() if need]

    def meetings(self, one: int, other: int) -> int:
        return self.met.get(frozenset((one, other)), 0)

    def fewest_meetings(self, entry: int) -> int:
        others = (other for other in self.needs if other != entry)
        if not all(self.meetings(entry, other) for other in others):
            return 0
        return min(self.meetings(entry, other) for other in self.needs if other != entry)

    def taken(self) -> list[set[int]]:
        both = zip_longest(self.remainder.busy, self.rounds, fillvalue=())
        return [{*busy, *_entries_in(games)} for busy, games in both]

    def idle_in(self, index: int) -> list[int]:
        """Those who need a game and have none in this round, the neediest first."""
        busy = _busy_in(self.remainder, index)
        idle = [entry for entry in self.waiting if entry not in busy]
        seated = set(_entries_in(self.rounds[index])) if idle else set()
        idle = [entry for entry in idle if entry not in seated]
        return sorted(idle, key=lambda entry: -self.needs[entry])

    def with_added(self, more: Rounds) -> Rounds:
        rounds = [[*kept, *added] for kept, added in zip_longest(self.rounds, more, fillvalue=())]
        while rounds and not rounds[-1]:
            rounds.pop()
        return rounds


def _least_changed(
    remainder: Remainder, complete: Callable[[_Draft, Random], Rounds], random: Random
) -> Rounds:
    perfect = (_repeats(remainder.met), _fewest_rounds(remainder))
    tried = []
    for rounds_kept in _rounds_to_keep(remainder):
        rounds = complete(_Draft(remainder, rounds_kept), random)
        met = _with_games(remainder.met, rounds)
        repeats, length = _repeats(met), max(len(rounds), len(remainder.busy))
        tried.append(((repeats, ROUNDS_WORTH_CHANGING * length - rounds_kept), rounds))
        if (repeats, length) <= perfect:
            break
    return min(tried, key=lambda each: each[0])[1]


def _rounds_to_keep(remainder: Remainder) -> Iterator[int]:
    """The round being played has no games to give up, so it is always among them."""
    drawn = remainder.drawn
    choices = [len(drawn) - given_up for given_up in ROUNDS_GIVEN_UP if given_up < len(drawn) - 1]
    for kept in [*choices, 1]:
        if sum(map(len, drawn[kept:-1])) <= MOST_GAMES_GIVEN_UP:
            yield kept


def _fewest_rounds(remainder: Remainder) -> int:
    """No schedule can be shorter, though it may be that none is as short."""
    each_needs = Counter(remainder.owed)
    seats_needed = each_needs.total()
    for index in count():
        if seats_needed <= 0 and not +each_needs and index >= len(remainder.busy):
            break
        busy = _busy_in(remainder, index)
        free = [entry for entry in remainder.owed if entry not in busy]
        seats = len(free) if remainder.may_take_a_bye else len(free) // 2 * 2
        seats_needed -= seats
        each_needs.subtract(free if seats else ())
    return index


def _complete_rotation(draft: _Draft, random: Random) -> Rounds:
    may_take_a_bye = set(draft.remainder.may_take_a_bye)
    for index in range(len(draft.rounds)):
        _pair_the_idle(draft, index)
        for entry in draft.idle_in(index):
            if draft.needs[entry] > 1:
                _take_a_seat(draft, index, entry, draft.waiting, random)
        for entry in draft.idle_in(index)[:1]:
            if entry in may_take_a_bye and draft.needs[entry] == 1:
                may_take_a_bye.remove(entry)
                draft.add(index, (Sitting(entry),))
    _seat_those_left_over(draft, random)
    make_ups = choose_games(draft.needs, draft.met, random)
    return draft.with_added(pack_rounds(make_ups, draft.taken(), random))


def _complete_round_robin(draft: _Draft, random: Random) -> Rounds:
    unmet = [pair for pair in combinations(draft.needs, 2) if not draft.meetings(*pair)]
    games: list[Game] = [(Sitting(one), Sitting(other)) for one, other in unmet]
    return draft.with_added(pack_rounds(games, draft.taken(), random))


def _pair_the_idle(draft: _Draft, index: int) -> None:
    for one, other in _strangers_paired(draft, draft.idle_in(index)):
        draft.add(index, (Sitting(one), Sitting(other)))


def _strangers_paired(draft: _Draft, entries: Sequence[int]) -> list[tuple[int, int]]:
    """As many pairs as can be made without a needless repeat, the first named coming first."""
    fewest = [draft.fewest_meetings(entry) for entry in entries]
    edges = [
        (one, other, one + other)
        for one, other in combinations(range(len(entries)), 2)
        if draft.meetings(entries[one], entries[other]) <= min(fewest[one], fewest[other])
    ]
    return [(entries[one], entries[other]) for one, other in cheapest_pairs(len(entries), edges)]


def _seat_those_left_over(draft: _Draft, random: Random) -> None:
    """One who has met all the others with a game to make up plays while they were to sit out."""
    waiting = draft.waiting
    if len(waiting) > MOST_SIT_OUTS or any(draft.needs[entry] > 1 for entry in waiting):
        return
    paired = {entry for pair in _strangers_paired(draft, waiting) for entry in pair}
    left_over = [entry for entry in waiting if entry not in paired]
    for index in range(len(draft.rounds)):
        idle = [entry for entry in draft.idle_in(index) if entry in left_over]
        if idle and len(left_over) > 1:
            left_over.remove(idle[0])
            if _take_a_seat(draft, index, idle[0], left_over[-1:], random):
                left_over.pop()


def _take_a_seat(
    draft: _Draft, index: int, entry: int, waiting: Sequence[int], random: Random
) -> bool:
    """Someone with a full card sits out in their place, and will play one of those waiting."""
    fewest = draft.fewest_meetings(entry)
    seats = [
        (game, side)
        for game in draft.rounds[index]
        if len(game) == 2 and all(sitting.counts for sitting in game)
        for side in (0, 1)
        if not draft.needs[game[side].entry]
        and draft.meetings(entry, game[1 - side].entry) == fewest
    ]

    def known_to_those_waiting(seat: tuple[Game, int]) -> tuple[int, float]:
        game, side = seat
        return sum(draft.meetings(game[side].entry, other) for other in waiting), random.random()

    if not seats:
        return False
    game, side = min(seats, key=known_to_those_waiting)
    draft.remove(index, game)
    draft.add(index, (*game[:side], Sitting(entry), *game[side + 1 :]))
    return True


def _join_a_table(draft: _Draft, index: int, entry: int) -> None:
    """A table of two if there is one. Otherwise a table of three becomes two of two."""

    def crowding(game: Game) -> tuple[int, int]:
        return len(game), sum(draft.meetings(entry, sitting.entry) for sitting in game)

    game = min(draft.rounds[index], key=crowding)
    draft.remove(index, game)
    together = (*game, Sitting(entry))
    for table in [together] if len(together) == 3 else [together[:2], together[2:]]:
        draft.add(index, table)


def _busy_in(remainder: Remainder, index: int) -> Collection[int]:
    return remainder.busy[index] if index < len(remainder.busy) else ()


def _with_games(met: Meetings, rounds: Rounds) -> Meetings:
    with_them = met.copy()
    with_them.update(pairs_in(chain.from_iterable(rounds)))
    return with_them


def _repeats(met: Meetings) -> int:
    """A third meeting counts for more than another pair's second."""
    return sum(times * (times - 1) // 2 for times in met.values() if times > 1)


def _entries_in(games: Iterable[Game]) -> Iterator[int]:
    return (sitting.entry for game in games for sitting in game)
