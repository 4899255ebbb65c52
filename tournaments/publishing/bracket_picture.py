"""Where everything goes in a picture of a bracket.

A big bracket is cut into sheets, each of which fits a page or a TV: a few rounds wide, and as
high as the matches that lead to one in its last round.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from tournaments.draws.brackets import Bracket
from tournaments.events.models import Stage
from tournaments.events.play.outlines import Outline, outlines
from tournaments.events.play.schedule import Table
from tournaments.publishing.bracket_names import USUAL_WIDTH, Line, box_width
from tournaments.publishing.kept_rows import kept_tables

ROUNDS_ON_PAPER, ROUNDS_ON_TV = 4, 3
BOX_HEIGHT, GAP, ROW, TOP = 64, 28, 70, 30
TITLES = {
    Bracket.MAIN: "Main draw",
    Bracket.LOSERS: "Losers' bracket",
    Bracket.FINAL: "The final",
    Bracket.THIRD_PLACE: "Third place",
    Bracket.PLATE: "The plate",
}

Column = Sequence[Outline]


@dataclass(frozen=True)
class Box:
    match_id: int
    corner: str
    picture: str


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: Sequence[Column]
    is_a_part: bool
    """It holds only some of its rounds' matches."""
    pictures: Mapping[int, str] = field(default_factory=dict)
    """Each match's box, rendered."""
    box_width: int = USUAL_WIDTH

    @property
    def width(self) -> int:
        return len(self.columns) * (self.box_width + GAP)

    @property
    def height(self) -> int:
        return TOP + ROW * len(self.columns[0])

    @property
    def headings(self) -> list[tuple[int, str]]:
        labels = (column[0].label.partition(",")[0] for column in self.columns)
        return [(self._left(number), label) for number, label in enumerate(labels)]

    @property
    def boxes(self) -> list[Box]:
        return [
            self._box(table, self._left(number), self._middle(place, column) - BOX_HEIGHT // 2)
            for number, column in enumerate(self.columns)
            for place, table in enumerate(column)
            if table.is_needed
        ]

    @property
    def connectors(self) -> str:
        """One SVG path that joins each match to the one that its winner goes on to."""
        return "".join(self._connectors())

    @property
    def is_in_play(self) -> bool:
        return any(each.is_needed and each.is_in_play for column in self.columns for each in column)

    def _box(self, match: Outline, x: int, y: int) -> Box:
        return Box(match.match_id, f"{x} {y}", self.pictures[match.match_id])

    def _left(self, column_number: int) -> int:
        return 2 + column_number * (self.box_width + GAP)

    def _middle(self, place: int, column: Column) -> int:
        return TOP + round((place + 0.5) * ROW * len(self.columns[0]) / len(column))

    def _connectors(self) -> Iterator[str]:
        for number, (column, onward) in enumerate(
            zip(self.columns, self.columns[1:], strict=False)
        ):
            left, half_gap = self._left(number) + self.box_width, GAP // 2
            for place in (place for place, table in enumerate(column) if table.is_needed):
                end = self._middle(place * len(onward) // len(column), onward)
                yield f"M{left} {self._middle(place, column)}h{half_gap}V{end}h{half_gap}"


def bracket_sheets(
    stage: Stage, names: Mapping[int, str], rounds_wide: int = ROUNDS_ON_PAPER, box_opens: str = ""
) -> list[Sheet]:
    """``box_opens`` names the page that each match links to, if any."""
    if not stage.is_bracket:
        return []
    matches = outlines(stage.fixtures.order_by("match_id"), names)
    seeds: dict[int | None, int | None] = dict(stage.entrants.values_list("entry", "seed"))
    width = box_width(names[entry] for entry in seeds if entry)

    def context_of(table: Table) -> dict[str, object]:
        lines = [
            Line(side, seeds.get(side.entry), width, table.match.length.is_one_game)
            for side in table.sides
        ]
        return {"table": table, "match": table.match, "lines": lines}

    needed = [each for each in matches if each.is_needed]
    shared = {"slug": stage.event.slug, "box_opens": box_opens, "width": width}
    rendered = kept_tables(stage, "public/bracket_box.html", needed, names, context_of, **shared)
    pictures = dict(zip((each.match_id for each in needed), rendered, strict=True))
    sheets = _sheets(matches, rounds_wide)
    return [replace(sheet, pictures=pictures, box_width=width) for sheet in sheets]


def _sheets(tables: Sequence[Outline], rounds_wide: int) -> list[Sheet]:
    rounds: dict[str, dict[int, list[Outline]]] = defaultdict(lambda: defaultdict(list))
    for table in tables:
        rounds[table.bracket][table.round].append(table)
    found: list[Sheet] = []
    for bracket, title in TITLES.items():
        columns = [
            each for each in rounds[bracket].values() if any(table.is_needed for table in each)
        ]
        found += _cut_up(title, columns, rounds_wide)
    return found


def _cut_up(title: str, columns: Sequence[Column], rounds_wide: int) -> Iterator[Sheet]:
    while columns:
        # One round fewer goes first if need be, so that the final is not left on a sheet by itself.
        width = rounds_wide - (len(columns) == rounds_wide + 1)
        taken, columns = columns[:width], columns[width:]
        parts = ceil(len(taken[0]) / 2 ** (rounds_wide - 1))
        for part in range(parts):
            pieces = [
                each[part * len(each) // parts : (part + 1) * len(each) // parts] for each in taken
            ]
            yield Sheet(
                f"{title}, part {part + 1} of {parts}" if parts > 1 else title, pieces, parts > 1
            )
