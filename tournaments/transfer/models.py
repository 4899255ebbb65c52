import secrets
from typing import Any

from django.db import models

from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH, Club, Player
from tournaments.events.models import Event
from tournaments.prizes.models import Pot


def new_identity() -> str:
    """Public, and so shorter than a key, which it must never be taken for."""
    return secrets.token_hex(12)


def new_tag() -> str:
    return secrets.token_urlsafe(6)


class Copy(models.Model):
    """This club's copy of an event that has travelled. A consolation goes with its main event."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    event = models.OneToOneField(Event, models.SET_NULL, null=True, related_name="copy")
    """Null once it is deleted, until the site has been told."""
    identity = models.CharField(max_length=40, default=new_identity)
    row_names: "models.JSONField[dict[str, dict[str, int]]]" = models.JSONField(default=dict)
    """By table, the id here of each row that was in the last arrival: see ``transfer.naming``."""
    tag = models.CharField(max_length=20, default=new_tag)

    keeper = models.CharField(max_length=40, blank=True)
    """On a site, the identity of the laptop that keeps the event."""
    revision = models.CharField(max_length=40, blank=True)
    """On a site, the laptop's last sending, if it was stored. The next may give only changes."""

    sent_state = models.CharField(max_length=80, blank=True)
    """On a laptop, the event's versions when the site last had all of it."""
    sent_at = models.DateTimeField(null=True, blank=True)
    is_published = models.BooleanField(default=False)
    is_being_handed_back = models.BooleanField(default=False)
    trouble = models.TextField(blank=True)
    """Why the site did not take it."""
    questions: "models.JSONField[list[dict[str, Any]]]" = models.JSONField(default=list)
    answers: "models.JSONField[dict[str, str]]" = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "copies"
        constraints = [
            models.UniqueConstraint(fields=["club", "identity"], name="one_copy_per_club"),
        ]


class PlayerIdentity(models.Model):
    """A name for a player that holds on every site. One who was known in two places has two."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="identities")
    identity = models.CharField(max_length=40, default=new_identity)
    trails: "models.JSONField[dict[str, list[str]]]" = models.JSONField(default=dict)
    """See ``transfer.trails``."""

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "player identities"
        constraints = [
            models.UniqueConstraint(fields=["club", "identity"], name="one_player_per_identity"),
        ]


class PotIdentity(models.Model):
    pot = models.ForeignKey(Pot, models.CASCADE, related_name="identities")
    identity = models.CharField(max_length=40, default=new_identity)
    came_from_elsewhere = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "pot identities"


class WaitingFile(models.Model):
    """An event's file that waits for the director to use it or discard it."""

    class Source(models.TextChoices):
        UPLOADED = "uploaded", "A file that you chose"
        LAPTOP = "laptop", "Sent by a laptop, and not applied"
        SITE = "site", "Brought from the club's site, and not yet applied"
        REPLACED = "replaced", "The version that you replaced"

    club = models.ForeignKey(Club, models.CASCADE, related_name="waiting_files")
    identity = models.CharField(max_length=40)
    name = models.CharField(max_length=NAME_LENGTH)
    source = models.CharField(max_length=10, choices=Source)
    content = models.BinaryField()
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]


class LinkCode(models.Model):
    """On a site: what a laptop signs in with. Only a digest is kept, so it is shown once."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="link_codes")
    name = models.CharField(max_length=NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]


class SiteLink(models.Model):
    """On a laptop: its club's site. It outlasts an unlinking, so that the laptop is known again."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="site_link")
    laptop = models.CharField(max_length=40, default=new_identity)
    address = models.CharField(max_length=LINE_LENGTH)
    code = models.CharField(max_length=40, blank=True)
    """Blank while it is not linked."""
    club_there = models.CharField(max_length=NAME_LENGTH)
    last_past_event = models.BigIntegerField(default=0)
    """The id of the latest event when it was linked. Later ones are published unasked."""
    trouble = models.TextField(blank=True)
    """Why the site cannot be reached."""
