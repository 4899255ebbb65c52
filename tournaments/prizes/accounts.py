"""What each entry owes and has paid. The door and the prize sheet are both added up from these."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from tournaments.events.models import Event
from tournaments.prizes.models import Payment, Pool, Purse


@dataclass(frozen=True)
class Charge:
    """The entry fee together with what each player puts into the pots, or a side pool's fee."""

    pool: Pool | None
    for_prizes: int
    for_pots: int = 0

    @property
    def cents(self) -> int:
        return self.for_prizes + self.for_pots

    @property
    def pool_id(self) -> int | None:
        return self.pool.id if self.pool else None

    @property
    def name(self) -> str:
        return self.pool.name if self.pool else "entry"


@dataclass(frozen=True)
class Account:
    entry: int | None
    """None for all those that have been deleted."""
    charge: Charge
    is_entered: bool
    payments: Sequence[Payment]

    @property
    def latest(self) -> Payment | None:
        return self.payments[-1] if self.payments else None

    @property
    def is_taken_out(self) -> bool:
        return self.latest is not None and self.latest.kind == Payment.Kind.OUT

    @property
    def counts(self) -> bool:
        """Everyone who is entered owes the entry fee. A side pool is joined by paying."""
        has_joined = self.charge.pool is None or bool(self.payments)
        return self.is_entered and has_joined and not self.is_taken_out

    @property
    def off_the_fee(self) -> int:
        recent = takewhile(lambda each: each.kind != Payment.Kind.OUT, reversed(self.payments))
        return min(self.charge.for_prizes, sum(payment.off_the_fee for payment in recent))

    @property
    def for_prizes(self) -> int:
        return self.charge.for_prizes - self.off_the_fee if self.counts else 0

    @property
    def due(self) -> int:
        return self.for_prizes + self.charge.for_pots if self.counts else 0

    @property
    def paid(self) -> int:
        return sum(payment.cents for payment in self.payments)

    @property
    def owes(self) -> int:
        return max(0, self.due - self.paid)

    @property
    def overpaid(self) -> int:
        return max(0, self.paid - self.due)

    @property
    def is_settled(self) -> bool:
        return self.latest is not None and not self.is_taken_out and not self.to_pay

    @property
    def to_pay(self) -> int:
        """What a tap at the door takes, from someone who may not yet be entered or in the pool."""
        return max(0, self.charge.cents - self.off_the_fee - self.paid)


class Accounts:
    def __init__(self, purse: Purse, entered: Collection[int]) -> None:
        self.entered = set(entered)
        stakes = purse.stakes.all() if purse.pk else []
        pools = purse.pools.filter(kind=Pool.Kind.SIDE) if purse.pk else []
        self.entry_charge = Charge(
            None, purse.entry_fee, sum(each.from_each_entry for each in stakes)
        )
        self.charges = [self.entry_charge, *(Charge(pool, pool.fee) for pool in pools)]
        self.payments = list(purse.payments.all()) if purse.pk else []
        self._lines: defaultdict[tuple[int | None, int | None], list[Payment]] = defaultdict(list)
        for payment in self.payments:
            self._lines[payment.entry_id, payment.pool_id].append(payment)

    def of(self, entry: int | None, charge: Charge) -> Account:
        lines = self._lines.get((entry, charge.pool_id), [])
        return Account(entry, charge, entry in self.entered, lines)

    @cached_property
    def everyones(self) -> list[Account]:
        """Those that count, or that money has passed through."""
        entries = dict.fromkeys([*sorted(self.entered), *(each.entry_id for each in self.payments)])
        accounts = (self.of(entry, charge) for entry in entries for charge in self.charges)
        return [account for account in accounts if account.counts or account.payments]

    def counting(self, pool_id: int | None = None) -> list[Account]:
        return [each for each in self.everyones if each.counts and each.charge.pool_id == pool_id]

    @property
    def taken(self) -> int:
        return sum(payment.cents for payment in self.payments if payment.cents > 0)

    @property
    def given_back(self) -> int:
        return self.taken - self.in_hand

    @property
    def in_hand(self) -> int:
        return sum(payment.cents for payment in self.payments)

    @property
    def owing(self) -> dict[int | None, int]:
        """By entry."""
        return _by_entry((account.entry, account.owes) for account in self.everyones)

    @property
    def overpaid(self) -> dict[int | None, int]:
        return _by_entry((account.entry, account.overpaid) for account in self.everyones)


def _by_entry(amounts: Iterable[tuple[int | None, int]]) -> dict[int | None, int]:
    sums: defaultdict[int | None, int] = defaultdict(int)
    for entry, cents in amounts:
        sums[entry] += cents
    return {entry: cents for entry, cents in sums.items() if cents}


def accounts_in(purse: Purse) -> Accounts:
    return Accounts(purse, list(purse.event.first_stage.entrants.values_list("entry", flat=True)))


def fee_for(event: Event) -> int:
    """For one entry, with what it puts into the pots."""
    purse = Purse.objects.filter(event=event).first()
    return Accounts(purse, []).entry_charge.cents if purse else 0
