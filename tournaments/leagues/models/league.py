from decimal import Decimal
from functools import cached_property

from django.db import models

from games.models import new_version
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.ranking.league_rules import ON_LEGS, LeagueRules, Pair, Points, TableRule


def by_legs_won() -> list[str]:
    return ["legs"]


class League(models.Model):
    """One season of a team league. Its secretary is any director of its club."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="leagues")
    name = models.CharField(max_length=NAME_LENGTH)
    slug = models.SlugField(max_length=80, unique=True)
    follows = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="next_season"
    )
    version = models.CharField(max_length=16, default=new_version)

    starts_on = models.DateField()
    starts_at = models.TimeField(null=True, blank=True)
    weeks_apart = models.PositiveSmallIntegerField(default=1)
    blank_weeks = models.JSONField(default=list, blank=True)
    """A day in each, as ISO text. A week runs from Monday."""
    meetings = models.PositiveSmallIntegerField(default=2)

    card = models.JSONField()
    """A list of ``{kind, legs, best_of}``."""
    points = models.JSONField()
    """``{win, draw, table, leg}``. Each is a multiple of a half, which a float holds exactly."""
    won_on = models.CharField(max_length=10, default=ON_LEGS)
    tie_breaks = models.JSONField(default=by_legs_won, blank=True)
    walkover_legs = models.JSONField(null=True, blank=True)
    walkover_tables = models.JSONField(null=True, blank=True)
    may_play_twice = models.BooleanField(default=False)

    minimum_appearances = models.PositiveSmallIntegerField(default=1)
    needs_half_the_matches = models.BooleanField(default=False)
    """For an average to be ranked."""
    promoted = models.PositiveSmallIntegerField(default=2)
    """How many go up, and how many down, between two divisions."""

    class Meta:
        ordering = ["-starts_on", "-id"]

    @property
    def state(self) -> str:
        """Changes whenever anything that its pages show does."""
        return f"{self.version}-{self.club.version}"

    @cached_property
    def rules(self) -> LeagueRules:
        return LeagueRules(
            card=tuple(TableRule(**table) for table in self.card),
            points=Points(**{name: Decimal(value) for name, value in self.points.items()}),
            won_on=self.won_on,
            tie_breaks=tuple(self.tie_breaks),
            walkover_legs=as_pair(self.walkover_legs),
            walkover_tables=as_pair(self.walkover_tables),
            may_play_twice=self.may_play_twice,
        )


class Division(models.Model):
    """The first that was made is the highest."""

    league = models.ForeignKey(League, models.CASCADE, related_name="divisions")
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        ordering = ["id"]


def as_pair(stored: list[int] | None) -> Pair | None:
    return (stored[0], stored[1]) if stored else None
