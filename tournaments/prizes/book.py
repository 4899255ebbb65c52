"""The prize sheet, worked out afresh from the standings so that it follows every correction."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from tournaments.events.models import Event, Stage
from tournaments.events.standings.table import Standing, Standings, standings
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

    @property
    def fees(self) -> int:
        return self.purse.entry_fee * len(self.cards.rows)

    @property
    def fund(self) -> int:
        return self.fees - sum(expense.cents for expense in self.expenses)

    @cached_property
    def due_at_the_door(self) -> int:
        """The entry fee, and what each player puts into the pots."""
        stakes = self.purse.stakes.all() if self.purse.pk else []
        return self.purse.entry_fee + sum(stake.from_each_entry for stake in stakes)

    @cached_property
    def unpaid(self) -> list[Standing]:
        paid = set(self.purse.paid.values_list("id", flat=True)) if self.purse.pk else set()
        owing = self.cards.rows if self.due_at_the_door else []
        return [row for row in owing if row.card.entry not in paid]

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
        rows = self.cards.rows
        if pool.kind == Pool.Kind.SIDE:
            members = set(pool.members.values_list("id", flat=True))
            rows = [row for row in rows if row.card.entry in members]
            return self._pay(pool, pool.fee * len(rows), rows, len(rows))
        if pool.kind == Pool.Kind.MAIN:
            cents = max(0, self.fund) - self._playoff_share()
            return self._pay(pool, cents, rows, len(rows)) if self._has_cards else None
        if self.playoffs is None:
            return None
        rows = standings(self.playoffs).rows
        return self._pay(pool, self._playoff_share(), rows, len(rows) or self.cards.places)

    def _playoff_share(self) -> int:
        fund, unit = max(0, self.fund), self.purse.unit
        if self.playoffs is None or not self._has_cards:
            return fund if self.playoffs else 0
        return fund * self.purse.playoff_percent // 100 // unit * unit

    def _pay(self, pool: Pool, takings: int, rows: Sequence[Standing], size: int) -> PoolSheet:
        cents, unit = takings + pool.added, self.purse.unit
        pays_all = pool.kind == Pool.Kind.PLAYOFF and self._has_cards
        weights = _weights(pool, size, size if pays_all else shares.places_paid(size, pool.one_in))
        by_place = shares.by_place(
            cents, weights, unit, in_rounds=pool.split == Pool.Split.BY_ROUND
        )
        known = [row if self.cards.started and not self._is_open(row) else None for row in rows]
        holders = known + [None] * (size - len(known))
        return PoolSheet(pool, cents, size, _prizes(pool, by_place, holders, unit))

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
