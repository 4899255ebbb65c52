from datetime import datetime
from typing import Any

from django.db import models
from django.utils import timezone

from games.models import new_key
from tournaments.clubs.models import NAME_LENGTH, PHONE_LENGTH, Player
from tournaments.events.models import Event
from tournaments.prizes.models import Payment

ERASED = "An erased sign-up"


class SignUpList(models.Model):
    """An event has one once its director has opened sign-ups, or added anyone."""

    event = models.OneToOneField(Event, models.CASCADE, related_name="signup_list")
    cap = models.PositiveIntegerField(null=True, blank=True)
    """In entries: players or, in a partnership event, pairs."""
    closes_at = models.DateTimeField(null=True, blank=True)
    is_open = models.BooleanField(default=False)
    made_so_far = models.PositiveIntegerField(default=0)
    erased: "models.JSONField[list[str]]" = models.JSONField(default=list, blank=True)
    """When each erased sign-up was made, so that no copy of the event brings it back."""

    @property
    def deadline(self) -> datetime | None:
        """The closing time, unless the event has been moved to before it."""
        closes_at, event = self.closes_at, self.event
        is_in_time = closes_at and closes_at.astimezone(event.club.zone).date() <= event.date
        return closes_at if is_in_time else None

    @property
    def takes_sign_ups(self) -> bool:
        """From the public. The director can add someone at any time."""
        event = self.event
        is_late = self.closes_at is not None and self.closes_at <= timezone.now()
        is_over = event.is_finished or event.date < event.club.today()
        is_shut = is_late or is_over or event.kept_elsewhere
        return self.is_open and not (is_shut or event.first_stage.is_drawn)

    @property
    def people_in_a_place(self) -> int:
        return self.event.first_stage.rules.variant.players_per_side

    @property
    def seats_free(self) -> int | None:
        """For people, so that two who each want a partner share a place. None without a cap."""
        if self.cap is None:
            return None
        holding = self.event.signups.counted().filter(status=SignUp.Status.IN)
        people = holding.count() + holding.exclude(partner="").count()
        return self.cap * self.people_in_a_place - people

    @property
    def places_left(self) -> int | None:
        seats = self.seats_free
        return None if seats is None else max(0, seats) // self.people_in_a_place

    @property
    def waiting(self) -> int:
        return self.event.signups.counted().waiting().count()


class SignUpQuerySet(models.QuerySet["SignUp"]):
    def counted(self) -> "SignUpQuerySet":
        """Each person once."""
        return self.filter(repeat_of=None)

    def standing(self) -> "SignUpQuerySet":
        return self.exclude(status=SignUp.Status.CANCELLED)

    def waiting(self) -> "SignUpQuerySet":
        """In the order that they will be given places."""
        return self.filter(status=SignUp.Status.WAITING).order_by("turn", "id")


class SignUp(models.Model):
    class Status(models.TextChoices):
        IN = "in", "Has a place"
        WAITING = "waiting", "Waiting"
        CANCELLED = "cancelled", "Cancelled"

    class Ending(models.TextChoices):
        OWN_CHOICE = "own_choice", "Cancelled"
        REMOVED = "removed", "Taken off the list"
        NO_SHOW = "no_show", "Did not come"

    event = models.ForeignKey(Event, models.CASCADE, related_name="signups")
    number = models.PositiveIntegerField()
    """In its event. The history names it by this."""
    name = models.CharField(max_length=NAME_LENGTH)
    partner = models.CharField(max_length=NAME_LENGTH, blank=True)
    email = models.EmailField(blank=True)
    phone = models.CharField(max_length=PHONE_LENGTH, blank=True)
    key = models.CharField(max_length=40, unique=True, default=new_key)
    made_at = models.DateTimeField(auto_now_add=True)
    first_date = models.DateField()
    """The event's, when they signed up."""

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    turn = models.PositiveIntegerField(default=0)
    """The waiting list's order."""
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    had_a_place = models.BooleanField(default=False)
    """When it was cancelled."""

    repeat_of = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="repeats"
    )
    """A second sign-up for one person. It takes no place, but looks to its maker like any other."""
    browser = models.CharField(max_length=64, blank=True)
    """A digest, by which the same form sent twice is known for what it is."""

    may_be_mailed = models.BooleanField(default=False)
    needs_its_link = models.BooleanField(default=False)
    told: "models.JSONField[dict[str, Any]]" = models.JSONField(default=dict)
    """How things stood when they were last told: see ``signups.news``."""

    paid_ahead = models.PositiveIntegerField(default=0)
    """In cents. It becomes a payment when they arrive."""
    payment = models.ForeignKey(Payment, models.SET_NULL, null=True, blank=True, related_name="+")
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="signups"
    )
    """Whom they turned out to be, at the door."""
    before_arriving: "models.JSONField[list[str]]" = models.JSONField(default=list, blank=True)
    """Their status and ending, should the arrival be a slip."""

    objects = SignUpQuerySet.as_manager()

    class Meta:
        ordering = ["id"]

    @property
    def names(self) -> list[str]:
        return [self.name, self.partner] if self.partner else [self.name]

    @property
    def label(self) -> str:
        return " & ".join(self.names)

    @property
    def is_erased(self) -> bool:
        return self.name == ERASED

    @property
    def has_a_place(self) -> bool:
        return self.status == self.Status.IN

    @property
    def is_waiting(self) -> bool:
        return self.status == self.Status.WAITING

    @property
    def is_cancelled(self) -> bool:
        return self.status == self.Status.CANCELLED

    @property
    def has_arrived(self) -> bool:
        entrants = self.event.entry_players.filter(entry__entrants__stage__number=1)
        return self.player_id is not None and entrants.filter(player=self.player_id).exists()

    @property
    def position(self) -> int | None:
        """On the waiting list, from 1."""
        if not self.is_waiting:
            return None
        return 1 + self.event.signups.counted().waiting().filter(turn__lt=self.turn).count()


class Message(models.Model):
    """From the director, to everyone who has signed up."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="signup_messages")
    text = models.TextField()
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["id"]
