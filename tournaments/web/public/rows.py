"""The rows of the standings and the seats, on their own pages and on the TV.

One result moves hundreds of players down a place, so a row's place is not kept with the rest of it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tournaments.events.models import Event, Stage
from tournaments.events.play.rounds import RoundProgress
from tournaments.events.play.schedule import Whereabouts
from tournaments.events.standings.table import Standing, Standings
from tournaments.publishing.kept_rows import kept_rows
from tournaments.ranking.cards import Card


class Cells(NamedTuple):
    """All of a row of the standings but its place."""

    name: str
    card: Card
    withdrawn: bool
    won_plate: bool = False
    still_in: bool = False
    ahead_on: str = ""


class PlacedRow(NamedTuple):
    place: str
    cells: str
    qualifies: bool
    is_on_the_line: bool


def standings_rows(table: Standings) -> list[PlacedRow]:
    stage = table.stage
    cells = [_cells(row, table) for row in table.rows]
    shared = {"slug": stage.event.slug, "is_bracket": stage.is_bracket}
    return _placed(table, kept_rows(stage, "public/standings_cells.html", cells, **shared))


def tv_standings_rows(table: Standings) -> list[PlacedRow]:
    cells = [Cells(row.name, row.card, row.withdrawn) for row in table.rows]
    return _placed(table, kept_rows(table.stage, "public/tv_standings_cells.html", cells))


def seating_rows(
    event: Event, shown: RoundProgress | None, places: Sequence[Whereabouts]
) -> list[str]:
    stage = event.current_stage
    shared = {"slug": event.slug, "has_sections": stage.sections > 1}
    return kept_rows(stage, "public/seating_row.html", places, **shared, **_apart(shown))


def tv_seating_rows(
    stage: Stage, shown: RoundProgress | None, places: Sequence[Whereabouts]
) -> list[str]:
    return kept_rows(stage, "public/tv_seating_row.html", places, **_apart(shown))


def _apart(shown: RoundProgress | None) -> dict[str, int]:
    """Each round has a list of its own, so that a look at one does not put out another."""
    return {"round_number": shown.number if shown else 0}


def _cells(row: Standing, table: Standings) -> Cells:
    still_in = row.still_in and not table.champion
    ahead_on = row.ahead_on.label if row.ahead_on and not row.shared else ""
    return Cells(row.name, row.card, row.withdrawn, row.won_plate, still_in, ahead_on)


def _placed(table: Standings, rendered: Sequence[str]) -> list[PlacedRow]:
    return [
        PlacedRow(table.place_of(row), cells, row.qualifies, row is table.last_qualifier)
        for row, cells in zip(table.rows, rendered, strict=True)
    ]
