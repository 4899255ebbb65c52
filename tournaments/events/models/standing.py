"""What places an entry, besides its games, and where it finished."""

from dataclasses import fields

from django.db import models

from tournaments.events.models.entry import Entry
from tournaments.events.models.event import Event, Stage
from tournaments.ranking.tie_breaks import DECISIONS
from tournaments.ranking.totals import Totals


class CardTotal(models.Model):
    """A paper card's bottom line. It stands in place of that entrant's games."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="totals")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="totals")
    points = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    spread = models.IntegerField()
    plus = models.PositiveIntegerField(null=True, blank=True)
    played = models.PositiveIntegerField(null=True, blank=True)
    pegged = models.PositiveIntegerField(null=True, blank=True)
    """Where it was typed alone, the points, wins and spread are 0."""
    skunks = models.PositiveIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["stage", "entry"], name="one_total_per_card"),
        ]

    @property
    def figures(self) -> Totals:
        return Totals(**{each.name: getattr(self, each.name) for each in fields(Totals)})


class Finish(models.Model):
    """How an entry ended a finished event. Only ``standings.final_places`` derives it.

    The card is the first stage's. A figure is null where typed totals do not give it.
    """

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="finish")
    event = models.ForeignKey(Event, models.CASCADE, related_name="finishes")
    place = models.PositiveSmallIntegerField()
    """After any playoffs."""
    field_size = models.PositiveSmallIntegerField()
    points = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()
    spread = models.IntegerField()
    played = models.PositiveIntegerField(null=True, blank=True)
    skunks_given = models.PositiveIntegerField(null=True, blank=True)
    skunks_taken = models.PositiveIntegerField(null=True, blank=True)
    is_grand_slam = models.BooleanField()
    rating_points = models.PositiveIntegerField()
    counts_checked = models.PositiveIntegerField(default=0)
    """On the pegboard or by the judge, in any stage."""
    counts_right = models.PositiveIntegerField(default=0)
    twenty_eights = models.PositiveSmallIntegerField(default=0)
    twenty_nines = models.PositiveSmallIntegerField(default=0)

    class Meta:
        verbose_name_plural = "finishes"


class TieDecision(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="decisions")
    method = models.CharField(
        max_length=20, choices=[(name, decision.label) for name, decision in DECISIONS.items()]
    )
    entry_ids: "models.JSONField[list[int]]" = models.JSONField()
    """Best first."""

    class Meta:
        ordering = ["-id"]
