"""Who plays where: fixtures with their names, by round and by entry."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from games.models import Game, Match
from scoring.variants import THREE_HANDED
from tournaments.clubs.names import listed
from tournaments.draws.seating import seat_number
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Fixture, Slot, Stage
from tournaments.events.play.outlines import Outline, outlines
from tournaments.events.play.rounds import RoundProgress
from tournaments.events.play.sources import Sources
from tournaments.events.rows import AT_A_TIME
from tournaments.events.standings.field import field_to_show


@dataclass(frozen=True)
class Side:
    number: int
    entry: int | None
    """None while it is undecided, and opposite a bye."""
    name: str
    counts: bool
    seat: int | None
    partner: int | None = None
    """A second entry, where partners change. ``name`` is then of them both."""
    names: Sequence[str] = ()

    @property
    def entries(self) -> list[int]:
        return [entry for entry in (self.entry, self.partner) if entry]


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
        return is_begun or (
            self.fixture.is_automatic and not self.fixture.stage.played_as.knocks_out
        )

    @property
    def winner(self) -> Side | None:
        side = self.match.winning_side
        return None if side is None else self.sides[side]

    def side_of(self, entry: int) -> Side:
        return next(side for side in self.sides if entry in side.entries)

    def opponents_of(self, entry: int) -> list[Side]:
        return [side for side in self.sides if entry not in side.entries]

    def partner_of(self, entry: int) -> str:
        """Their name, if the entry has one for this game."""
        side = self.side_of(entry)
        return side.names[side.entry == entry] if side.partner else ""


class Whereabouts(NamedTuple):
    """Where one entrant is in a round. Without opponents, they sit out."""

    entry: int
    name: str
    section: int
    opponents: str = ""
    table: int | None = None
    seat: int | None = None
    partner: str = ""


def tables(fixtures: Iterable[Fixture], names: Mapping[int, str]) -> list[Table]:
    sources = Sources(names)
    return [Table(fixture, _sides(fixture, names, sources)) for fixture in fixtures]


def table(fixture: Fixture) -> Table:
    return tables([fixture], entry_names(fixture.stage.event))[0]


def tables_by_id(match_ids: Sequence[int], names: Mapping[int, str]) -> Iterator[Table]:
    """In that order, with only a few hundred in memory at once."""
    sources = Sources(names)
    for start in range(0, len(match_ids), AT_A_TIME):
        some = match_ids[start : start + AT_A_TIME]
        fixtures = Fixture.objects.order_by().in_full().in_bulk(some)
        yield from (Table(fixtures[each], _sides(fixtures[each], names, sources)) for each in some)


def tables_in_play(
    stage: Stage, shown: RoundProgress | None, names: Mapping[int, str]
) -> list[Outline]:
    """That round's or, where rounds overlap, whichever can be played now, seated first."""
    if shown:
        return outlines(stage.fixtures.filter(round=shown.number), names)
    ready = outlines(stage.fixtures.ready(), names)
    return sorted(ready, key=lambda each: (each.table is None, each.table))


def whereabouts(
    stage: Stage, seated: Sequence[Outline], names: Mapping[int, str]
) -> list[Whereabouts]:
    """Everyone still in the stage, in order of name, given one round's tables."""
    if not stage.played_as.draws_opponents:
        return []
    playing = (each for each in seated if not each.is_bye)
    # Someone with two matches ready is shown at the one that has a table.
    in_order = sorted(playing, key=lambda each: each.table is not None)
    match_of = {entry: each for each in in_order for entry in each.entries}
    sections, field = dict(stage.entrants.values_list("entry", "section")), field_to_show(stage)
    present = [entry for entry in field.names if entry not in field.withdrawn]
    if not stage.played_as.plays_in_rounds:
        present = [entry for entry in present if entry in match_of]
    return [
        Whereabouts(entry, names[entry], sections[entry], *_place(stage, match_of[entry], entry))
        if entry in match_of
        else Whereabouts(entry, names[entry], sections[entry])
        for entry in present
    ]


def sitting_out(stage: Stage, playing: Sequence[Outline]) -> list[str]:
    """The names, in order, of those still in the stage who are in none of these matches."""
    field = field_to_show(stage)
    elsewhere = {entry for each in playing for entry in each.entries} | set(field.withdrawn)
    return [name for entry, name in field.names.items() if entry not in elsewhere]


def _place(stage: Stage, match: Outline, entry: int) -> tuple[str, int | None, int | None, str]:
    """Their opponents, table, seat and partner."""
    side = match.sides[match.entries.index(entry)]
    others = list(zip(match.sides, match.entries, match.names, strict=True))
    opponents = [name for its_side, _, name in others if its_side != side]
    partner = [name for its_side, other, name in others if its_side == side and other != entry]
    return listed(opponents), match.table, _seat(stage, match.table, side), "".join(partner)


def _seat(stage: Stage, table: int | None, side: int) -> int | None:
    """Seats are numbered two to a table, so where more sit at one it goes by tables alone."""
    is_three_handed = stage.rules_data["variant"] == THREE_HANDED.name
    has_seats = stage.played_as.numbers_its_seats and not is_three_handed
    return seat_number(table, side) if table and has_seats else None


def _sides(fixture: Fixture, names: Mapping[int, str], sources: Sources) -> list[Side]:
    sides = []
    for number, together in groupby(fixture.slot_rows, key=lambda slot: slot.side):
        first, *partners = slots = list(together)
        named = [names[slot.entry_id] for slot in slots if slot.entry_id]
        sides.append(
            Side(
                number=number,
                entry=first.entry_id,
                name=" & ".join(named) or _undecided(first, sources),
                counts=first.counts,
                seat=_seat(fixture.stage, fixture.table, number),
                partner=partners[0].entry_id if partners else None,
                names=named,
            )
        )
    return sides


def _undecided(slot: Slot, sources: Sources) -> str:
    return sources.describe(slot.takes, None if slot.is_vacant else slot.source_id)
