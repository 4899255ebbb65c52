"""Every amount is in cents."""

from django.db import models
from django.db.models import Q

from tournaments.clubs.models import NAME_LENGTH, Club, Player
from tournaments.events.models import Entry, Event


def in_money(cents: int, currency: str) -> str:
    whole, part = divmod(abs(cents), 100)
    amount = f"{whole:,}.{part:02}" if part else f"{whole:,}"
    return f"{'−' if cents < 0 else ''}{currency}{amount}"


class Purse(models.Model):
    """An event has one once its director has touched its money."""

    event = models.OneToOneField(Event, models.CASCADE, related_name="purse")
    currency = models.CharField(max_length=4, blank=True, default="$")
    entry_fee = models.PositiveIntegerField(default=0)
    unit = models.PositiveIntegerField(default=100)
    """What prizes are rounded to."""
    playoff_percent = models.PositiveSmallIntegerField(default=60)
    """Of the prize fund, in an event that has both cards and playoffs."""
    paid: "models.ManyToManyField[Entry, models.Model]" = models.ManyToManyField(
        Entry, related_name="+"
    )

    def show(self, cents: int) -> str:
        return in_money(cents, self.currency)


class Expense(models.Model):
    purse = models.ForeignKey(Purse, models.CASCADE, related_name="expenses")
    name = models.CharField(max_length=NAME_LENGTH)
    cents = models.PositiveIntegerField()

    class Meta:
        ordering = ["id"]


class Pool(models.Model):
    class Kind(models.TextChoices):
        MAIN = "main"
        PLAYOFF = "playoff"
        SIDE = "side"

    class Split(models.TextChoices):
        GRADUATED = "graduated", "Graduated: each place gets a step less"
        EQUAL = "equal", "Equally"
        BY_ROUND = "by_round", "Steeply, by the round reached"
        SHARES = "shares", "By shares of my own"

    purse = models.ForeignKey(Purse, models.CASCADE, related_name="pools")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.SIDE)
    name = models.CharField(max_length=NAME_LENGTH)
    fee = models.PositiveIntegerField(default=0)
    """To join a side pool."""
    added = models.PositiveIntegerField(default=0)
    """By the club or a sponsor."""
    one_in = models.PositiveSmallIntegerField(default=4)
    split = models.CharField(max_length=10, choices=Split, default=Split.GRADUATED)
    shares: "models.JSONField[list[str]]" = models.JSONField(default=list, blank=True)
    by_hand: "models.JSONField[dict[str, int]]" = models.JSONField(default=dict, blank=True)
    """By position from 1 and not by player, so that an amount follows a correction."""
    members: "models.ManyToManyField[Entry, models.Model]" = models.ManyToManyField(
        Entry, related_name="+"
    )

    class Meta:
        ordering = ["kind", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["purse", "kind"], condition=~Q(kind="side"), name="one_pool_of_each_kind"
            ),
        ]


class Pot(models.Model):
    """Money that carries over from night to night."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="pots")
    name = models.CharField(max_length=NAME_LENGTH)
    opening_balance = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["id"]


class Stake(models.Model):
    """One event's part in a pot, on that night's own terms."""

    pot = models.ForeignKey(Pot, models.CASCADE, related_name="stakes")
    purse = models.ForeignKey(Purse, models.CASCADE, related_name="stakes")
    from_each_entry = models.PositiveIntegerField(default=0)
    for_each_skunk = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["pot_id"]
        constraints = [models.UniqueConstraint(fields=["pot", "purse"], name="one_stake_per_pot")]


class PotMovement(models.Model):
    """A win, which is below zero, or money put in by hand."""

    stake = models.ForeignKey(Stake, models.CASCADE, related_name="movements")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True)
    cents = models.IntegerField()
    why = models.CharField(max_length=NAME_LENGTH, blank=True)

    class Meta:
        ordering = ["id"]
