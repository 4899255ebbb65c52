from functools import cached_property

from django.db import models

from tournaments.clubs.models import LINE_LENGTH, Player
from tournaments.leagues.models.fixture import LeagueFixture
from tournaments.leagues.models.league import as_pair
from tournaments.leagues.models.team import Team
from tournaments.ranking.league_rules import AWAY, HOME
from tournaments.ranking.team_cards import Lineup, TeamCard


class StoredCard(models.Model):
    """It is replaced and never edited, so its id stands for all that it says."""

    fixture = models.ForeignKey(LeagueFixture, models.CASCADE, related_name="stored_cards")
    team = models.ForeignKey(Team, models.CASCADE, null=True, blank=True, related_name="+")
    """Whose word it is. None once both captains have agreed, or the secretary has ruled."""
    by_secretary = models.BooleanField(default=False)
    tables = models.JSONField(default=list, blank=True)
    legs = models.JSONField(null=True, blank=True)
    missing = models.JSONField(default=list, blank=True)
    """Each ``[side, table]`` at which a player was missing."""
    decider = models.PositiveSmallIntegerField(null=True, blank=True)
    walkover = models.PositiveSmallIntegerField(null=True, blank=True)
    note = models.CharField(max_length=LINE_LENGTH, blank=True)
    """What a captain says is wrong. A dispute may have no score of its own."""
    is_imported = models.BooleanField(default=False)
    set_aside_from = models.CharField(max_length=40, blank=True)
    """If a cup tie's teams have changed, the ids of those that it was between, home first."""

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["fixture", "team", "set_aside_from"], name="one_card_from_each_team"
            ),
            models.UniqueConstraint(
                fields=["fixture", "set_aside_from"],
                condition=models.Q(team=None),
                name="one_settled_card",
            ),
        ]

    @property
    def without_names(self) -> TeamCard:
        """It needs no query."""
        return self._with((Lineup(), Lineup()))

    @cached_property
    def whole(self) -> TeamCard:
        appearances, hands = list(self.appearances.all()), list(self.big_hands.all())

        def lineup(side: int) -> Lineup:
            seats = {(each.table, each.player_id) for each in appearances if each.side == side}
            missing = {table for whose, table in self.missing if whose == side}
            held = [(each.player_id, each.points) for each in hands if each.side == side]
            return Lineup(frozenset(seats), frozenset(missing), tuple(sorted(held)))

        return self._with((lineup(HOME), lineup(AWAY)))

    def _with(self, lineups: tuple[Lineup, Lineup]) -> TeamCard:
        tables = tuple((home, away) for home, away in self.tables)
        return TeamCard(tables, as_pair(self.legs), lineups, self.decider, self.walkover)


class Appearance(models.Model):
    card = models.ForeignKey(StoredCard, models.CASCADE, related_name="appearances")
    side = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    """From 0."""
    player = models.ForeignKey(Player, models.CASCADE, related_name="appearances")


class BigHand(models.Model):
    """A 28 or a 29."""

    card = models.ForeignKey(StoredCard, models.CASCADE, related_name="big_hands")
    side = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="big_hands")
    points = models.PositiveSmallIntegerField()


class DraftCard(models.Model):
    """A captain's form, part filled in. Nobody else sees it, and it counts for nothing."""

    fixture = models.ForeignKey(LeagueFixture, models.CASCADE, related_name="drafts")
    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    answers = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["fixture", "team"], name="one_draft_for_each_team")
        ]
