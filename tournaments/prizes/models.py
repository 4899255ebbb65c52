"""Every amount is in cents."""

from decimal import Decimal

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db import models
from django.db.models import Q

from tournaments.clubs.models import NAME_LENGTH, Club, Player
from tournaments.events.models import Entry, Event


def in_money(cents: int, currency: str) -> str:
    whole, part = divmod(abs(cents), 100)
    amount = f"{whole:,}.{part:02}" if part else f"{whole:,}"
    return f"{'−' if cents < 0 else ''}{currency}{amount}"


def in_units(cents: int) -> Decimal:
    """Such as dollars."""
    return Decimal(cents).scaleb(-2)


class Purse(models.Model):
    """An event has one once its director has touched its money."""

    class Edition(models.IntegerChoices):
        """Of the rules for money. A purse keeps its own, so an upgrade changes no amount."""

        FIRST = 1
        """A graduated prize may be less than the fee, and typed totals add no skunks to a pot."""
        SECOND = 2

    event = models.OneToOneField(Event, models.CASCADE, related_name="purse")
    currency = models.CharField(max_length=4, blank=True, default="$")
    entry_fee = models.PositiveIntegerField(default=0)
    unit = models.PositiveIntegerField(default=100)
    """What prizes are rounded to."""
    playoff_percent = models.PositiveSmallIntegerField(default=60)
    """Of the prize fund, in an event that has both cards and playoffs."""
    cause = models.CharField(max_length=NAME_LENGTH, blank=True)
    cause_percent = models.PositiveSmallIntegerField(default=0)
    """Of the entry fees, after expenses."""
    edition = models.PositiveSmallIntegerField(choices=Edition, default=Edition.SECOND)

    @property
    def is_first_edition(self) -> bool:
        return self.edition == self.Edition.FIRST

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

    class Meta:
        ordering = ["kind", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["purse", "kind"], condition=~Q(kind="side"), name="one_pool_of_each_kind"
            ),
        ]


class Payment(models.Model):
    """One line in an entry's account, for its entry or for a side pool: see ``accounts``."""

    class Kind(models.TextChoices):
        PAID = "paid", "Paid"
        REFUND = "refund", "Given back"
        OUT = "out", "Taken out of the pool"
        """Their fee no longer counts, and whatever they had paid is given back."""

    purse = models.ForeignKey(Purse, models.CASCADE, related_name="payments")
    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, blank=True, related_name="+")
    """Null once the entry is deleted, since its money is still in the box."""
    pool = models.ForeignKey(Pool, models.CASCADE, null=True, blank=True, related_name="payments")
    kind = models.CharField(max_length=10, choices=Kind)
    cents = models.IntegerField()
    """Below zero when it is given back."""
    off_the_fee = models.PositiveIntegerField(default=0)
    """The part of a refund that was no overpayment, and so comes out of the prizes."""

    class Meta:
        ordering = ["id"]


class Award(models.Model):
    """A prize outside the pools: money from the entry fees, something in words, or both."""

    class Basis(models.TextChoices):
        PLACE = "place", "A final place"
        MOST_SKUNKS = "most_skunks", "Most skunks"
        MOST_SKUNKED = "most_skunked", "Most often skunked"
        FEWEST_WINS = "fewest_wins", "Fewest wins"
        LAST_24 = "last_24", "The last 24 hand"
        OTHER = "other", "Something else"

    purse = models.ForeignKey(Purse, models.CASCADE, related_name="awards")
    basis = models.CharField(max_length=20, choices=Basis, default=Basis.PLACE)
    place = models.PositiveSmallIntegerField(default=1)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    words = models.CharField(max_length=NAME_LENGTH, blank=True)
    """Such as "A walnut board"."""
    cents = models.PositiveIntegerField(default=0)
    winner = models.ForeignKey(Entry, models.SET_NULL, null=True, blank=True, related_name="+")
    """The director's choice, which overrules the cards."""

    class Meta:
        ordering = ["id"]

    @property
    def title(self) -> str:
        is_for_a_place = self.basis == self.Basis.PLACE
        usual = f"{ordinal(self.place)} place" if is_for_a_place else self.get_basis_display()
        return self.name or usual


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
