"""A stage's standings: load its lines, then rank them with plain objects."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

from tournaments.draws.brackets import Bracket
from tournaments.events.models import Stage
from tournaments.events.standings.field import Field, read_field
from tournaments.events.standings.sums import cards_from_lines
from tournaments.ranking.cards import Card
from tournaments.ranking.cut import places_above_line, qualifiers
from tournaments.ranking.figures import FIGURES, Figure, figures_shown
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
    section: int | None
    """Where each has its own qualifying line."""
    games_to_come: int
    """Where they must find their own."""


@dataclass(frozen=True)
class Standings:
    stage: Stage
    rows: Sequence[Standing]
    places: int
    """How many qualify."""
    started: bool
    places_by_section: Mapping[int | None, int]

    @cached_property
    def last_qualifier(self) -> Standing | None:
        """The row that the qualifying line is drawn under, unless it would be the bottom one."""
        above = [row for row in self.rows if row.qualifies and not row.section]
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
        if (self.started and row.is_ranked and not row.still_in) or row is self.champion:
            return f"{row.rank}=" if row.shared else str(row.rank)
        return ""

    def entries_sharing(self, place: int) -> list[int]:
        return [row.card.entry for row in self.rows if row.rank == place and row.shared]

    @cached_property
    def level_at_a_line(self) -> list[Standing]:
        """Those who are level across a qualifying line, if any are."""
        level = []
        for section, places in self.places_by_section.items():
            above = [row for row in self.rows if row.qualifies and row.section == section]
            level += [row for row in above if row.rank == above[-1].rank] if above[places:] else []
        return level

    @property
    def tied_at_line(self) -> bool:
        return bool(self.level_at_a_line)

    @cached_property
    def figures(self) -> tuple[Figure, ...]:
        if self.stage.is_bracket:
            return FIGURES["points"], FIGURES["wins"], Figure("played", "Games", "Games")
        return tuple(figures_shown(self.stage.tie_breaks))

    @property
    def ties(self) -> list[list[Standing]]:
        by_rank = defaultdict(list)
        for row in self.rows:
            if row.shared and self.stage.played_as.ranks_by_cards:
                by_rank[row.rank].append(row)
        # One that straddles the qualifying line comes first, since a draw may be waiting on it.
        at_a_line = {row.rank for row in self.level_at_a_line}
        return sorted(by_rank.values(), key=lambda tie: tie[0].rank not in at_a_line)


class StandingsRow(TypedDict):
    """A figure is null when the card was typed in as totals that do not give it.

    `rank` is null only in open play, for someone with too few games. `opponents_points` is null
    unless it ranks.
    """

    rank: int | None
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
    win_rate: float | None
    opponents_points: int | None


def as_data(table: Standings) -> list[StandingsRow]:
    """The form in which the API and the ``standings`` command both give the table."""
    return [
        StandingsRow(
            rank=row.rank if row.is_ranked else None,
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
            win_rate=row.card.win_rate if row.card.played else None,
            opponents_points=row.card.opponents_points,
        )
        for row in table.rows
    ]


def standings(stage: Stage, field: Field | None = None) -> Standings:
    field = field or read_field(stage)
    played_as = stage.played_as
    out, plate_winner = played_as.knocked_out(stage), _plate_winner(stage)
    placings = played_as.rank(stage, _cards(stage, field), field, out)

    started = bool(field.typed) or any(placing.card.played for placing in placings)
    places, through = _qualifying(stage, placings, field)
    played = {
        each.card.entry: each.card.played for each in placings if each.card.played is not None
    }
    to_come = played_as.games_to_come(stage, played) or Counter()

    def row(placing: Placing) -> Standing:
        entry = placing.card.entry
        return Standing(
            **vars(placing),
            name=field.names[entry],
            qualifies=started and entry in through,
            withdrawn=entry in field.withdrawn,
            typed=entry in field.typed,
            still_in=played_as.knocks_out and entry not in out,
            won_plate=entry == plate_winner,
            section=field.sections.get(entry),
            games_to_come=to_come[entry],
        )

    return Standings(stage, list(map(row, placings)), sum(places.values()), started, places)


def _qualifying(
    stage: Stage, placings: Sequence[Placing], field: Field
) -> tuple[dict[int | None, int], set[int]]:
    """How many places each line has, and who is above them."""
    sections: defaultdict[int | None, list[Placing]] = defaultdict(list)
    for placing in placings:
        sections[field.sections.get(placing.card.entry)].append(placing)
    places, through = {}, set()
    for section, its_own in sections.items():
        contenders = [each for each in its_own if each.card.entry not in field.passed_over]
        places[section] = places_above_line(stage.cut, len(its_own))
        through |= qualifiers([each for each in contenders if each.is_ranked], places[section])
    return places, through


def _cards(stage: Stage, field: Field) -> list[Card]:
    known = {**cards_from_lines(stage.id), **field.typed}
    return [known.get(entry) or Card.blank(entry) for entry in field.names]


def _plate_winner(stage: Stage) -> int | None:
    final = stage.fixtures.filter(bracket=Bracket.PLATE).last() if stage.plate else None
    if final is None or final.match.winning_side is None:
        return None
    return final.slots.get(side=final.match.winning_side).entry_id
