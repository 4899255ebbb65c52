"""The chart of a game: each side's score, move by move."""

from dataclasses import dataclass

from games.log import Log

LEFT, RIGHT, TOP, BOTTOM = 34, 392, 10, 190


@dataclass(frozen=True)
class Race:
    lines: list[str]
    """Each side's points, for an SVG polyline."""
    levels: list[tuple[int, float]]
    """The scores that are ruled across the chart, and how far down each is."""


def race(log: Log) -> Race | None:
    rules = log.board.rules
    moved = [step.board.scores for step in log.standing_steps if step.awards]
    if len(moved) < 2:
        return None
    history = [(0,) * rules.variant.sides, *moved]

    def y(score: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * score / rules.target, 1)

    def line(side: int) -> str:
        step = (RIGHT - LEFT) / len(moved)
        return " ".join(f"{LEFT + n * step:.1f},{y(pegs[side])}" for n, pegs in enumerate(history))

    levels = sorted({0, rules.lines.double_skunk, rules.lines.skunk, rules.target})
    return Race([line(side) for side in range(rules.variant.sides)], [(n, y(n)) for n in levels])
