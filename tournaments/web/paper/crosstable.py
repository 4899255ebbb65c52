"""Who met whom, and with what spread."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from tournaments.events.models import CardLine, Slot
from tournaments.events.standings.table import Standing, Standings

MOST_COLUMNS = 16
"""A field of up to this many has a column for each opponent. A larger one has one for each game."""


@dataclass(frozen=True)
class Meeting:
    opponents: Sequence[int]
    """By their rows' numbers. None for a bye."""
    line: CardLine


@dataclass(frozen=True)
class Band:
    """As many columns as fit across a page."""

    headings: range
    rows: Sequence[tuple[Standing, Sequence[Sequence[Meeting]]]]
    by_opponent: bool


def crosstable(table: Standings) -> list[Band]:
    meetings = _meetings(table)
    if len(table.rows) <= MOST_COLUMNS:
        columns = range(1, len(table.rows) + 1)
        rows = [
            (
                row,
                [
                    [each for each in meetings[row.card.entry] if at in each.opponents]
                    for at in columns
                ],
            )
            for row in table.rows
        ]
        return [Band(columns, rows, by_opponent=True)]
    games = max(map(len, meetings.values()), default=0)
    bands = ceil(games / MOST_COLUMNS)
    width = ceil(games / bands) if bands else 1
    return [
        _by_game(table, meetings, range(first, min(games + 1, first + width)))
        for first in range(1, games + 1, width)
    ]


def _by_game(table: Standings, meetings: dict[int, list[Meeting]], games: range) -> Band:
    rows = [
        (row, [meetings[row.card.entry][game - 1 : game] for game in games]) for row in table.rows
    ]
    return Band(games, rows, by_opponent=False)


def _meetings(table: Standings) -> defaultdict[int, list[Meeting]]:
    number_of = {row.card.entry: number for number, row in enumerate(table.rows, 1)}
    lines = list(table.stage.lines.order_by("fixture__round", "fixture_id", "game_number"))
    sides: defaultdict[int, dict[int, int]] = defaultdict(dict)
    slots = Slot.objects.filter(fixture__stage=table.stage).order_by()
    for match, entry, side in slots.values_list("fixture", "entry", "side"):
        sides[match][entry] = side
    meetings = defaultdict(list)
    for line in (each for each in lines if each.counts):
        side_of = sides[line.fixture_id]
        across = [entry for entry, side in side_of.items() if side != side_of[line.entry_id]]
        opponents = sorted(number_of[entry] for entry in across)
        meetings[line.entry_id].append(Meeting(opponents, line))
    return meetings
