"""Finishing places in a knockout. Those who go out in the same round share one."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from tournaments.ranking.cards import Card
from tournaments.ranking.order import Placing

STILL_IN = float("inf")
FINAL = 1_000


class Finished(NamedTuple):
    """A match that is over."""

    bracket: str
    round: int
    entries: Sequence[int]
    winner: int | None


def how_far(matches: Iterable[Finished], *, two_lives: bool) -> dict[int, float]:
    """For each entry that is out, a figure that is higher the later they went."""
    reached: dict[int, float] = {}
    for match in matches:
        losers = [entry for entry in match.entries if entry != match.winner]
        if match.bracket == "third_place" and match.winner:
            reached[match.winner] += 0.5
        elif match.bracket == "final":
            # The unbeaten finalist has a life left, which the second final then settles.
            has_life_left = match.round == 1 and match.winner and losers == match.entries[:1]
            reached |= dict.fromkeys([] if has_life_left else losers, FINAL)
        elif match.bracket == "losers" or (match.bracket == "main" and not two_lives):
            reached |= dict.fromkeys(losers, match.round)
        elif match.bracket == "main" and match.winner is None:
            reached |= dict.fromkeys(losers, max(1, 2 * match.round - 2))
    return reached


def by_place(cards: Sequence[Card], reached: Mapping[int, float]) -> list[Placing]:
    def distance(card: Card) -> float:
        return -reached.get(card.entry, STILL_IN)

    placings: list[Placing] = []
    for _, level in groupby(sorted(cards, key=distance), key=distance):
        group, place = list(level), len(placings) + 1
        placings += [Placing(card, place, len(group) > 1, None) for card in group]
    return placings
