"""Who plays where: fixtures with their names, by round and by entry."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from games.models import Game, Match
from scoring.variants import THREE_HANDED
from tournaments.clubs.names import sort_key
from tournaments.draws.seating import seat_number
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Fixture, Slot, Stage
from tournaments.events.play.rounds import RoundProgress
from tournaments.events.play.sources import Sources


@dataclass(frozen=True)
class Side:
    number: int
    entry: int | None
    """None while it is undecided, and opposite a bye."""
    name: str
    counts: bool
    seat: int | None


@dataclass(frozen=True)
class Table:
    fixture: Fixture
    sides: Sequence[Side]

    @property
    def match(self) -> Match:
        return self.fixture.match

    @property
    def game(self) -> Game:
        """The game that matters now: the next to be played, or the last of a finished match."""
        number = self.match.next_number
        return self.match.game(max(1, number - 1) if self.match.is_done else number)

    @property
    def is_bye(self) -> bool:
        return self.match.outcome == Match.Outcome.BYE

    @property
    def is_waiting(self) -> bool:
        """For a side to be decided."""
        return not self.match.is_done and any(side.entry is None for side in self.sides)

    @property
    def has_both_sides(self) -> bool:
        return not (self.is_waiting or self.is_bye)

    @property
    def has_a_game(self) -> bool:
        """A walkover has none."""
        return self.has_both_sides and self.match.has_game(self.game.number)

    @property
    def can_be_cleared(self) -> bool:
        """A knockout's walkover would come straight back, until its leaver does."""
        is_begun = Fixture.objects.filter(pk=self.fixture.pk).begun().exists()
        return is_begun or (self.fixture.is_automatic and not self.fixture.stage.is_bracket)

    @property
    def winner(self) -> Side | None:
        side = self.match.winning_side
        return None if side is None else self.sides[side]

    def side_of(self, entry: int) -> Side:
        return next(side for side in self.sides if side.entry == entry)

    def opponents_of(self, entry: int) -> list[Side]:
        return [side for side in self.sides if side.entry != entry]


@dataclass(frozen=True)
class Whereabouts:
    """Where one entrant is in a round. Without a table, they sit out."""

    entry: int
    name: str
    table: Table | None
    section: int

    @property
    def seat(self) -> int | None:
        return self.table.side_of(self.entry).seat if self.table else None

    @property
    def opponents(self) -> list[Side]:
        return self.table.opponents_of(self.entry) if self.table else []


def tables(fixtures: Iterable[Fixture], names: Mapping[int, str]) -> list[Table]:
    sources = Sources(names)
    return [Table(fixture, _sides(fixture, names, sources)) for fixture in fixtures]


def table(fixture: Fixture) -> Table:
    return tables([fixture], entry_names(fixture.stage.event))[0]


def round_tables(stage: Stage, number: int, names: Mapping[int, str]) -> list[Table]:
    return tables(stage.fixtures.filter(round=number).in_full(), names)


def whereabouts(
    stage: Stage, seated: Sequence[Table], names: Mapping[int, str]
) -> list[Whereabouts]:
    """Everyone still in the stage, in order of name, given one round's tables."""
    playing = (table for table in seated if not table.is_bye)
    # Someone with two matches ready is shown at the one that has a table.
    in_order = sorted(playing, key=lambda table: table.fixture.table is not None)
    table_of = {side.entry: table for table in in_order for side in table.sides}
    present = dict(stage.entrants.filter(entry__withdrawn_at=None).values_list("entry", "section"))
    shown = [entry for entry in present if entry in table_of or not stage.is_bracket]
    found = [
        Whereabouts(entry, names[entry], table_of.get(entry), present[entry]) for entry in shown
    ]
    return sorted(found, key=lambda place: sort_key(place.name))


def ready_tables(stage: Stage, names: Mapping[int, str]) -> list[Table]:
    """In a knockout, where rounds overlap: the matches that can be played now, seated first."""
    ready = tables(stage.fixtures.ready().in_full(), names)
    return sorted(ready, key=lambda each: (each.fixture.table is None, each.fixture.table))


def tables_in_play(
    stage: Stage, shown: RoundProgress | None, names: Mapping[int, str]
) -> list[Table]:
    """That round's or, without one, whichever can be played now."""
    return round_tables(stage, shown.number, names) if shown else ready_tables(stage, names)


def _sides(fixture: Fixture, names: Mapping[int, str], sources: Sources) -> list[Side]:
    # Seats are numbered two to a table, so a three-handed event goes by tables alone.
    table_number = (
        fixture.table if fixture.stage.rules_data["variant"] != THREE_HANDED.name else None
    )
    return [
        Side(
            number=slot.side,
            entry=slot.entry_id,
            name=names[slot.entry_id] if slot.entry_id else _undecided(slot, sources),
            counts=slot.counts,
            seat=seat_number(table_number, slot.side) if table_number else None,
        )
        for slot in fixture.slot_rows
    ]


def _undecided(slot: Slot, sources: Sources) -> str:
    return sources.describe(slot.takes, None if slot.is_vacant else slot.source_id)
