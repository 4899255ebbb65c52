"""The shape of a knockout: its matches, and where each side of each one comes from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Bracket(StrEnum):
    MAIN = "main"
    LOSERS = "losers"
    FINAL = "final"
    THIRD_PLACE = "third_place"
    PLATE = "plate"


class Takes(StrEnum):
    SEED = "seed"
    WINNER = "winner"
    LOSER = "loser"
    FIRST_LOSER = "first_loser"
    """A first-round match's loser or, after a bye or a forfeit, its winner if they lose next."""
    SAME_AGAIN = "same_again"
    """Whoever was on this side of the first final, if the unbeaten finalist lost it."""


class Feed(NamedTuple):
    takes: Takes
    source: int
    """A seed's number, or the position of an earlier match in the list."""


class Node(NamedTuple):
    bracket: Bracket
    round: int
    label: str
    feeds: tuple[Feed, Feed]


def seed_order(size: int) -> list[int]:
    """The seeds down the page, for a power of two. Neighbours meet.

    >>> seed_order(8)
    [1, 8, 4, 5, 3, 6, 2, 7]
    """
    top_seeds = [1]
    while 2 * len(top_seeds) < size:
        total = 2 * len(top_seeds) + 1
        pairs = [(seed, total - seed) for seed in top_seeds]
        top_seeds = [
            seed for at, pair in enumerate(pairs) for seed in (pair[::-1] if at % 2 else pair)
        ]
    return [seed for top in top_seeds for seed in (top, size + 1 - top)]


def bracket_size(entrants: int) -> int:
    return max(2, 1 << (entrants - 1).bit_length())


def knockout(entrants: int, *, third_place: bool = False, plate: bool = False) -> list[Node]:
    draw = _Draw()
    rounds = draw.add_tree(Bracket.MAIN, _seeds(entrants))
    has_third_place = third_place and entrants >= 4
    if has_third_place:
        draw.add(Bracket.THIRD_PLACE, len(rounds), "third-place match", _losers(rounds[-2]))
    # Among four, the plate would be the third-place match over again.
    if plate and len(rounds) > 1 + has_third_place:
        first_losers = [Feed(Takes.FIRST_LOSER, match) for match in rounds[0]]
        draw.add_tree(Bracket.PLATE, first_losers, prefix="plate ")
    return draw.nodes


def double_knockout(entrants: int) -> list[Node]:
    draw = _Draw()
    first, *later = rounds = draw.add_tree(Bracket.MAIN, _seeds(entrants), prefix="winners' ")
    survivors = _losers(first)
    shifts = {0}
    for number, dropping in enumerate(later, 1):
        halved = draw.add_losers_round(2 * number - 1, survivors)
        shift, shifts = _fresh_shift(len(dropping), shifts)
        newcomers = _losers([dropping[place ^ shift] for place in range(len(dropping))])
        facing = [feed for pair in zip(newcomers, halved, strict=True) for feed in pair]
        survivors = draw.add_losers_round(2 * number, facing)
    (final,) = draw.add(Bracket.FINAL, 1, "final", [*_winners(rounds[-1]), *survivors])
    draw.add(Bracket.FINAL, 2, "second final", [Feed(Takes.SAME_AGAIN, final)] * 2)
    return draw.nodes


def _fresh_shift(count: int, earlier: set[int]) -> tuple[int, set[int]]:
    """Where this round's losers drop: into a part of the draw that holds nobody they have met.

    The loser of match m drops to place m XOR the shift, and the higher the bit in which that
    differs from every earlier round's shift, the longer those who have met are kept apart.
    """
    used = {shift // 2 for shift in earlier}
    shift = max(
        range(count), key=lambda each: (min((each ^ old).bit_length() for old in used), each)
    )
    return shift, used | {shift}


@dataclass
class _Draw:
    nodes: list[Node] = field(default_factory=list)

    def add(self, bracket: Bracket, number: int, name: str, feeds: Sequence[Feed]) -> list[int]:
        """One round, in which neighbouring feeds meet. Gives the new matches' positions."""
        first = len(self.nodes)
        for match, pair in enumerate(zip(feeds[::2], feeds[1::2], strict=True), 1):
            label = f"{name}, match {match}" if len(feeds) > 2 else name
            self.nodes.append(Node(bracket, number, label, pair))
        return list(range(first, len(self.nodes)))

    def add_tree(
        self, bracket: Bracket, feeds: Sequence[Feed], prefix: str = ""
    ) -> list[list[int]]:
        rounds: list[list[int]] = []
        while len(feeds) > 1:
            number = len(rounds) + 1
            name = {2: "final", 4: "semi-final", 8: "quarter-final"}.get(
                len(feeds), f"round {number}"
            )
            rounds.append(self.add(bracket, number, prefix + name, feeds))
            feeds = _winners(rounds[-1])
        return rounds

    def add_losers_round(self, number: int, feeds: Sequence[Feed]) -> list[Feed]:
        return _winners(self.add(Bracket.LOSERS, number, f"losers' round {number}", feeds))


def _seeds(entrants: int) -> list[Feed]:
    return [Feed(Takes.SEED, seed) for seed in seed_order(bracket_size(entrants))]


def _winners(matches: Sequence[int]) -> list[Feed]:
    return [Feed(Takes.WINNER, match) for match in matches]


def _losers(matches: Sequence[int]) -> list[Feed]:
    return [Feed(Takes.LOSER, match) for match in matches]
