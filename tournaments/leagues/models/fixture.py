import datetime
from functools import cached_property
from typing import TYPE_CHECKING

from django.db import models

from games.models import new_version
from tournaments.clubs.models import NAME_LENGTH
from tournaments.leagues.models.league import League
from tournaments.leagues.models.team import Team
from tournaments.ranking.league_rules import AWAY, HOME, Score

if TYPE_CHECKING:
    from tournaments.leagues.models.cards import StoredCard


class Status(models.TextChoices):
    OPEN = "open"
    REPORTED = "reported"
    DISPUTED = "disputed"
    CONFIRMED = "confirmed"
    VOID = "void"


class Cup(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="cups")
    name = models.CharField(max_length=NAME_LENGTH)
    seeds = models.JSONField()
    """Its teams' ids, in the order in which they were drawn."""

    class Meta:
        ordering = ["id"]


class LeagueFixture(models.Model):
    """Two teams on a date, at the home team's venue. Its status follows from its cards."""

    league = models.ForeignKey(League, models.CASCADE, related_name="fixtures")
    home = models.ForeignKey(Team, models.CASCADE, null=True, related_name="at_home")
    away = models.ForeignKey(Team, models.CASCADE, null=True, related_name="away")
    """Either is None in a cup tie, until the round before is decided."""
    drawn_for = models.DateField()
    date = models.DateField(null=True, blank=True)
    """None while it is postponed with no new date."""
    declared_void = models.BooleanField(default=False)
    version = models.CharField(max_length=16, default=new_version)
    """Changes when its teams do, or the secretary rules on it."""
    reminded_of = models.CharField(max_length=40, blank=True)

    cup = models.ForeignKey(Cup, models.CASCADE, null=True, blank=True, related_name="ties")
    position = models.PositiveSmallIntegerField(default=0)
    """In its cup's bracket."""
    round_name = models.CharField(max_length=40, blank=True)
    is_swapped = models.BooleanField(default=False)
    """The team that is lower in the bracket is at home."""

    class Meta:
        ordering = ["drawn_for", "id"]

    @cached_property
    def cards(self) -> "dict[int | None, StoredCard]":
        """By the team whose word each is. The one that is settled is under None."""
        return {card.team_id: card for card in self.stored_cards.all() if not card.set_aside_from}

    @property
    def teams(self) -> list[Team]:
        return [team for team in (self.home, self.away) if team]

    @property
    def has_both_teams(self) -> bool:
        return bool(self.home_id and self.away_id)

    @property
    def settled(self) -> "StoredCard | None":
        return self.cards.get(None)

    @property
    def claims(self) -> "list[StoredCard]":
        return [card for team, card in self.cards.items() if team]

    @property
    def is_void(self) -> bool:
        leavers = [team.void_from for team in self.teams if team.void_from]
        if self.cup_id:
            return bool(leavers) and not self.settled
        return self.declared_void or any(day <= self.drawn_for for day in leavers)

    @property
    def status(self) -> Status:
        if self.is_void:
            return Status.VOID
        if len(self.cards) > 1:
            return Status.DISPUTED
        if self.settled:
            return Status.CONFIRMED
        return Status.REPORTED if self.cards else Status.OPEN

    @property
    def result(self) -> "StoredCard | None":
        """The card that counts. One that was settled still does, while a captain disputes it."""
        if self.is_void:
            return None
        return self.settled or (self.claims[0] if len(self.cards) == 1 else None)

    @property
    def score(self) -> Score | None:
        result = self.result
        return result.without_names.score(self.league.rules) if result else None

    @property
    def is_postponed(self) -> bool:
        return self.date != self.drawn_for and self.status == Status.OPEN

    @property
    def title(self) -> str:
        home, away = (team.name if team else "a winner" for team in (self.home, self.away))
        return f"{home} v {away}"

    @property
    def order(self) -> tuple[datetime.date, int]:
        """One with no date stays where it was drawn."""
        return self.date or self.drawn_for, self.pk

    def side_of(self, team_id: int) -> int:
        return HOME if team_id == self.home_id else AWAY

    def opponent_of(self, team: Team) -> Team | None:
        return self.away if team.id == self.home_id else self.home
