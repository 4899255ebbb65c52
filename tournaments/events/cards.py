"""One entrant's card, game by game."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from django.utils.functional import cached_property

from games.models import Game, Match
from scoring.schemes import Skunk
from tournaments.clubs.names import sort_key
from tournaments.events.models import CardLine, Fixture, Stage
from tournaments.events.own_matches import fixtures_of, lines_of
from tournaments.events.schedule import Side, Table, tables
from tournaments.events.sums import typed_cards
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
    sits_out_first: bool = False

    @cached_property
    def side(self) -> Side:
        return self.table.side_of(self.entry)

    @cached_property
    def opponents(self) -> list[Side]:
        return [] if self.table.is_bye else self.table.opponents_of(self.entry)

    @property
    def skunk(self) -> str:
        return Skunk(self.line.skunk).label if self.line else ""

    @cached_property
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
    seated = tables(_in_order(stage, fixtures_of(stage, entry)), names)
    typed = typed_cards(stage.id).get(entry)
    return _card(stage, entry, names[entry], seated, lines_of(stage.id, entry), typed)


def every_card(
    stage: Stage, names: Mapping[int, str], *, with_leavers: bool = False
) -> list[FullCard]:
    """By name, in a fixed number of queries."""
    seated, lines = defaultdict(list), defaultdict(list)
    fixtures = stage.fixtures.filter(is_needed=True).in_full()
    for table in tables(_in_order(stage, fixtures), names):
        for side in table.sides:
            seated[side.entry].append(table)
    for line in stage.lines.all():
        lines[line.entry_id].append(line)
    typed = typed_cards(stage.id)
    entrants = (
        stage.entrants.all() if with_leavers else stage.entrants.filter(entry__withdrawn_at=None)
    )
    present = entrants.values_list("entry_id", flat=True)
    return [
        _card(stage, entry, names[entry], seated[entry], lines[entry], typed.get(entry))
        for entry in sorted(present, key=lambda entry: sort_key(names[entry]))
    ]


def _in_order(stage: Stage, fixtures: Iterable[Fixture]) -> Iterable[Fixture]:
    """They come by round, but each part of a bracket numbers its own rounds."""
    return sorted(fixtures, key=lambda fixture: fixture.pk) if stage.is_bracket else fixtures


def _card(
    stage: Stage,
    entry: int,
    name: str,
    seated: Sequence[Table],
    lines: Iterable[CardLine],
    typed: Card | None,
) -> FullCard:
    stored = {(line.fixture_id, line.game_number): line for line in lines}
    rows: list[CardRow] = []
    counted = 0
    for table in seated:
        counts = table.side_of(entry).counts and not (stage.is_bracket and table.is_bye)
        for number in _game_numbers(table.match, is_one_row=not counts and table.is_bye):
            counted += counts
            line = stored.get((table.match.id, number))
            game = table.match.game(number)
            last_round = rows[-1].table.fixture.round if rows else 0
            rows.append(
                CardRow(
                    counted if counts else None,
                    entry,
                    table,
                    game,
                    _figures(line) if line else None,
                    sits_out_first=table.fixture.round > last_round + 1 and not stage.is_bracket,
                )
            )
    if typed:
        return FullCard(name, rows, typed, typed=True)
    counting = [line for line in stored.values() if line.counts]
    total = Card(
        entry,
        points=sum(line.points for line in counting),
        wins=sum(line.won for line in counting),
        spread=sum(line.spread for line in counting),
    )
    return FullCard(name, rows, total, typed=False)


def _game_numbers(match: Match, *, is_one_row: bool) -> range:
    """Those played, the one that is next, and any others that are sure to come."""
    is_played_out = match.outcome == Match.Outcome.PLAYED
    last = match.next_number - 1 if is_played_out else max(match.next_number, match.fixed_games)
    return range(1, 2 if is_one_row else last + 1)


def _figures(line: CardLine) -> Line:
    return Line(line.won, line.points, line.spread, line.skunk, line.pegged, line.is_ruled)
