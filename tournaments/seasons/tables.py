"""A season's table, worked out from its events' finishes whenever it is asked for."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from tournaments.clubs.models import Club
from tournaments.clubs.names import player_labels
from tournaments.events.models import EntryPlayer, Event
from tournaments.ranking.season import Outing, Tally, running_totals, season_table
from tournaments.seasons.models import Quarter, Season

OUTING_FIELDS = ("place", "points", "wins", "spread", "rating_points")


class SeasonRow(NamedTuple):
    name: str
    tally: Tally

    @property
    def place(self) -> str:
        return f"{self.tally.rank}{'=' if self.tally.shared else ''}"

    @property
    def nights(self) -> int:
        return len(self.tally.earnings)


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    quarter: Quarter | None
    nights: Sequence[Event]
    """Those that count, oldest first."""
    unfinished: Sequence[Event]
    rows: Sequence[SeasonRow]

    def row_of(self, player_id: int) -> SeasonRow | None:
        return next((row for row in self.rows if row.tally.player == player_id), None)

    def race_of(self, row: SeasonRow) -> list[int]:
        return running_totals(row.tally, len(self.nights), self.season.scoring)


def table_of(season: Season, quarter: Quarter | None = None) -> SeasonTable:
    events = list(season.events(quarter))
    nights = [event for event in events if event.is_finished]
    outings, labels = _outings(nights), player_labels(season.club_id)
    tallies = season_table([outings[night.id] for night in nights], season.scoring)
    rows = [SeasonRow(labels[tally.player], tally) for tally in tallies]
    unfinished = [event for event in events if not event.is_finished]
    return SeasonTable(season, quarter, nights, unfinished, rows)


def season_of(event: Event) -> Season | None:
    if event.is_private or not event.in_season:
        return None
    seasons = Season.objects.filter(club=event.club_id)
    return seasons.filter(starts_on__lte=event.date, ends_on__gte=event.date).first()


def current_season(club: Club) -> Season | None:
    """The latest that has begun."""
    return club.seasons.filter(starts_on__lte=club.today()).first()


def season_state(season: Season) -> str:
    """Changes whenever anything that its pages show does."""
    versions = list(season.events().finished().values_list("version", flat=True))
    return sha256(ascii((season.club.version, versions)).encode()).hexdigest()[:32]


def _outings(nights: Sequence[Event]) -> defaultdict[int, list[Outing]]:
    """By event. Each of a pair gets the pair's card, and guests are left out."""
    members = EntryPlayer.objects.filter(
        event__in=nights, player__guest=False, entry__finish__isnull=False
    )
    figures = (f"entry__finish__{name}" for name in OUTING_FIELDS)
    outings = defaultdict(list)
    for event, *outing in members.order_by().values_list("event", "player", "entry", *figures):
        outings[event].append(Outing(*outing))
    return outings
