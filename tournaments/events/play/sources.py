"""What to call a side of a knockout match that is still to be decided."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from tournaments.draws.brackets import Takes
from tournaments.events.models import Fixture, Slot


class _Side(NamedTuple):
    takes: str
    source: int | None
    entry: int | None
    is_vacant: bool


class _Source(NamedTuple):
    label: str
    winning_side: int | None
    sides: list[_Side]


class Sources:
    """Reads a stage's matches once, and only if some side is undecided."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self.names = names
        self.matches: dict[int, _Source] = {}

    def describe(self, takes: str, source_id: int | None) -> str:
        """A match that is a bye, or will be one, decides nothing, so look past it."""
        if source_id is None:
            return "Bye"
        if source_id not in self.matches:
            self.matches |= _read(Fixture.objects.get(pk=source_id).stage_id)
        source = self.matches[source_id]
        if takes == Takes.FIRST_LOSER and source.winning_side is not None:
            holder = self.names[source.sides[source.winning_side].entry or 0]
            return f"{holder}, if they lose their first match"
        filled = [side for side in source.sides if not side.is_vacant]
        if takes == Takes.WINNER and len(filled) == 1 and filled[0].source:
            return self.describe(filled[0].takes, filled[0].source)
        return f"{'Winner' if takes == Takes.WINNER else 'Loser'} of {source.label}"


def _read(stage_id: int) -> dict[int, _Source]:
    sides = defaultdict(list)
    slots = Slot.objects.filter(fixture__stage=stage_id)
    for match, *side in slots.values_list("fixture", "takes", "source", "entry", "is_vacant"):
        sides[match].append(_Side._make(side))
    fixtures = Fixture.objects.filter(stage=stage_id).order_by()
    return {
        match: _Source(label, winning_side, sides[match])
        for match, label, winning_side in fixtures.values_list("pk", "label", "match__winning_side")
    }
