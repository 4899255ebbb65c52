"""The list at check-in: who is here or might come, and what each has paid."""

from dataclasses import dataclass

from tournaments.clubs.names import player_labels, sort_key
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Entry, Event
from tournaments.prizes.accounts import Account, Charge
from tournaments.prizes.book import Book
from tournaments.signups.models import SignUp
from tournaments.signups.recognising import Recognised, recognise


@dataclass(frozen=True)
class Arrival:
    player_id: int
    """Of a pair, either."""
    name: str
    entry: Entry | None
    """None for someone on the roster who has not come."""
    accounts: list[Account]

    @property
    def is_here(self) -> bool:
        return self.entry is not None and not self.entry.withdrawn


@dataclass(frozen=True)
class Awaited:
    """Someone who has signed up, and has yet to be checked in."""

    found: Recognised
    position: int | None
    """On the waiting list."""

    @property
    def name(self) -> str:
        return " & ".join(who.player.name if who.player else who.name for who in self.found.people)


def with_sign_ups(
    event: Event, listed: list[Arrival], *, has_room: bool
) -> list[Arrival | Awaited]:
    """A sign-up takes the place of its player's row, so that a tap changes it where it stands."""
    queue = event.signups.counted().waiting().values_list("id", flat=True)
    positions = {signup_id: position for position, signup_id in enumerate(queue, 1)}
    awaited = [
        Awaited(found, positions.get(found.signup.id))
        for found in recognise(event)
        if (found.signup.paid_ahead if found.is_here else has_room and _may_come(found.signup))
    ]
    replaced = {player for each in awaited for player in each.found.player_ids}
    rows: list[Arrival | Awaited] = [*awaited]
    rows += [each for each in listed if each.entry or each.player_id not in replaced]
    return sorted(rows, key=lambda each: sort_key(each.name))


def _may_come(signup: SignUp) -> bool:
    return signup.ending in ("", SignUp.Ending.NO_SHOW) and not signup.is_erased


def arrivals(book: Book, charges: list[Charge], *, with_absent: bool) -> list[Arrival]:
    def arrival(player_id: int, name: str, entry: Entry | None) -> Arrival:
        """Someone who paid and was then taken out is still shown as having paid."""
        accounts = [book.accounts.of(entry_of.get(player_id, 0), charge) for charge in charges]
        return Arrival(player_id, name, entry, accounts)

    event = book.event
    entry_of = dict(event.entry_players.values_list("player_id", "entry_id"))
    player_in = {entry: player for player, entry in entry_of.items()}
    found = [arrival(player_in[entry.id], name, entry) for entry, name in field_by_name(event)]
    if with_absent:
        found += [arrival(player, name, None) for player, name in not_yet_here(event)]
    return sorted(found, key=lambda each: sort_key(each.name))


def field_by_name(event: Event) -> list[tuple[Entry, str]]:
    names = entry_names(event, in_full=True)
    playing = event.entries.filter(entrants__stage__number=1)
    return sorted(((entry, names[entry.id]) for entry in playing), key=lambda row: sort_key(row[1]))


def not_yet_here(event: Event) -> list[tuple[int, str]]:
    entered = event.entry_players.filter(entry__entrants__stage__number=1)
    absent = event.club.players.filter(retired=False).exclude(pk__in=entered.values("player"))
    labels = player_labels(event.club_id, in_full=True)
    named = [(player, labels[player]) for player in absent.values_list("id", flat=True)]
    return sorted(named, key=lambda row: sort_key(row[1]))
