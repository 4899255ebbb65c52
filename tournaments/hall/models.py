from datetime import datetime, timedelta

from django.db import models

from tournaments.clubs.models import NAME_LENGTH
from tournaments.events.models import Entry, Event, Stage

TIME_IS_SHOWN_FOR = timedelta(minutes=10)
ANSWER_IS_SHOWN_FOR = timedelta(minutes=3)


class TimedRound(models.Model):
    """The clock, for one round. It stores moments and never ticks, so it outlasts a restart."""

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="timed_rounds")
    number = models.PositiveIntegerField()
    """A knockout has no round that the whole room is in, so there it counts the starts."""
    started_at = models.DateTimeField()
    ends_at = models.DateTimeField()
    paused_at = models.DateTimeField(null=True, blank=True)
    is_put_away = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["stage", "number"], name="one_clock_per_round"),
        ]

    @property
    def title(self) -> str:
        return f"Round {self.number}" if self.stage.played_as.plays_in_rounds else "This round"

    @property
    def shown_until(self) -> datetime | None:
        return None if self.paused_at else self.ends_at + TIME_IS_SHOWN_FOR

    def left_at(self, now: datetime) -> timedelta:
        return max(timedelta(), self.ends_at - (self.paused_at or now))


class Break(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="breaks")
    after_round = models.PositiveSmallIntegerField()
    """Of the first stage."""
    minutes = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        ordering = ["after_round"]
        constraints = [
            models.UniqueConstraint(fields=["event", "after_round"], name="one_break_per_round"),
        ]


class Call(models.Model):
    """A player's call for the director."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="calls")
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="call")
    match_id = models.BigIntegerField(null=True, blank=True)
    """Not a foreign key: the call stands if the seats are drawn again."""
    table = models.PositiveIntegerField(null=True, blank=True)
    is_about_a_count = models.BooleanField(default=False)
    made_at = models.DateTimeField(auto_now_add=True)
    answered_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["id"]

    @property
    def shown_until(self) -> datetime | None:
        return self.answered_at and self.answered_at + ANSWER_IS_SHOWN_FOR
