"""One entrant's card, game by game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.models import Game, Match
from scoring.schemes import Skunk
from tournaments.events.models import CardLine, Stage
from tournaments.events.schedule import Side, Table, tables
from tournaments.ranking.cards import Card, Line


@dataclass(frozen=True)
class CardRow:
    """One game, played or to come."""

    number: int | None
    """Which of their counting games this is; None for an extra game and a knockout's bye."""
    entry: int
    table: Table
    game: Game
    line: Line | None

    @property
    def side(self) -> Side:
        return self.table.side_of(self.entry)

    @property
    def opponents(self) -> list[Side]:
        return [] if self.table.is_bye else self.table.opponents_of(self.entry)

    @property
    def skunk(self) -> str:
        return Skunk(self.line.skunk).label if self.line else ""

    @property
    def is_playable(self) -> bool:
        """Whether it has, or could now be given, a score."""
        match = self.table.match
        is_reached = self.game.number <= match.next_number
        return is_reached and not (match.is_unplayed or self.table.is_waiting)


@dataclass(frozen=True)
class FullCard:
    name: str
    rows: Sequence[CardRow]
    total: Card
    typed: bool

    @property
    def games(self) -> int:
        return sum(row.number is not None for row in self.rows)


def full_card(stage: Stage, entry: int, names: Mapping[int, str]) -> FullCard:
    stored = {(line.fixture_id, line.game_number): line for line in stage.lines.filter(entry=entry)}
    fixtures = stage.fixtures.filter(slots__entry=entry, is_needed=True)
    in_order = fixtures.order_by("match_id") if stage.is_bracket else fixtures
    rows: list[CardRow] = []
    counted = 0
    for table in tables(in_order.in_full(), names):
        counts = table.side_of(entry).counts and not (stage.is_bracket and table.is_bye)
        for number in _game_numbers(table.match, is_one_row=not counts and table.is_bye):
            counted += counts
            line = stored.get((table.match.id, number))
            game = table.match.game(number)
            rows.append(
                CardRow(
                    counted if counts else None,
                    entry,
                    table,
                    game,
                    _figures(line) if line else None,
                )
            )
    if typed := stage.totals.filter(entry=entry).first():
        return FullCard(names[entry], rows, typed.figures.card(entry), typed=True)
    counting = [line for line in stored.values() if line.counts]
    total = Card(
        entry,
        points=sum(line.points for line in counting),
        wins=sum(line.won for line in counting),
        spread=sum(line.spread for line in counting),
    )
    return FullCard(names[entry], rows, total, typed=False)


def _game_numbers(match: Match, *, is_one_row: bool) -> range:
    """Those played, the one that is next, and any others that are sure to come."""
    is_played_out = match.outcome == Match.Outcome.PLAYED
    last = match.next_number - 1 if is_played_out else max(match.next_number, match.fixed_games)
    return range(1, 2 if is_one_row else last + 1)


def _figures(line: CardLine) -> Line:
    return Line(line.won, line.points, line.spread, line.skunk, line.pegged)
