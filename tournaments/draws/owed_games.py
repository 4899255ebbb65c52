"""Pairing, from nothing, the games that a rotation's players are still owed.

First choose who meets whom, so that everyone gets their games with the fewest repeats. Then pack
those games into rounds.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence, Set
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

from tournaments.draws.matching import cheapest_pairs

Meetings = Counter[frozenset[int]]
SWAPS_TRIED_EACH, MOST_SWAPS_TRIED = 25, 30_000
PACKINGS_TRIED = 12
FORBIDDEN = 10**6


class Sitting(NamedTuple):
    """One entrant's part in one game."""

    entry: int
    counts: bool = True


Game = tuple[Sitting, ...]


def pairs_in(games: Iterable[Game]) -> Iterator[frozenset[int]]:
    for game in games:
        for one, other in combinations(game, 2):
            yield frozenset((one.entry, other.entry))


def choose_games(owed: Mapping[int, int], met: Meetings, random: Random) -> list[Game]:
    """Start from any pairing of what is owed, and trade opponents for as long as that helps."""
    sittings = [Sitting(entry) for entry, games in owed.items() for _ in range(games)]
    sittings += _extras(owed, met, random)
    random.shuffle(sittings)
    games: list[Game] = list(zip(sittings[::2], sittings[1::2], strict=True))
    meetings = met.copy()
    meetings.update(map(_who, games))
    swaps_left = min(MOST_SWAPS_TRIED, SWAPS_TRIED_EACH * len(owed) * len(games)) + len(games)
    while swaps_left > 0 and (
        poor := [at for at, game in enumerate(games) if _cost(game, meetings) > 1]
    ):
        for at in poor:
            _try_swap(games, at, random.randrange(len(games)), meetings, random)
        swaps_left -= len(poor)
    return games


def pack_rounds(
    games: Sequence[Game], busy: Sequence[Collection[int]], random: Random
) -> list[list[Game]]:
    """As few rounds as can be found. ``busy`` says who already has a game in the first of them."""
    fewest_possible = max(_games_each(games).values(), default=0)
    best = _pack(games, busy, random)
    # A big field has so much choice that its first packing is as good as any.
    for _ in range(PACKINGS_TRIED if len(games) < 500 else 0):
        if len(best) > fewest_possible:
            best = min(best, _pack(games, busy, random), key=len)
    return best


def _extras(owed: Mapping[int, int], met: Meetings, random: Random) -> list[Sitting]:
    """Games that do not count, from those owed least, so that everyone else has an opponent."""
    neediest, *others = sorted(owed, key=lambda entry: (-owed[entry], random.random()))
    total = sum(owed.values())
    count = max(2 * owed[neediest] - total, total % 2)
    if not count:
        return []
    still_owed = {entry for entry in owed if owed[entry]}
    known = _known_among(still_owed, met)

    def suitability(entry: int) -> tuple[bool, int, int]:
        """Whoever has the most left to play would hold everyone up."""
        strangers = len(still_owed) - (entry in still_owed) - known[entry]
        return owed[entry] == owed[neediest], owed[entry] - strangers, owed[entry]

    others.sort(key=suitability)
    return [Sitting(others[index % len(others)], counts=False) for index in range(count)]


def _known_among(group: Set[int], met: Meetings) -> Counter[int]:
    """For each entrant, how many of the group they have met."""
    pairs = (pair for pair, times in met.items() if times and not group.isdisjoint(pair))
    return Counter(one for pair in pairs for one, other in permutations(pair) if other in group)


def _try_swap(
    games: list[Game], at: int, other_at: int, meetings: Meetings, random: Random
) -> None:
    """Keep a trade that is no worse, since a level step can lead on to a better one."""
    if at == other_at:
        return
    old = [games[at], games[other_at]]
    (first, second), (third, fourth) = old[0], random.sample(old[1], 2)
    new: list[Game] = [(first, third), (second, fourth)]
    saved = sum(_take_out(game, meetings) for game in old)
    spent = sum(_put_in(game, meetings) for game in new)
    if spent <= saved:
        games[at], games[other_at] = new
    else:
        meetings.subtract(map(_who, new))
        meetings.update(map(_who, old))


def _take_out(game: Game, meetings: Meetings) -> int:
    cost = _cost(game, meetings)
    meetings[_who(game)] -= 1
    return cost


def _put_in(game: Game, meetings: Meetings) -> int:
    meetings[_who(game)] += 1
    return _cost(game, meetings)


def _cost(game: Game, meetings: Meetings) -> int:
    """Which meeting of these two it is, so that a third costs more than another pair's second."""
    is_pointless = len(_who(game)) == 1 or not any(sitting.counts for sitting in game)
    return FORBIDDEN if is_pointless else meetings[_who(game)]


def _who(game: Game) -> frozenset[int]:
    return frozenset(sitting.entry for sitting in game)


def _games_each(games: Sequence[Game]) -> Counter[int]:
    return Counter(sitting.entry for game in games for sitting in game)


def _pack(
    games: Sequence[Game], busy: Sequence[Collection[int]], random: Random
) -> list[list[Game]]:
    left, rounds = Counter(games), list[list[Game]]()
    while left:
        away = busy[len(rounds)] if len(rounds) < len(busy) else ()
        rounds.append(_fullest_round(list(left.elements()), away, random))
        left -= Counter(rounds[-1])
    return rounds


def _fullest_round(games: Sequence[Game], away: Collection[int], random: Random) -> list[Game]:
    """Whoever has the most games still to come is the last to sit out."""
    to_come = _games_each(games)
    most = max(to_come.values())
    position = {entry: index for index, entry in enumerate(to_come)}
    playable = {
        tuple(sorted(position[entry] for entry in _who(game))): game
        for game in games
        if _who(game).isdisjoint(away)
    }
    edges = [
        (
            one,
            other,
            100 * sum(most - to_come[entry] for entry in _who(game)) + random.randrange(10),
        )
        for (one, other), game in playable.items()
    ]
    return [playable[pair] for pair in cheapest_pairs(len(position), edges)]
