"""Storing pairings as matches."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.models import Match
from tournaments.events.models import Fixture, Slot, Stage


@dataclass(frozen=True)
class Pairing:
    round: int
    table: int | None
    entries: Sequence[int]
    """In the order of their sides. One alone is a bye."""
    extra: int | None = None
    """The entry, if any, for whom this game does not count."""


def store_pairings(stage: Stage, pairings: Sequence[Pairing]) -> list[Match]:
    matches = Match.objects.bulk_create(_match(stage, pairing) for pairing in pairings)
    Fixture.objects.bulk_create(
        Fixture(match=match, stage=stage, round=pairing.round, table=pairing.table)
        for match, pairing in zip(matches, pairings, strict=True)
    )
    Slot.objects.bulk_create(
        Slot(fixture_id=match.id, side=side, entry_id=entry, counts=entry != pairing.extra)
        for match, pairing in zip(matches, pairings, strict=True)
        for side, entry in enumerate(pairing.entries)
    )
    return matches


def _match(stage: Stage, pairing: Pairing) -> Match:
    if len(pairing.entries) == 1:
        return Match(rules_data=stage.rules_data, outcome=Match.Outcome.BYE, winning_side=0)
    return Match(rules_data=stage.rules_data)
