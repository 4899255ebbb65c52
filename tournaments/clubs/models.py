from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models import new_key, new_version

NAME_LENGTH = 80
LINE_LENGTH = 200
MEMBER_NUMBER_LENGTH = 20
PHONE_LENGTH = 40
MOST_POINTS = 1_000_000


class RealClubs(models.Manager["Club"]):
    def get_queryset(self) -> models.QuerySet["Club"]:
        return super().get_queryset().filter(annexe_of=None)


class Club(models.Model):
    name = models.CharField(max_length=NAME_LENGTH)
    scheme = models.CharField(max_length=20, default="traditional")
    """The scoring that its new events start with."""
    time_zone = models.CharField(max_length=64, default="UTC")
    address = models.CharField(max_length=LINE_LENGTH, blank=True, default="")
    contact = models.CharField(max_length=LINE_LENGTH, blank=True, default="")
    notice = models.CharField(max_length=LINE_LENGTH, blank=True, default="")
    notice_until = models.DateField(null=True, blank=True)
    notice_calls_off = models.BooleanField(default=False)
    """There is no usual night on the notice's last day."""
    is_sample = models.BooleanField(default=False)
    version = models.CharField(max_length=16, default=new_version)
    """Changes with the club's name and its roster, which every event's pages show."""
    annexe_of = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")
    """If set, this is no real club, but holds an unfinished import: see ``sheets.annexes``."""
    annexe_used_at = models.DateTimeField(null=True, blank=True)

    objects = RealClubs()
    with_annexes = models.Manager["Club"]()

    class Meta:
        ordering = ["is_sample", "id"]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def notice_to_show(self) -> str:
        return "" if self.notice_until and self.notice_until < self.today() else self.notice

    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)


class Role(models.TextChoices):
    DIRECTOR = "director"
    SCORER = "scorer"
    """May enter results, and nothing else."""


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role, default=Role.DIRECTOR)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "user"], name="one_membership_per_club"),
        ]


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(weeks=2)


class Invitation(models.Model):
    """Whoever opens its link can take the role, once. The key is readable so it can be resent."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="invitations")
    role = models.CharField(max_length=10, choices=Role)
    email = models.EmailField(blank=True)
    key = models.CharField(max_length=40, unique=True, default=new_key)
    expires_at = models.DateTimeField(default=in_two_weeks)

    class Meta:
        ordering = ["id"]


PLAYER_IS_A_MEMBER = models.Q(player__guest=False, player__visiting_from="")
"""``Player.is_member``, for rows that point at a player."""


class Player(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="players")
    name = models.CharField(max_length=NAME_LENGTH)
    member_number = models.CharField(max_length=MEMBER_NUMBER_LENGTH, blank=True)
    email = models.EmailField(blank=True)
    phone = models.CharField(max_length=PHONE_LENGTH, blank=True)
    keeps_seat = models.BooleanField(default=False)
    retired = models.BooleanField(default=False)
    guest = models.BooleanField(default=False)
    """Plays, but is left out of season tables."""
    by_initials = models.BooleanField(default=False)
    """Only the director's own lists show their whole name."""
    visiting_from = models.CharField(max_length=NAME_LENGTH, blank=True)
    """Their own club, if it is another. They are no guest, but their points count there."""
    opening_points = models.PositiveIntegerField(
        default=0, validators=[MaxValueValidator(MOST_POINTS)]
    )
    """Lifetime points, from before the club's first season on this site."""

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["club", "member_number"],
                condition=~Q(member_number=""),
                name="one_player_per_member_number",
            ),
        ]

    @property
    def name_once_erased(self) -> str:
        return f"Former player {self.pk}"

    @property
    def is_erased(self) -> bool:
        return self.name == self.name_once_erased

    @property
    def is_member(self) -> bool:
        return not (self.guest or self.visiting_from)


class Alias(models.Model):
    """Another way that a sheet may name a player. Only digests are kept: see ``clubs.aliases``."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="aliases")
    name = models.CharField(max_length=64)
    member_number = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "aliases"


class PersonalKey(models.Model):
    """The key in a player's lasting link. It is kept readable so that it can be shown again."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="personal_key")
    key = models.CharField(max_length=40, unique=True, default=new_key)


class ApiToken(models.Model):
    """Only a digest is kept: the token itself is shown once."""

    membership = models.ForeignKey(Membership, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    made_at = models.DateTimeField(auto_now_add=True)


class History(models.Model):
    """One change. ``what``, ``before`` and ``after`` are phrases: see ``clubs.history``."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="history")
    event_id = models.BigIntegerField(null=True, blank=True, db_index=True)
    """Not a foreign key: the record of an event outlives it, and clubs know nothing of events."""
    league_id = models.BigIntegerField(null=True, blank=True, db_index=True)
    at = models.DateTimeField(auto_now_add=True)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    username = models.CharField(max_length=150, blank=True, default="")
    """In place of the user, for a change that was made on another site. A captain's is the team."""
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True)
    role = models.CharField(max_length=10, choices=Role, default=Role.DIRECTOR)
    """The user's, at the time."""
    what = models.JSONField()
    before = models.JSONField(default=list, blank=True)
    after = models.JSONField(default=list, blank=True)
    why = models.TextField(blank=True)

    class Meta:
        ordering = ["-id"]
        verbose_name_plural = "history"


class Receipt(models.Model):
    """The reply to a write that carried an idempotency key, kept to answer a repeat."""

    digest = models.CharField(max_length=64, unique=True)
    request_digest = models.CharField(max_length=64)
    made_at = models.DateTimeField(auto_now_add=True, db_index=True)
    status = models.PositiveSmallIntegerField(default=0)
    headers = models.JSONField(default=dict)
    body = models.BinaryField(default=bytes)
