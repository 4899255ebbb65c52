"""A season's table, worked out from its events' finishes."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import QuerySet, Sum

from games.prepared import prepared
from tournaments.clubs.models import PLAYER_IS_A_MEMBER, Club
from tournaments.clubs.names import player_labels
from tournaments.events.models import Event
from tournaments.ranking.season import Tally, running_totals, season_table
from tournaments.seasons.models import Quarter, Season
from tournaments.seasons.nights import members_outings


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
    key = f"season-{season.id}-{quarter is None}-{_state(season, nights)}"
    rows = cache.get_or_set(key, partial(_rows, season, nights, is_whole=quarter is None)) or []
    unfinished = [event for event in events if not event.is_finished]
    return SeasonTable(season, quarter, nights, unfinished, rows)


def season_of(event: Event) -> Season | None:
    if event.is_private or not event.in_season:
        return None
    return next(iter(_seasons_around(event.club_id, event.series, event.date)), None)


@prepared
def _seasons_around(club_id: int, series: str, day: date) -> QuerySet[Season]:
    return Season.objects.filter(club=club_id, series=series, starts_on__lte=day, ends_on__gte=day)


def current_seasons(club: Club) -> list[Season]:
    """The latest that has begun, and the latest of any other series that ran alongside it."""
    begun = list(club.seasons.filter(starts_on__lte=club.today()))
    latest = {season.series: season for season in reversed(begun)}
    running = [season for season in latest.values() if season.ends_on >= begun[0].starts_on]
    return sorted(running, key=lambda season: season.series)


def season_state(season: Season) -> str:
    """Changes whenever anything that its pages show does."""
    return _state(season, list(season.events().finished()))


def _state(season: Season, nights: Sequence[Event]) -> str:
    """The club is read afresh, since the caller's may be older than a change to its roster."""
    club_version = Club.objects.values_list("version").get(pk=season.club_id)
    everything = (club_version, season.scoring, [(night.id, night.version) for night in nights])
    return sha256(ascii(everything).encode()).hexdigest()[:32]


def _rows(season: Season, nights: Sequence[Event], *, is_whole: bool) -> list[SeasonRow]:
    outings, labels = members_outings(season, nights), player_labels(season.club_id)
    elsewhere = _points_won_elsewhere(season) if is_whole else {}
    tallies = season_table([outings[night.id] for night in nights], season.scoring, elsewhere)
    return [SeasonRow(labels[tally.player], tally) for tally in tallies]


def _points_won_elsewhere(season: Season) -> dict[int, int]:
    members = season.extra_points.filter(PLAYER_IS_A_MEMBER)
    return dict(members.order_by().values_list("player").annotate(Sum("points")))
