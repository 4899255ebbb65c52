"""The prize sheet, worked out afresh from the standings so that it follows every correction."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from tournaments.events.models import Event, Stage
from tournaments.events.standings.table import Standing, Standings, standings
from tournaments.prizes.accounts import Accounts
from tournaments.prizes.awards import AwardSheet, award_sheet
from tournaments.prizes.changes import purse_of
from tournaments.prizes.models import Expense, Pool, Purse
from tournaments.ranking import shares


@dataclass(frozen=True)
class Prize:
    position: int
    rank: int
    is_shared: bool
    entry: int
    """0, with no name, until there are results."""
    name: str
    cents: int
    worked_out: int

    @property
    def is_by_hand(self) -> bool:
        return self.cents != self.worked_out


@dataclass(frozen=True)
class PoolSheet:
    pool: Pool
    cents: int
    field_size: int
    places: Sequence[Prize]
    """Everyone in the pool, whether or not they win anything."""
    is_below_the_fee: bool = False
    """It is graduated, and could give each place its fee back only by paying fewer."""

    @property
    def name(self) -> str:
        return self.pool.name

    @property
    def prizes(self) -> list[Prize]:
        return [place for place in self.places if place.cents or place.worked_out]

    @property
    def paid_out(self) -> int:
        return sum(place.cents for place in self.places)

    @property
    def left_over(self) -> int:
        """Below zero when amounts that were set by hand come to more than the pool."""
        return self.cents - self.paid_out


@dataclass(frozen=True)
class Book:
    event: Event
    purse: Purse
    cards: Standings
    """The first stage's standings."""
    expenses: Sequence[Expense]

    @cached_property
    def accounts(self) -> Accounts:
        return Accounts(self.purse, [row.card.entry for row in self.cards.rows])

    @cached_property
    def fees_counted(self) -> int:
        """How many: everyone's, paid or not, but for those taken out of the pool."""
        return len(self.accounts.counting())

    @property
    def full_fees(self) -> int:
        return self.purse.entry_fee * self.fees_counted

    @cached_property
    def part_refunds(self) -> int:
        return sum(account.off_the_fee for account in self.accounts.counting())

    @property
    def fees(self) -> int:
        return self.full_fees - self.part_refunds

    @property
    def raised(self) -> int:
        """For the cause."""
        return max(0, self._after_expenses) * self.purse.cause_percent // 100

    @property
    def for_awards(self) -> int:
        return sum(sheet.award.cents for sheet in self.awards)

    @property
    def fund(self) -> int:
        return self._after_expenses - self.raised - self.for_awards

    @cached_property
    def awards(self) -> list[AwardSheet]:
        awards = self.purse.awards.all() if self.purse.pk else []
        return [award_sheet(award, self.cards) for award in awards]

    @property
    def _after_expenses(self) -> int:
        return self.fees - sum(expense.cents for expense in self.expenses)

    @cached_property
    def playoffs(self) -> Stage | None:
        """The stage that decides the event, unless that is the cards."""
        last = self.event.stages.last()
        return last if last and (last.number > 1 or last.played_as.knocks_out) else None

    @cached_property
    def pools(self) -> list[PoolSheet]:
        sheets = map(self._sheet, self.purse.pools.all() if self.purse.pk else [])
        return [sheet for sheet in sheets if sheet]

    @property
    def _has_cards(self) -> bool:
        return self.cards.stage.played_as.ranks_by_cards

    def _sheet(self, pool: Pool) -> PoolSheet | None:
        if pool.kind == Pool.Kind.SIDE:
            members = {each.entry: each.for_prizes for each in self.accounts.counting(pool.id)}
            rows = [row for row in self.cards.rows if row.card.entry in members]
            return self._pay(pool, sum(members.values()), _ranked(rows), len(rows))
        rows = [row for row in self.cards.rows if not self._is_out_of_the_money(row)]
        if pool.kind == Pool.Kind.MAIN:
            cents = max(0, self.fund) - self._playoff_share()
            return self._pay(pool, cents, _ranked(rows), len(rows)) if self._has_cards else None
        if self.playoffs is None:
            return None
        rows = [row for row in standings(self.playoffs).rows if not self._is_out_of_the_money(row)]
        return self._pay(pool, self._playoff_share(), rows, len(rows) or self.cards.places)

    def _is_out_of_the_money(self, row: Standing) -> bool:
        """A no-show or a leaver whose fee is taken out. One who plays free can still win."""
        is_absent = row.withdrawn or (self.event.is_finished and row.card.played == 0)
        return (
            is_absent and self.accounts.of(row.card.entry, self.accounts.entry_charge).is_taken_out
        )

    def _playoff_share(self) -> int:
        fund, unit = max(0, self.fund), self.purse.unit
        if self.playoffs is None or not self._has_cards:
            return fund if self.playoffs else 0
        return fund * self.purse.playoff_percent // 100 // unit * unit

    def _pay(self, pool: Pool, takings: int, rows: Sequence[Standing], size: int) -> PoolSheet:
        cents, unit, fee = takings + pool.added, self.purse.unit, self._least_prize(pool)
        pays_all = pool.kind == Pool.Kind.PLAYOFF and self._has_cards
        places = size if pays_all else shares.places_paid(size, pool.one_in)
        if fee:
            by_place = shares.graduated_above_the_fee(cents, places, unit, fee)
        else:
            in_rounds = pool.split == Pool.Split.BY_ROUND
            by_place = shares.by_place(
                cents, _weights(pool, size, places), unit, in_rounds=in_rounds
            )
        known = [row if self.cards.started and not self._is_open(row) else None for row in rows]
        holders = known + [None] * (size - len(known))
        prizes = _prizes(pool, by_place, holders, unit)
        is_below_the_fee = min(by_place, default=fee) < fee <= cents
        return PoolSheet(pool, cents, size, prizes, is_below_the_fee)

    def _least_prize(self, pool: Pool) -> int:
        if pool.split != Pool.Split.GRADUATED or self.purse.is_first_edition:
            return 0
        return pool.fee if pool.kind == Pool.Kind.SIDE else self.purse.entry_fee

    def _is_open(self, row: Standing) -> bool:
        """Still playing for their place in a knockout."""
        return row.still_in and row.shared


