"""Where everything goes on the picture of a board: streets of 30 holes, there and back."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from scoring.board import Board

STREET = 30
HOLE_GAP = 9.8
GAP_BETWEEN_FIVES = 6.0
LANE_GAP = 14.0
GAP_BETWEEN_STREETS = 20.0
LEFT = 43.0
TOP = 26.0
WIDTH = 400
STREET_LENGTH = (STREET - 1) * HOLE_GAP + (STREET // 5 - 1) * GAP_BETWEEN_FIVES


class Point(NamedTuple):
    x: float
    y: float


class Mark(NamedTuple):
    """A line across a street, or just a number above it."""

    x: float
    top: float
    bottom: float
    label: str
    runs_right: bool


@dataclass(frozen=True)
class BoardPicture:
    board: Board

    @property
    def layout(self) -> tuple[int, ...]:
        """All that the holes, lanes and marks depend on."""
        rules = self.board.rules
        return self._lanes, rules.target, rules.lines.skunk, rules.lines.double_skunk

    @property
    def width(self) -> int:
        return WIDTH

    @property
    def height(self) -> float:
        return self._lane_y(self._streets - 1, self._lanes - 1) + TOP - 8

    @property
    def tracks(self) -> list[str]:
        """Each side's painted lane, as an SVG path."""
        return [" ".join(self._track(side)) for side in range(self._lanes)]

    @property
    def holes(self) -> str:
        """One SVG path of dots, which a round line cap turns into holes."""
        every_hole = range(-1, self.board.rules.target)
        points = (self.hole(side, hole) for side in range(self._lanes) for hole in every_hole)
        return "".join(f"M{x} {y}h0" for x, y in points)

    @property
    def game_hole(self) -> Point:
        middle = (self._lanes - 1) / 2
        return Point(LEFT - 22, self._lane_y(self._streets - 1, middle))

    @property
    def pegs(self) -> list[tuple[Point, Point]]:
        """Each side's back peg and front peg. Both start behind the first hole."""
        both = zip(self.board.back_pegs, self.board.scores, strict=True)
        return [
            (self.hole(side, back if back < front else front - 1), self.hole(side, front))
            for side, (back, front) in enumerate(both)
        ]

    @property
    def skunk_lines(self) -> list[Mark]:
        lines = self.board.rules.lines
        named = ((lines.skunk, "skunk"), (lines.double_skunk, "double skunk"))
        return [self._mark(hole, label, before=True) for hole, label in named if hole]

    @property
    def numbers(self) -> list[Mark]:
        return [self._mark(hole, str(hole)) for hole in range(10, self.board.rules.target, 10)]

    def hole(self, side: int, hole: int) -> Point:
        if hole >= self.board.rules.target:
            return self.game_hole
        if hole <= 0:
            return Point(round(LEFT - 16 + hole * HOLE_GAP, 1), self._lane_y(0, side))
        street, along = divmod(hole - 1, STREET)
        distance = along * HOLE_GAP + along // 5 * GAP_BETWEEN_FIVES
        if street % 2 == 0:
            return Point(round(LEFT + distance, 1), self._lane_y(street, side))
        # Coming back, the outside lane is at the bottom.
        x = round(LEFT + STREET_LENGTH - distance, 1)
        return Point(x, self._lane_y(street, self._lanes - 1 - side))

    @property
    def _lanes(self) -> int:
        return len(self.board.scores)

    @property
    def _streets(self) -> int:
        return self.board.rules.target // STREET

    def _lane_y(self, street: int, lane: float) -> float:
        return TOP + street * (self._lanes * LANE_GAP + GAP_BETWEEN_STREETS) + lane * LANE_GAP

    def _track(self, side: int) -> Iterator[str]:
        start = self.hole(side, -1)
        yield f"M{start.x} {start.y}"
        for street in range(self._streets):
            end = self.hole(side, (street + 1) * STREET)
            yield f"H{end.x}"
            if street + 1 < self._streets:
                next_start = self.hole(side, (street + 1) * STREET + 1)
                radius = (next_start.y - end.y) / 2
                yield f"A{radius} {radius} 0 0 {1 - street % 2} {next_start.x} {next_start.y}"

    def _mark(self, hole: int, label: str, *, before: bool = False) -> Mark:
        street = (hole - 1) // STREET
        step_back = HOLE_GAP / 2 * (1 if street % 2 else -1) if before else 0
        top, bottom = self._lane_y(street, -0.6), self._lane_y(street, self._lanes - 0.4)
        return Mark(
            round(self.hole(0, hole).x + step_back, 1),
            round(top, 1),
            round(bottom, 1),
            label,
            street % 2 == 0,
        )
