"""One entrant's card, game by game."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from django.utils.functional import cached_property

from games.models import Game, Match
from scoring.schemes import Skunk
from tournaments.clubs.names import sort_key
from tournaments.events.models import CardLine, Fixture, Stage
from tournaments.events.play.schedule import Side, Table, tables
from tournaments.events.rows import AT_A_TIME
from tournaments.events.standings.lines import games_in_a_bye
from tournaments.events.standings.own_matches import fixtures_of, lines_of
from tournaments.events.standings.sums import typed_cards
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
    def partner(self) -> str:
        return self.table.partner_of(self.entry)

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
    stage: Stage

    @property
    def has_begun(self) -> bool:
        return self.typed or any(row.line for row in self.rows)

    @property
    def games(self) -> int:
        return sum(row.number is not None for row in self.rows)


def full_card(stage: Stage, entry: int, names: Mapping[int, str], first_round: int = 1) -> FullCard:
    seated = tables(_in_order(stage, fixtures_of(stage, entry)), names)
    typed = typed_cards(stage.id).get(entry)
    return _card(stage, entry, names[entry], seated, lines_of(stage.id, entry), typed, first_round)


def every_card(
    stage: Stage, names: Mapping[int, str], *, with_leavers: bool = False
) -> list[FullCard]:
    """By name, in a few queries for each few hundred matches."""
    seated, lines = defaultdict(list), defaultdict(list)
    fixtures = stage.fixtures.filter(is_needed=True).in_full().iterator(chunk_size=AT_A_TIME)
    for table in tables(_in_order(stage, fixtures), names):
        for entry in (entry for side in table.sides for entry in side.entries):
            seated[entry].append(table)
    for line in stage.lines.all():
        lines[line.entry_id].append(line)
    typed = typed_cards(stage.id)
    entrants = (
        stage.entrants.all() if with_leavers else stage.entrants.filter(entry__withdrawn_at=None)
    )
    came_in = dict(entrants.values_list("entry_id", "first_round"))
    return [
        _card(
            stage,
            entry,
            names[entry],
            seated[entry],
            lines[entry],
            typed.get(entry),
            came_in[entry],
        )
        for entry in sorted(came_in, key=lambda entry: sort_key(names[entry]))
    ]


def _in_order(stage: Stage, fixtures: Iterable[Fixture]) -> Iterable[Fixture]:
    """They come by round, but each part of a bracket numbers its own rounds."""
    if stage.played_as.plays_in_rounds:
        return fixtures
    return sorted(fixtures, key=lambda fixture: (fixture.played_on or date.min, fixture.pk))


def _card(
    stage: Stage,
    entry: int,
    name: str,
    seated: Sequence[Table],
    lines: Iterable[CardLine],
    typed: Card | None,
    first_round: int,
) -> FullCard:
    stored = {(line.fixture_id, line.game_number): line for line in lines}
    rows: list[CardRow] = []
    counted = last_played = 0
    has_sit_outs, byes_count = stage.played_as.has_sit_outs, stage.played_as.ranks_by_cards
    for table in seated:
        counts = table.side_of(entry).counts and (byes_count or not table.is_bye)
        for number in _game_numbers(table, counts=counts):
            counted += counts
            line = stored.get((table.match.id, number))
            game = table.match.game(number)
            due_in = max(first_round, 1 + last_played)
            last_played = last_played if table.match.is_unplayed else table.fixture.round
            rows.append(
                CardRow(
                    counted if counts else None,
                    entry,
                    table,
                    game,
                    _figures(line) if line else None,
                    sits_out_first=has_sit_outs
                    and not table.is_bye
                    and table.fixture.round > due_in,
                )
            )
    if typed:
        return FullCard(name, rows, typed, typed=True, stage=stage)
    counting = [line for line in stored.values() if line.counts]
    total = Card(
        entry,
        points=sum(line.points for line in counting),
        wins=sum(line.won for line in counting),
        spread=sum(line.spread for line in counting),
        played=len(counting),
        pegged=sum(line.pegged or 0 for line in counting),
    )
    return FullCard(name, rows, total, typed=False, stage=stage)


def _game_numbers(table: Table, *, counts: bool) -> range:
    """Those played, the one that is next, and any others that are sure to come."""
    match = table.match
    if table.is_bye:
        return range(1, (games_in_a_bye(table.fixture) if counts else 1) + 1)
    if match.outcome == Match.Outcome.PLAYED:
        return range(1, match.next_number)
    return range(1, max(match.next_number, match.fixed_games) + 1)


def _figures(line: CardLine) -> Line:
    return Line(line.won, line.points, line.spread, line.skunk, line.pegged, line.is_ruled)
