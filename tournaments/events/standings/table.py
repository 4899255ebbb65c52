"""A stage's standings: load its lines, then rank them with plain objects."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

from tournaments.draws.brackets import Bracket
from tournaments.events.models import Stage
from tournaments.events.standings.field import Field, read_field
from tournaments.events.standings.sums import cards_from_lines
from tournaments.ranking.cards import Card
from tournaments.ranking.cut import places_above_line, qualifiers
from tournaments.ranking.order import Placing


@dataclass(frozen=True)
class Standing(Placing):
    name: str
    qualifies: bool
    withdrawn: bool
    typed: bool
    """The card came as typed totals."""
    still_in: bool
    """In a knockout."""
    won_plate: bool


@dataclass(frozen=True)
class Standings:
    stage: Stage
    rows: Sequence[Standing]
    places: int
    """How many qualify."""
    started: bool

    @cached_property
    def last_qualifier(self) -> Standing | None:
        """The row that the qualifying line is drawn under, unless it would be the bottom one."""
        above = [row for row in self.rows if row.qualifies]
        return above[-1] if above and above[-1] is not self.rows[-1] else None

    @cached_property
    def champion(self) -> Standing | None:
        still_in = [row for row in self.rows if row.still_in]
        return still_in[0] if len(still_in) == 1 and self.stage.is_drawn else None

    @property
    def plate_winner(self) -> Standing | None:
        return next((row for row in self.rows if row.won_plate), None)

    def place_of(self, row: Standing) -> str:
        """As it is printed: "2=" when shared, and nothing until there is one."""
        if (self.started and not row.still_in) or row is self.champion:
            return f"{row.rank}=" if row.shared else str(row.rank)
        return ""

    def entries_sharing(self, place: int) -> list[int]:
        return [row.card.entry for row in self.rows if row.rank == place and row.shared]

    @property
    def tied_at_line(self) -> bool:
        return sum(row.qualifies for row in self.rows) > self.places

    @property
    def ties(self) -> list[list[Standing]]:
        by_rank = defaultdict(list)
        for row in self.rows:
            if row.shared and self.stage.played_as.ranks_by_cards:
                by_rank[row.rank].append(row)
        # One that straddles the qualifying line comes first, since a draw may be waiting on it.
        last = self.last_qualifier if self.tied_at_line else None
        return sorted(by_rank.values(), key=lambda tie: last not in tie)


class StandingsRow(TypedDict):
    """A figure is null when the card was typed in as totals that do not give it."""

    rank: int
    entry: int
    name: str
    played: int | None
    wins: int
    points: int
    spread: int
    plus: int | None
    skunks: int | None
    double_skunks: int | None
    ahead_on: str | None
    qualifies: bool
    withdrawn: bool
    pegged: int | None


def as_data(table: Standings) -> list[StandingsRow]:
    """The form in which the API and the ``standings`` command both give the table."""
    return [
        StandingsRow(
            rank=row.rank,
            entry=row.card.entry,
            name=row.name,
            played=row.card.played,
            wins=row.card.wins,
            points=row.card.points,
            spread=row.card.spread,
            plus=row.card.plus,
            skunks=row.card.skunks,
            double_skunks=row.card.double_skunks,
            ahead_on=row.ahead_on.name if row.ahead_on else None,
            qualifies=row.qualifies,
            withdrawn=row.withdrawn,
            pegged=row.card.pegged,
        )
        for row in table.rows
    ]


def standings(stage: Stage, field: Field | None = None) -> Standings:
    field = field or read_field(stage)
    played_as = stage.played_as
    out, plate_winner = played_as.knocked_out(stage), _plate_winner(stage)
    placings = played_as.rank(stage, _cards(stage, field), field, out)

    started = bool(field.typed) or any(placing.card.played for placing in placings)
    places = places_above_line(stage.cut, len(placings))
    contenders = [placing for placing in placings if placing.card.entry not in field.passed_over]
    through = qualifiers(contenders, places) if started else set()

    def row(placing: Placing) -> Standing:
        entry = placing.card.entry
        return Standing(
            **vars(placing),
            name=field.names[entry],
            qualifies=entry in through,
            withdrawn=entry in field.withdrawn,
            typed=entry in field.typed,
            still_in=played_as.knocks_out and entry not in out,
            won_plate=entry == plate_winner,
        )

    return Standings(stage, [row(placing) for placing in placings], places, started)


def _cards(stage: Stage, field: Field) -> list[Card]:
    known = {**cards_from_lines(stage.id), **field.typed}
    return [known.get(entry) or Card.blank(entry) for entry in field.names]


def _plate_winner(stage: Stage) -> int | None:
    final = stage.fixtures.filter(bracket=Bracket.PLATE).last() if stage.plate else None
    if final is None or final.match.winning_side is None:
        return None
    return final.slots.get(side=final.match.winning_side).entry_id