def prize_book(event: Event) -> Book:
    purse = purse_of(event) or Purse(event=event)
    expenses = list(purse.expenses.all()) if purse.pk else []
    return Book(event, purse, standings(event.first_stage), expenses)


def _weights(pool: Pool, field_size: int, places: int) -> Sequence[shares.Weight]:
    if pool.split == Pool.Split.SHARES:
        return [Fraction(share) for share in pool.shares[:field_size]]
    if pool.split == Pool.Split.BY_ROUND:
        return shares.by_round_reached(places)
    return [1] * places if pool.split == Pool.Split.EQUAL else shares.graduated(places)


def _prizes(
    pool: Pool, by_place: Sequence[int], holders: Sequence[Standing | None], unit: int
) -> list[Prize]:
    """A side pool has its own places: its best card is 1st, wherever that is in the field."""
    ties = [row.rank if row else -position for position, row in enumerate(holders, 1)]
    amounts, sizes = shares.shared_by_ties(by_place, ties, unit), Counter(ties)
    first_position: dict[int, int] = {}
    return [
        Prize(
            position=position,
            rank=first_position.setdefault(tie, position),
            is_shared=sizes[tie] > 1,
            entry=row.card.entry if row else 0,
            name=row.name if row else "",
            cents=pool.by_hand.get(str(position), amount),
            worked_out=amount,
        )
        for position, (row, tie, amount) in enumerate(zip(holders, ties, amounts, strict=True), 1)
    ]


def _ranked(rows: list[Standing]) -> list[Standing]:
    """One with too few games has paid into the pool, but cannot win from it."""
    return [row for row in rows if row.is_ranked]
