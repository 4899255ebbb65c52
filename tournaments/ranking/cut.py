"""The qualifying line."""

from collections.abc import Sequence
from math import ceil
from typing import Final, Literal

from tournaments.ranking.order import Placing

QUARTER: Final = "quarter"
Cut = int | Literal["quarter"] | None


def places_above_line(cut: Cut, field_size: int) -> int:
    """A quarter is rounded up, never padded to fill a bracket, and at least 2."""
    if cut is None:
        return 0
    places = max(2, ceil(field_size / 4)) if cut == QUARTER else cut
    return min(places, field_size)


def qualifiers(contenders: Sequence[Placing], places: int) -> set[int]:
    """The entries above the line. All who are level across it are included until it is settled."""
    if not contenders or not places:
        return set()
    last_rank = contenders[:places][-1].rank
    return {placing.card.entry for placing in contenders if placing.rank <= last_rank}
