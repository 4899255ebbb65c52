"""Cards, added up by the database, since a big event has tens of thousands of lines."""

from typing import Any

from django.db.models import Count, Q, QuerySet, Sum

from games.prepared import prepared
from scoring.schemes import Skunk
from tournaments.events.models import CardLine, CardTotal
from tournaments.ranking.cards import Card

CARD_FIGURES = {
    "total_points": Sum("points"),
    "wins": Count("id", filter=Q(won=True)),
    "total_spread": Sum("spread"),
    "played": Count("id"),
    "plus": Sum("spread", filter=Q(spread__gt=0), default=0),
    "skunks": Count("id", filter=Q(won=True, skunk__gte=Skunk.SINGLE.value)),
    "double_skunks": Count("id", filter=Q(won=True, skunk=Skunk.DOUBLE.value)),
    "total_pegged": Sum("pegged", default=0),
}
"""In the order of ``Card``'s fields."""


def cards_from_lines(stage_id: int) -> dict[int, Card]:
    """By entry."""
    return {figures[0]: Card(*figures) for figures in _totals(stage_id)}


@prepared
def _totals(stage_id: int) -> QuerySet[CardLine, Any]:
    lines = CardLine.objects.filter(stage=stage_id, counts=True)
    return lines.values_list("entry").annotate(**CARD_FIGURES)


def typed_cards(stage_id: int) -> dict[int, Card]:
    """By entry. Each stands in place of the card that its lines add up to."""
    return {total.entry_id: total.figures.card(total.entry_id) for total in _typed(stage_id)}


@prepared
def _typed(stage_id: int) -> QuerySet[CardTotal]:
    return CardTotal.objects.filter(stage=stage_id)


def skunks_taken(lines: QuerySet[CardLine]) -> dict[int, int]:
    """By entry, for those who were skunked at all."""
    lost = lines.filter(counts=True, won=False, skunk__gte=Skunk.SINGLE.value)
    return dict(lost.values_list("entry").annotate(Count("id")))
