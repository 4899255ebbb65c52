"""What each discard is worth, on average.

Every starter, and every card that others might give the crib, is taken to be equally likely.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from scoring.cards import DECK, JACKS, Card, check_distinct
from scoring.errors import IllegalError
from scoring.show import RANK_DIGITS, count_hand, points_for_ranks
from scoring.variants import VARIANTS, Variant

CRIB_AND_STARTER = 5


class Option(NamedTuple):
    discard: tuple[Card, ...]
    keep: tuple[Card, ...]
    expected_hand: float
    expected_crib: float
    """Above 0, whoever's crib it is."""
    net: float
    """The hand plus one's own crib, or minus an opponent's."""


def rank_discards(
    cards: Sequence[Card], own_crib: bool, *, variant: str = "standard"
) -> list[Option]:
    """Every discard, best first. In lowball, the best has the lowest ``net``.

    >>> from scoring import parse_cards
    >>> best = rank_discards(parse_cards("5H 5D 6C 7S KD 9C"), own_crib=True)[0]
    >>> [str(card) for card in best.discard], round(best.expected_hand, 2)
    (['KD', '9C'], 12.26)
    """
    kind = _checked(cards, variant)
    unseen = [card for card in DECK if card not in cards]
    draws = _draws(unseen, CRIB_AND_STARTER - kind.discarded)

    def option(discard: tuple[Card, ...]) -> Option:
        keep = tuple(card for card in cards if card not in discard)
        hand = Fraction(sum(count_hand(keep, starter).total for starter in unseen), len(unseen))
        crib = _by_ranks(discard, draws) + _by_flush(discard, unseen) + _by_nobs(discard, unseen)
        net = hand + crib if own_crib else hand - crib
        return Option(discard, keep, float(hand), float(crib), float(net))

    options = map(option, combinations(cards, kind.discarded))
    return sorted(options, key=lambda each: each.net, reverse=kind.first_out_wins)


def _checked(cards: Sequence[Card], variant: str) -> Variant:
    if variant not in VARIANTS:
        raise IllegalError(f"The variants are {', '.join(VARIANTS)}.")
    kind = VARIANTS[variant]
    check_distinct(cards)
    if len(cards) != kind.dealt:
        raise IllegalError(
            f"{kind.label} cribbage deals {kind.dealt} cards, and this is {len(cards)}."
        )
    return kind


def _draws(unseen: Sequence[Card], size: int) -> dict[int, int]:
    """Each tally of ranks that so many cards can have, and in how many ways."""
    left = Counter(card.rank for card in unseen)
    ways = {
        sum(RANK_DIGITS[rank] for rank in ranks): prod(
            comb(left[rank], ranks.count(rank)) for rank in set(ranks)
        )
        for ranks in combinations_with_replacement(left, size)
    }
    return {tally: count for tally, count in ways.items() if count}


def _by_ranks(discard: Sequence[Card], draws: dict[int, int]) -> Fraction:
    """Fifteens, pairs and runs do not care which of the five is the starter."""
    given = sum(RANK_DIGITS[card.rank] for card in discard)
    total = sum(ways * points_for_ranks(given + tally) for tally, ways in draws.items())
    return Fraction(total, sum(draws.values()))


def _by_flush(discard: Sequence[Card], unseen: Sequence[Card]) -> Fraction:
    suit, to_come = discard[0].suit, CRIB_AND_STARTER - len(discard)
    if any(card.suit != suit for card in discard):
        return Fraction(0)
    suited = sum(card.suit == suit for card in unseen)
    return CRIB_AND_STARTER * Fraction(comb(suited, to_come), comb(len(unseen), to_come))


def _by_nobs(discard: Sequence[Card], unseen: Sequence[Card]) -> Fraction:
    """For each starter, its jack is in the discard, or may be among the others' cards."""
    from_others = Fraction(CRIB_AND_STARTER - 1 - len(discard), len(unseen) - 1)
    jacks = [JACKS[starter.suit] for starter in unseen if starter != JACKS[starter.suit]]
    certain, possible = (
        sum(jack in discard for jack in jacks),
        sum(jack in unseen for jack in jacks),
    )
    return (certain + possible * from_others) / len(unseen)
