"""The show: what a hand or a crib counts with the starter."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, groupby
from math import comb, prod

from scoring.cards import JACKS, Card, check_distinct, is_run, value_of
from scoring.combinations import Combination, Kind
from scoring.errors import IllegalError

Positions = tuple[int, ...]
RANK_DIGITS = [5**rank for rank in range(14)]
"""A hand's tally is a number in base 5, with one digit for how many it holds of each rank."""


@dataclass(slots=True)
class Count:
    total: int
    hand: tuple[Card, ...]
    starter: Card
    crib: bool

    @property
    def combinations(self) -> list[Combination]:
        """In the order that they are said. Listed only when asked for: most callers only add."""
        cards = sorted([*self.hand, self.starter])
        found = [
            Combination(kind, tuple(cards[position] for position in positions), points)
            for kind, positions, points in _made_by_ranks([card.rank for card in cards])
        ]
        if flush := _flush(self.hand, self.starter, self.crib):
            found.append(Combination(Kind.FLUSH, (*self.hand, self.starter)[:flush], flush))
        if _has_nobs(self.hand, self.starter):
            found.append(Combination(Kind.NOBS, (JACKS[self.starter.suit],), 1))
        return found


def count_hand(hand: Sequence[Card], starter: Card, *, crib: bool = False) -> Count:
    """Count four cards, or the three of a five-card hand, with the starter."""
    if len(hand) != 4 and (crib or len(hand) != 3):
        sizes = "A crib has 4 cards" if crib else "A hand has 4 cards, or 3 in five-card cribbage"
        raise IllegalError(f"{sizes}, besides the starter. This has {len(hand)}.")
    held = set(hand)
    if len(held) < len(hand) or starter in held:
        check_distinct([*hand, starter])
    tally = RANK_DIGITS[starter.rank]
    for card in hand:
        tally += RANK_DIGITS[card.rank]
    total = points_for_ranks(tally) + _flush(hand, starter, crib) + _has_nobs(held, starter)
    return Count(total, tuple(hand), starter, crib)


@cache
def points_for_ranks(tally: int) -> int:
    """Fifteens, pairs and runs ignore suits, so 13 million hands share about 6,000 answers."""
    held = [tally // digit % 5 for digit in RANK_DIGITS]
    pairs = sum(comb(copies, 2) for copies in held)
    return 2 * _number_of_fifteens(held) + 2 * pairs + _points_for_runs(held)


def _number_of_fifteens(held: Sequence[int]) -> int:
    """Byte n of ``ways`` is how many sets of the cards so far add up to n."""
    ways = 1
    for rank, copies in enumerate(held):
        while copies:
            ways += ways << 8 * value_of(rank)
            copies -= 1
    return ways >> 8 * 15 & 0xFF


def _points_for_runs(held: Sequence[int]) -> int:
    """Five cards hold at most one stretch of three ranks, and each pair in it doubles the run."""
    for is_held, ranks in groupby(held, key=bool):
        if is_held and len(stretch := list(ranks)) >= 3:
            return len(stretch) * prod(stretch)
    return 0


def _made_by_ranks(ranks: Sequence[int]) -> Iterator[tuple[Kind, Positions, int]]:
    for positions in _fifteens(tuple(map(value_of, ranks))):
        yield Kind.FIFTEEN, positions, 2
    if len(set(ranks)) < len(ranks):
        for positions, (one, other) in _choices(ranks, 2):
            if one == other:
                yield Kind.PAIR, positions, 2
    for positions in _longest_runs(ranks):
        yield Kind.RUN, positions, len(positions)


@cache
def _fifteens(values: tuple[int, ...]) -> list[Positions]:
    choices = (each for size in range(2, len(values) + 1) for each in _choices(values, size))
    return [positions for positions, chosen in choices if sum(chosen) == 15]


def _longest_runs(ranks: Sequence[int]) -> list[Positions]:
    size = _longest_run(frozenset(ranks))
    return [positions for positions, chosen in _choices(ranks, size) if is_run(chosen)]


@cache
def _longest_run(ranks: frozenset[int]) -> int:
    """0 if there is none."""
    in_order = sorted(ranks)
    stretches = (in_order[start:end] for start, end in combinations(range(len(ranks) + 1), 2))
    return max(map(len, filter(is_run, stretches)), default=0)


def _choices(numbers: Sequence[int], size: int) -> Iterator[tuple[Positions, tuple[int, ...]]]:
    """Every way to choose that many of the numbers, and where they were."""
    return zip(combinations(range(len(numbers)), size), combinations(numbers, size), strict=True)


def _flush(hand: Sequence[Card], starter: Card, crib: bool) -> int:
    """The whole hand, and one more for the starter. A crib's flush needs the starter too."""
    suit = hand[0].suit
    for card in hand:
        if card.suit != suit:
            return 0
    if starter.suit == suit:
        return len(hand) + 1
    return 0 if crib else len(hand)


def _has_nobs(hand: Container[Card], starter: Card) -> bool:
    return JACKS[starter.suit] in hand
