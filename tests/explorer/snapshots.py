"""What is stored about an event at one moment, and what differs between two moments."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from games.models import Game, Report
from tests.explorer.people import SHY_INITIALS, SHY_NAME
from tournaments.clubs import history
from tournaments.events.models import Entry, Slot


class Pairing(NamedTuple):
    heading: str
    entries: frozenset


@dataclass(frozen=True)
class Snapshot:
    history: list
    tables: dict
    """Each pairing's table."""
    games: dict
    """The scores of each game that counts, by its match, its number and its place in words."""
    outcomes: set
    entries: list
    """Each player's entry and name, and when they withdrew."""
    is_finished: bool
    objections: frozenset = frozenset()

    @classmethod
    def of(cls, event):
        entries = Entry.objects.filter(event=event).order_by("id", "players__name")
        rows = event.club.history.filter(event_id=event.id).select_related("user").reverse()
        sides = sides_of_fixtures(event)
        return cls(
            history=history.read(rows, event.club_id),
            tables={pairing(fixture, ids): fixture.table for fixture, ids in sides.items()},
            games=confirmed_games(event),
            outcomes={(each.pk, each.match.outcome, each.match.winning_side) for each in sides},
            entries=list(entries.values_list("id", "players__name", "withdrawn_at")),
            is_finished=event.is_finished,
            objections=objections(),
        )

    def names_in(self, pairing):
        names = [name for entry, name, _ in self.entries if entry in pairing.entries]
        return frozenset(map(discreet, names))


@dataclass(frozen=True)
class Change:
    before: Snapshot
    after: Snapshot

    @property
    def is_nothing(self):
        return self.before == self.after

    @property
    def written(self):
        earlier = {item.id for item in self.before.history}
        return [item for item in self.after.history if item.id not in earlier]

    @property
    def paired(self):
        return [each for each in self.after.tables if each not in self.before.tables]

    @property
    def voided(self):
        return self.before.games.keys() - self.after.games.keys()


def sides_of_fixtures(event):
    slots = Slot.objects.filter(fixture__stage__event=event, fixture__is_needed=True)
    sides = defaultdict(set)
    for slot in slots.exclude(entry=None).select_related("fixture__match").order_by("pk"):
        sides[slot.fixture].add(slot.entry_id)
    return sides


def pairing(fixture, entry_ids):
    return Pairing(heading_of(fixture), frozenset(entry_ids))


def heading_of(fixture):
    return (fixture.label or f"round {fixture.round}").lower()


def confirmed_games(event):
    games = Game.objects.filter(match__fixture__stage__event=event, status=Game.Status.CONFIRMED)
    return {
        (game.match_id, game.number, heading_of(game.match.fixture)): game.scores
        for game in games.select_related("match__fixture")
    }


def objections():
    reports = Report.objects.filter(state=Report.State.OBJECTION)
    return frozenset(reports.values_list("id", flat=True))


def discreet(text):
    """A page may give the full name or the initials, depending on who reads it."""
    return text.replace(SHY_NAME, SHY_INITIALS)
