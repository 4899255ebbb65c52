"""The play: what a card pegs as it is laid."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from scoring.cards import Card, check_distinct, is_run
from scoring.combinations import Combination, Kind
from scoring.errors import IllegalError

LIMIT = 31
POINTS_FOR_A_KIND = {2: 2, 3: 6, 4: 12}


class Pegging(NamedTuple):
    total: int
    combinations: list[Combination]


def score_play(cards: Sequence[Card], *, go: bool = False) -> Pegging:
    """What the last of one count's cards pegs. ``go`` says that no card could follow it."""
    if not cards:
        raise IllegalError("Give the cards of this count, in the order that they were played.")
    check_distinct(cards)
    if count_of(cards) > LIMIT:
        raise IllegalError(f"Those cards make {count_of(cards)}, and the count cannot pass 31.")
    found = list(_made_by_last_card(tuple(cards), go))
    return Pegging(sum(each.points for each in found), found)


def count_of(cards: Sequence[Card]) -> int:
    return sum(card.value for card in cards)


def _made_by_last_card(cards: tuple[Card, ...], go: bool) -> Iterator[Combination]:
    count = count_of(cards)
    if count in (15, LIMIT):
        yield Combination(Kind.FIFTEEN if count == 15 else Kind.THIRTY_ONE, cards, 2)
    alike = len(list(takewhile(lambda card: card.rank == cards[-1].rank, reversed(cards))))
    if alike > 1:
        yield Combination(Kind.PAIR, cards[-alike:], POINTS_FOR_A_KIND[alike])
    ranks = [card.rank for card in cards]
    if length := max(
        (size for size in range(3, len(ranks) + 1) if is_run(ranks[-size:])), default=0
    ):
        yield Combination(Kind.RUN, cards[-length:], length)
    # Thirty-one is 2 in all, never 3.
    if go and count != LIMIT:
        yield Combination(Kind.GO, cards[-1:], 1)
