"""Who is in an event."""

from typing import Any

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
    first_round = models.PositiveIntegerField(default=1)
    """The round that the room was playing when they arrived, or last came back."""
    home_seat = models.PositiveSmallIntegerField(null=True, blank=True)
    """For one who keeps a seat, the one that they were given."""
    games_given_up: "models.JSONField[list[Any] | None]" = models.JSONField(null=True, blank=True)
    """Those that their withdrawal took off the draw. Any later change to the draw forgets them."""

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
    device = models.CharField(max_length=50, blank=True)
    """Its address on a hall's network."""
    site_address = models.CharField(max_length=50, blank=True)
    """The laptop's address, when the name was tapped."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["event", "player"], name="one_phone_per_player"),
            models.UniqueConstraint(fields=["event", "digest"], name="one_player_per_phone"),
        ]


class FormerPhone(models.Model):
    """One that had a name taken from it, and may still hold scores that it could not send."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="former_phones")
    player = models.ForeignKey(Player, models.CASCADE, related_name="former_phones")
    digest = models.CharField(max_length=64)


class PhoneRequest(models.Model):
    """A phone that has asked the director for a name that is on another."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="phone_requests")
    player = models.ForeignKey(Player, models.CASCADE, related_name="phone_requests")
    digest = models.CharField(max_length=64)
    device = models.CharField(max_length=50, blank=True)
    site_address = models.CharField(max_length=50, blank=True)
    code = models.PositiveSmallIntegerField()
    """Shown on that phone and at the desk, so that the director can see whose hand it is in."""
    is_refused = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]


class Notice(models.Model):
    """Something that a player has yet to see. It names nobody, and goes once they have seen it."""

    entry = models.ForeignKey(Entry, models.CASCADE, related_name="notices")
    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    words = models.TextField()
    match_id = models.BigIntegerField(null=True, blank=True)
    """Not a foreign key: the news may be that the match is gone."""
    game_number = models.PositiveSmallIntegerField(null=True, blank=True)
    is_first_score = models.BooleanField(default=False)
    """It says only that the game has a score, which is no news to one who enters it too."""
    moved_matches: "models.JSONField[list[int]]" = models.JSONField(default=list, blank=True)
    """Those in which they have a new seat or opponent."""

    class Meta:
        ordering = ["id"]
