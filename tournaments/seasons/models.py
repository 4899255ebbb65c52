from calendar import day_name
from datetime import date, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from dateutil.relativedelta import relativedelta
from django.db import models
from django.db.models import F, Q

from tournaments.clubs.models import NAME_LENGTH, Club, Player
from tournaments.events.models import Event, EventQuerySet
from tournaments.ranking.season import Method, Scoring

WEEKDAYS = dict(enumerate(day_name))
METHODS = {
    Method.THRESHOLD.value: "A good card earns its game points, as in ACC Grass Roots",
    Method.TOTAL.value: "Every game point counts",
    Method.PLACE.value: "Points for each place",
    Method.RATING.value: "Rating points, as at a sanctioned open",
}


class Quarter(NamedTuple):
    number: int
    starts_on: date
    ends_on: date


def usual_place_points() -> list[int]:
    return [10, 8, 6, 5, 4, 3, 2, 1]


class Season(models.Model):
    """An event belongs to it by its series and its date, so one series' seasons never overlap."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=80, unique=True)
    starts_on = models.DateField()
    ends_on = models.DateField()
    method = models.CharField(max_length=10, choices=METHODS, default=Method.THRESHOLD.value)
    threshold = models.PositiveSmallIntegerField(default=12)
    place_points: "models.JSONField[list[int]]" = models.JSONField(default=usual_place_points)
    best_of = models.PositiveSmallIntegerField(null=True, blank=True)
    """How many of a player's nights count, if not all."""
    meets_on = models.PositiveSmallIntegerField(null=True, blank=True, choices=WEEKDAYS)
    """The usual day of the week, from 0 for Monday."""
    meets_at = models.TimeField(null=True, blank=True)
    series = models.CharField(max_length=NAME_LENGTH, blank=True)
    nights_in_a_quarter = models.PositiveSmallIntegerField(null=True, blank=True)
    """Without it, a quarter is three months."""
    games_on_a_card = models.PositiveSmallIntegerField(null=True, blank=True)
    """For the win rate, where a card's typed totals do not say."""

    class Meta:
        ordering = ["-starts_on"]
        constraints = [
            models.CheckConstraint(
                condition=Q(ends_on__gte=F("starts_on")), name="season_ends_after_it_starts"
            ),
        ]

    @property
    def scoring(self) -> Scoring:
        return Scoring(Method(self.method), self.threshold, self.place_points, self.best_of)

    @property
    def quarters(self) -> list[Quarter]:
        starts = self._first_nights() if self.nights_in_a_quarter else self._first_days()
        ends = [*(start - timedelta(1) for start in starts[1:]), self.ends_on]
        spans = zip(starts, ends, strict=True)
        return [Quarter(number, *span) for number, span in enumerate(spans, 1)]

    def _first_days(self) -> list[date]:
        starts = (self.starts_on + relativedelta(months=months) for months in count(0, 3))
        return list(takewhile(lambda start: start <= self.ends_on, starts))

    def _first_nights(self) -> list[date]:
        """Of the quarters that have begun. Two events on one date are one night."""
        nights = sorted(set(self.events().finished().values_list("date", flat=True)))
        return [self.starts_on, *nights[self.nights_in_a_quarter :: self.nights_in_a_quarter]]

    def events(self, quarter: Quarter | None = None) -> EventQuerySet:
        """Those that count once they are finished, oldest first."""
        span = quarter or self
        counting = Event.objects.public().filter(
            club=self.club_id, in_season=True, series=self.series
        )
        return counting.filter(date__range=(span.starts_on, span.ends_on)).reverse()

    def scoring_in_words(self) -> str:
        by_place = ", ".join(map(str, self.place_points))
        words = {
            Method.THRESHOLD: f"A card of {self.threshold} or more earns its game points.",
            Method.TOTAL: "Every game point counts.",
            Method.PLACE: f"Places earn {by_place}.",
            Method.RATING: "Each event's rating points count.",
        }[Method(self.method)]
        return words + (f" A player's best {self.best_of} count." if self.best_of else "")


class ExtraPoints(models.Model):
    """Points won elsewhere, as at a regional. They count in the season, and in no quarter."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="extra_points")
    player = models.ForeignKey(Player, models.CASCADE, related_name="extra_points")
    points = models.PositiveIntegerField()
    why = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "extra points"


class Feat(models.TextChoices):
    HAND_OF_29 = "29", "A 29 hand"
    HAND_OF_28 = "28", "A 28 hand"
    GRAND_SLAM = "grand_slam", "A grand slam"


class RecordedHonour(models.Model):
    """One that the site did not see for itself, such as a 29 on a wooden board."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="recorded_honours")
    feat = models.CharField(max_length=10, choices=Feat)
    date = models.DateField()
