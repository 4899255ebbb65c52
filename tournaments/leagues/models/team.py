import re
from datetime import date

from django.db import models

from games.models import new_key
from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH, History, Player
from tournaments.clubs.names import sort_key
from tournaments.leagues.models.league import Division, League


class Team(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="teams")
    division = models.ForeignKey(Division, models.CASCADE, related_name="teams")
    name = models.CharField(max_length=NAME_LENGTH)
    venue = models.CharField(max_length=LINE_LENGTH, blank=True)
    captain = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="teams_captained"
    )
    key = models.CharField(max_length=40, db_index=True, default=new_key)
    """In the captain's link. The same team has the same one next season."""
    void_from = models.DateField(null=True, blank=True)
    """Once it has withdrawn, the fixtures drawn for this day and later are void."""

    class Meta:
        ordering = ["id"]

    @property
    def venue_key(self) -> str:
        """The same for "The King's Head" and "Kings Head"."""
        return " ".join(re.findall(r"\w+", sort_key(self.venue))).removeprefix("the ")

    @property
    def has_withdrawn(self) -> bool:
        return self.void_from is not None

    @property
    def is_wholly_void(self) -> bool:
        return self.void_from == date.min


class SquadPlace(models.Model):
    """Not unique, since two players of one squad may be merged."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="squad")
    player = models.ForeignKey(Player, models.CASCADE, related_name="squad_places")
    has_left = models.BooleanField(default=False)
    """It is kept, so that a late card can still name them."""

    class Meta:
        ordering = ["id"]


class Deduction(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="deductions")
    points = models.DecimalField(max_digits=5, decimal_places=1)
    reason = models.CharField(max_length=LINE_LENGTH)

    class Meta:
        ordering = ["id"]


class TeamNotice(models.Model):
    """A change that a captain is shown until they tap it away."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="notices")
    change = models.ForeignKey(History, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["id"]
