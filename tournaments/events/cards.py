"""One entrant's card, game by game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from scoring.schemes import Skunk
from tournaments.events.models import CardLine, Stage
from tournaments.events.schedule import Side, Table, tables
from tournaments.ranking.cards import Card, Line, add_up


@dataclass(frozen=True)
class CardRow:
    number: int | None
    """Which of their counting games this is; None for an extra game."""
    table: Table
    side: Side
    lines: Sequence[Line]

    @property
    def opponents(self) -> list[Side]:
        return self.table.opponents_of(self.side.entry)

    @property
    def line(self) -> Line | None:
        return self.lines[-1] if self.lines else None

    @property
    def skunk(self) -> str:
        return Skunk(self.line.skunk).label if self.line else ""


@dataclass(frozen=True)
class FullCard:
    name: str
    rows: Sequence[CardRow]
    total: Card
    typed: bool

    @property
    def games(self) -> int:
        return sum(row.side.counts for row in self.rows)


def full_card(stage: Stage, entry: int, names: Mapping[int, str]) -> FullCard:
    stored = list(stage.lines.filter(entry=entry).order_by("game_number"))
    rows: list[CardRow] = []
    counted = 0
    for table in tables(stage.fixtures.filter(slots__entry=entry).in_full(), names):
        side = table.side_of(entry)
        counted += side.counts
        lines = [_figures(line) for line in stored if line.fixture_id == table.fixture.pk]
        rows.append(CardRow(counted if side.counts else None, table, side, lines))
    if typed := stage.totals.filter(entry=entry).first():
        return FullCard(names[entry], rows, typed.figures.card(entry), typed=True)
    total = add_up(entry, [_figures(line) for line in stored if line.counts])
    return FullCard(names[entry], rows, total, typed=False)


def _figures(line: CardLine) -> Line:
    return Line(line.won, line.points, line.spread, line.skunk, line.pegged)
