"""The pack."""

from collections.abc import Iterable, Sequence
from functools import total_ordering

from scoring.errors import IllegalError

RANK_LETTERS = "A23456789TJQK"
RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
JACK = 11


@total_ordering
class Card:
    """There is one object for each card of the pack, so comparing and hashing them is instant."""

    __slots__ = ("rank", "suit")
    rank: int
    """From 1 for the ace, which is always low, to 13 for the king."""
    suit: str

    def __new__(cls, rank: int, suit: str) -> "Card":
        if (rank, suit) not in _PACK:
            raise IllegalError(f"No card has the rank {rank!r} and the suit {suit!r}.")
        return _PACK[rank, suit]

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type["Card"], tuple[int, str]]:
        return Card, (self.rank, self.suit)

    def __lt__(self, other: "Card") -> bool:
        return (self.rank, self.suit) < (other.rank, other.suit)

    def __repr__(self) -> str:
        return f"Card({self.rank}, {self.suit!r})"

    @property
    def value(self) -> int:
        return value_of(self.rank)

    @property
    def name(self) -> str:
        return f"{RANK_WORDS[self.rank - 1]} of {SUIT_WORDS[self.suit]}"

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit


def _make(rank: int, suit: str) -> Card:
    card = object.__new__(Card)
    object.__setattr__(card, "rank", rank)
    object.__setattr__(card, "suit", suit)
    return card


_PACK = {(rank, suit): _make(rank, suit) for suit in SUIT_WORDS for rank in range(1, 14)}
DECK = tuple(_PACK.values())
JACKS = {card.suit: card for card in DECK if card.rank == JACK}


def value_of(rank: int) -> int:
    return min(rank, 10)


def written(cards: Iterable[Card]) -> str:
    return " ".join(str(card) for card in cards)


def is_run(ranks: Sequence[int]) -> bool:
    """Three or more ranks that follow one another, in any order."""
    return len(ranks) >= 3 and len(set(ranks)) == len(ranks) == max(ranks) - min(ranks) + 1


def check_distinct(cards: Sequence[Card]) -> None:
    if len(set(cards)) < len(cards):
        repeated = next(card for card in cards if cards.count(card) > 1)
        raise IllegalError(f"The {repeated.name} is there twice, and a pack has only one.")
