"""Cards as people type them."""

import re
from collections.abc import Iterable

from scoring.cards import RANK_LETTERS, RANK_WORDS, SUIT_WORDS, Card, check_distinct
from scoring.errors import UnreadableError

RANKS = {
    **{word: rank for rank, word in enumerate(RANK_WORDS, 1)},
    **{letter.lower(): rank for rank, letter in enumerate(RANK_LETTERS, 1)},
    **{"1": 1, "10": 10, "deuce": 2, "knave": 11},
}
SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡", "S": "♠♤"}
SUITS = {
    spelling: suit
    for suit, word in SUIT_WORDS.items()
    for spelling in (word, word.removesuffix("s"), suit.lower(), *SYMBOLS[suit])
}


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(sorted(spellings, key=len, reverse=True))


RANK, SUIT = _any_of(RANKS), _any_of(SUITS)
RANK_FIRST = re.compile(rf"(?P<rank>{RANK}) ?(?:of )?(?P<suit>{SUIT}) ?")
SUIT_FIRST = re.compile(rf"(?P<suit>{SUIT})(?P<rank>{RANK}) ?")
RANKS_ALONE = re.compile(rf"({RANK})( ?({RANK})| |$)")
# Phones add an invisible mark after a suit's symbol, to draw it as an emoji or not.
EMOJI_MARKS = re.compile("[\ufe0e\ufe0f]")
SEPARATORS = re.compile(r"(?:[\s,;:.|/+&()\[\]-]|\band\b)+")


def parse_cards(text: str) -> list[Card]:
    """Read any number of cards, each with its rank and its suit.

    >>> [str(card) for card in parse_cards("10h, J♣ 1d5S Five of Diamonds")]
    ['TH', 'JC', 'AD', '5S', '5D']
    """
    plain = SEPARATORS.sub(" ", EMOJI_MARKS.sub("", text).lower()).strip()
    cards, position = [], 0
    while position < len(plain):
        found = RANK_FIRST.match(plain, position) or SUIT_FIRST.match(plain, position)
        if found is None:
            raise UnreadableError(_why_unreadable(plain, position))
        cards.append(Card(RANKS[found["rank"]], SUITS[found["suit"]]))
        position = found.end()
    check_distinct(cards)
    return cards


def _why_unreadable(plain: str, position: int) -> str:
    start = plain.rfind(" ", 0, position) + 1
    word = plain[start:].split()[0][:20].upper()
    if RANKS_ALONE.match(plain, position) and not re.match(r"1[1-9]", plain[position:]):
        return (
            f"“{word}” needs suits, because flushes and nobs depend on them. "
            "Put C, D, H or S after each rank, as in 5H JS."
        )
    return f"“{word}” is not a card. Write the rank and then the suit, as in 5H, 10D or JS."
