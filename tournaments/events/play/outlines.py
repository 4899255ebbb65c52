"""Fixtures as plain values, which one query reads for a whole hall."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from games.models import Match
from tournaments.events.models import FixtureQuerySet

OF_THE_FIXTURE = ("pk", "bracket", "round", "label", "table", "is_needed", "match__outcome")
OF_A_SIDE = ("slots__side", "slots__entry", "slots__entry__version")


class Outline(NamedTuple):
    """While this and the event's ``wide_state`` are as they were, so is all else in the match."""

    match_id: int
    bracket: str
    round: int
    label: str
    table: int | None
    is_needed: bool
    outcome: str
    sides: tuple[int, ...]
    """For each place at the table, as are the next three. Partners have the same."""
    entries: tuple[int | None, ...]
    versions: tuple[str | None, ...]
    names: tuple[str, ...]

    @property
    def is_bye(self) -> bool:
        return self.outcome == Match.Outcome.BYE

    @property
    def is_in_play(self) -> bool:
        return not self.outcome and None not in self.entries


def outlines(fixtures: FixtureQuerySet, names: Mapping[int, str]) -> list[Outline]:
    sides: dict[tuple[Any, ...], list[tuple[Any, ...]]] = defaultdict(list)
    for row in fixtures.values_list(*OF_THE_FIXTURE, *OF_A_SIDE):
        sides[row[: len(OF_THE_FIXTURE)]].append(row[len(OF_THE_FIXTURE) :])
    found = []
    for fixture, its_sides in sides.items():
        numbers, entries, versions = zip(*sorted(its_sides), strict=True)
        named = tuple([names.get(entry, "") for entry in entries])
        found.append(Outline._make((*fixture, numbers, entries, versions, named)))
    return found
