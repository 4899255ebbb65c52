"""The money in the box beside the money on the sheet, and by name why they differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tournaments.events.entries.names import entry_names
from tournaments.prizes.book import Book
from tournaments.prizes.models import Pool

NO_LONGER_ENTERED = "Entries that were deleted"


class Amount(NamedTuple):
    name: str
    cents: int


@dataclass(frozen=True)
class Takings:
    """What is in hand, plus what is owed, less what was overpaid, is what the sheet counts."""

    taken: int
    given_back: int
    in_hand: int
    owing: list[Amount]
    overpaid: list[Amount]
    counted: list[Amount]

    @property
    def owed(self) -> int:
        return sum(each.cents for each in self.owing)

    @property
    def to_give_back(self) -> int:
        return sum(each.cents for each in self.overpaid)

    @property
    def on_the_sheet(self) -> int:
        return sum(each.cents for each in self.counted)


def takings_of(book: Book) -> Takings:
    accounts, names = book.accounts, entry_names(book.event)

    def named(amounts: Mapping[int | None, int]) -> list[Amount]:
        return [
            Amount(names.get(entry or 0, NO_LONGER_ENTERED), amounts[entry]) for entry in amounts
        ]

    side_pools = [sheet for sheet in book.pools if sheet.pool.kind == Pool.Kind.SIDE]
    counted = [
        Amount("entry fees", book.fees),
        *(Amount(sheet.name, sheet.cents - sheet.pool.added) for sheet in side_pools),
        Amount("pots", accounts.entry_charge.for_pots * book.fees_counted),
    ]
    return Takings(
        taken=accounts.taken,
        given_back=accounts.given_back,
        in_hand=accounts.in_hand,
        owing=named(accounts.owing),
        overpaid=named(accounts.overpaid),
        counted=[amount for amount in counted if amount.cents],
    )
