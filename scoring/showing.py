"""Cards laid out to be counted: a hand, a crib, or one count of the play."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Self

from scoring.cards import Card, written
from scoring.errors import IllegalError
from scoring.notation import parse_cards
from scoring.play import Pegging, score_play
from scoring.show import Count, count_hand
from scoring.variants import Variant


class Part(StrEnum):
    HAND = "hand"
    CRIB = "crib"
    PLAY = "play"


@dataclass(frozen=True)
class Showing:
    part: Part
    cards: tuple[Card, ...]
    """In a hand or a crib, the starter comes last."""
    go: bool = False

    @classmethod
    def read(cls, part: str, text: str, *, go: bool = False) -> Self:
        return cls(Part(part), tuple(parse_cards(text)), go and part == Part.PLAY)

    @classmethod
    def read_hand(cls, hand: str, starter: str, *, crib: bool = False) -> Self:
        starters = parse_cards(starter)
        if len(starters) != 1:
            raise IllegalError("The starter is one card, such as 5S.")
        return cls(Part.CRIB if crib else Part.HAND, (*parse_cards(hand), *starters))

    def count(self) -> Count | Pegging:
        if self.part == Part.PLAY:
            return score_play(self.cards, go=self.go)
        if not self.cards:
            raise IllegalError("Give the cards, with the starter last.")
        return count_hand(self.cards[:-1], self.cards[-1], crib=self.part == Part.CRIB)

    def count_in(self, variant: Variant) -> int:
        """The total, if these are the right number of cards for that kind of cribbage."""
        if self.part == Part.HAND and len(self.cards) != variant.hand_size + 1:
            raise IllegalError(
                f"A hand here is {variant.hand_size} cards and the starter, "
                f"{variant.hand_size + 1} in all. This is {len(self.cards)}."
            )
        return self.count().total

    def to_data(self) -> dict[str, Any]:
        return {"part": self.part.value, "cards": written(self.cards), "go": self.go}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        return cls.read(data["part"], data["cards"], go=data["go"])
