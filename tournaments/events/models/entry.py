"""Who is in an event."""

from django.db import models

from games.models import new_version
from tournaments.clubs.models import Player
from tournaments.events.models.event import Event, Stage


class Entry(models.Model):
    """A player, or a pair, in an event."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="entries")
    players: "models.ManyToManyField[Player, EntryPlayer]" = models.ManyToManyField(
        Player, through="EntryPlayer", related_name="entries"
    )
    keeps_seat = models.BooleanField(default=False)
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    """The seat they asked to keep. Without one, the draw chooses it."""
    keep_apart = models.CharField(max_length=20, blank=True)
    """A label. Entries that share one, such as a couple, are not drawn against each other."""
    withdrawn_at = models.DateTimeField(null=True, blank=True)
    version = models.CharField(max_length=16, default=new_version)
    """Changes with its own matches."""

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "entries"

    @property
    def withdrawn(self) -> bool:
        return self.withdrawn_at is not None

    @property
    def player_ids(self) -> list[int]:
        return [player.id for player in self.players.all()]


class EntryPlayer(models.Model):
    entry = models.ForeignKey(Entry, models.CASCADE)
    event = models.ForeignKey(Event, models.CASCADE, related_name="entry_players")
    """Repeats the entry's event, so that the database can refuse a second entry."""
    player = models.ForeignKey(Player, models.RESTRICT)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["event", "player"], name="one_entry_per_player"),
        ]


class Entrant(models.Model):
    """An entry's place in one stage."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="entrants")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="entrants")
    seed = models.PositiveIntegerField(null=True, blank=True)
    section = models.PositiveSmallIntegerField(default=1)
    matches_waived = models.PositiveSmallIntegerField(default=0)
    """Those that a latecomer to a rotation will not make up."""

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["stage", "entry"], name="one_entrant_per_entry"),
        ]


class Phone(models.Model):
    """A phone on which a player tapped their name. It speaks for them in this event only."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="phones")
    player = models.ForeignKey(Player, models.CASCADE, related_name="phones")
    digest = models.CharField(max_length=64, db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "player"], name="one_phone_per_player"),
            models.UniqueConstraint(fields=["event", "digest"], name="one_player_per_phone"),
        ]
