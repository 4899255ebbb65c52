"""All that each person has won in an event, on one line. A pair's money is split between them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.core.cache import cache

from tournaments.clubs.names import player_labels, sort_key
from tournaments.events.models import Event
from tournaments.prizes.book import Book, prize_book
from tournaments.prizes.models import PotMovement, Purse


class Win(NamedTuple):
    what: str
    cents: int
    words: str = ""


@dataclass(frozen=True)
class Payout:
    player: int
    name: str
    wins: Sequence[Win]

    @property
    def cents(self) -> int:
        return sum(win.cents for win in self.wins)


def payouts(book: Book) -> list[Payout]:
    """The largest first."""
    labels = player_labels(book.event.club_id)
    found = [Payout(player, labels[player], wins) for player, wins in _wins_by_player(book).items()]
    return sorted(found, key=lambda payout: (-payout.cents, sort_key(payout.name)))


def money_won(events: Iterable[Event]) -> Counter[int]:
    """By player."""
    won: Counter[int] = Counter()
    for purse in Purse.objects.filter(event__in=events).select_related("event__club"):
        key = f"money-won-{purse.event_id}-{purse.event.state}"
        won.update(cache.get_or_set(key, partial(_cents_by_player, purse.event)))
    return won


def wins_by_entry(book: Book) -> Iterator[tuple[int, Win]]:
    for pool in book.pools:
        for prize in (each for each in pool.prizes if each.entry and each.cents):
            yield prize.entry, Win(f"{pool.name}, {ordinal(prize.rank)}", prize.cents)
    for sheet in book.awards:
        for winner in sheet.winners if sheet.words_won or sheet.each else []:
            yield winner.card.entry, Win(sheet.award.title, sheet.each, sheet.words_won)


def _cents_by_player(event: Event) -> dict[int, int]:
    wins = _wins_by_player(prize_book(event))
    return {player: sum(win.cents for win in its) for player, its in wins.items()}


def _wins_by_player(book: Book) -> dict[int, list[Win]]:
    players_in, wins = defaultdict(list), defaultdict(list)
    for entry, player in book.event.entry_players.values_list("entry", "player"):
        players_in[entry].append(player)
    for entry, win in wins_by_entry(book):
        share, odd_cents = divmod(win.cents, len(players_in[entry]))
        for position, player in enumerate(players_in[entry]):
            wins[player].append(win._replace(cents=share + (position < odd_cents)))
    paid_out = PotMovement.objects.filter(stake__purse__event=book.event, cents__lt=0)
    for player, pot, cents in paid_out.exclude(player=None).values_list(
        "player", "stake__pot__name", "cents"
    ):
        wins[player].append(Win(pot, -cents))
    return wins
