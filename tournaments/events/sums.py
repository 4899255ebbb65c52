"""Cards, added up by the database, since a big event has tens of thousands of lines."""

from django.db.models import Count, Q, QuerySet, Sum

from scoring.schemes import Skunk
from tournaments.events.models import CardLine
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


def cards_from_lines(lines: QuerySet[CardLine]) -> dict[int, Card]:
    """By entry."""
    totals = lines.filter(counts=True).values_list("entry").annotate(**CARD_FIGURES)
    return {figures[0]: Card(*figures) for figures in totals}


def skunks_taken(lines: QuerySet[CardLine]) -> dict[int, int]:
    """By entry, for those who were skunked at all."""
    lost = lines.filter(counts=True, won=False, skunk__gte=Skunk.SINGLE.value)
    return dict(lost.values_list("entry").annotate(Count("id")))
