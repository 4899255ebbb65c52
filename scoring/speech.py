"""A count as a player says it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from scoring.cards import Card
from scoring.combinations import Combination, Kind

UP_TO_NINETEEN = (
    *("nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
OF_A_KIND = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}
NAMES = {
    Kind.THIRTY_ONE: "thirty-one",
    Kind.FLUSH: "a flush",
    Kind.NOBS: "one for his nob",
    Kind.GO: "a go",
}


class Phrase(NamedTuple):
    words: str
    cards: tuple[Card, ...]
    points: int
    total: int
    """The count so far."""


def phrases(combinations: Sequence[Combination]) -> list[Phrase]:
    said, total = [], 0
    for combination in _with_pairs_gathered(combinations):
        total += combination.points
        link = " " if combination.kind == Kind.FIFTEEN else " is "
        words = _name(combination) + link + _in_words(total)
        said.append(Phrase(words, combination.cards, combination.points, total))
    return said


def sentence(combinations: Sequence[Combination]) -> str:
    """The whole count.

    >>> from scoring import count_hand, parse_cards
    >>> *hand, starter = parse_cards("7C 8D 8H KS 2C")
    >>> sentence(count_hand(hand, starter).combinations)
    'fifteen two, fifteen four, and a pair is six'
    """
    *earlier, last = [phrase.words for phrase in phrases(combinations)] or ["nothing"]
    if not earlier:
        return last
    return ", ".join([*earlier, last if last.startswith("fifteen") else f"and {last}"])


def _with_pairs_gathered(combinations: Sequence[Combination]) -> Iterator[Combination]:
    """Nobody says three pairs of fives: they say three of a kind."""

    def rank_if_pair(combination: Combination) -> int | None:
        return combination.cards[0].rank if combination.kind == Kind.PAIR else None

    for rank, group in groupby(combinations, key=rank_if_pair):
        if rank is None:
            yield from group
            continue
        pairs = list(group)
        cards = dict.fromkeys(card for pair in pairs for card in pair.cards)
        yield Combination(Kind.PAIR, tuple(cards), sum(pair.points for pair in pairs))


def _name(combination: Combination) -> str:
    if combination.kind == Kind.PAIR:
        return OF_A_KIND[len(combination.cards)]
    if combination.kind == Kind.RUN:
        return f"a run of {_in_words(combination.points)}"
    return NAMES.get(combination.kind, combination.kind.value)


def _in_words(number: int) -> str:
    if number < 20:
        return UP_TO_NINETEEN[number]
    return "twenty" if number == 20 else f"twenty-{UP_TO_NINETEEN[number - 20]}"
