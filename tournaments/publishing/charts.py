"""Where everything goes in a line chart of some figure, night by night."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import NamedTuple

from tournaments.seasons.records import NightCard
from tournaments.seasons.tables import SeasonTable

LEFT, RIGHT, TOP, BOTTOM = 40, 390, 12, 196
MOST_LEVELS = 5
LEADERS = 5


class Series(NamedTuple):
    name: str
    figures: Sequence[int]


class Spot(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True)
class Chart:
    dates: Sequence[date]
    series: Sequence[Series]

    @property
    def levels(self) -> list[tuple[int, float]]:
        """The round figures that are ruled across it, and how far down each is."""
        scale = self._scale()
        return [(figure, _y(figure, scale[-1])) for figure in scale]

    @property
    def lines(self) -> list[list[Spot]]:
        highest, step = self._scale()[-1], (RIGHT - LEFT) / (len(self.dates) - 1)
        return [
            [
                Spot(round(LEFT + position * step, 1), _y(figure, highest))
                for position, figure in enumerate(each.figures)
            ]
            for each in self.series
        ]

    @property
    def rows(self) -> list[tuple[date, Sequence[int]]]:
        """The same figures, for a table."""
        by_night = zip(*(each.figures for each in self.series), strict=True)
        return list(zip(self.dates, by_night, strict=True))

    def _scale(self) -> range:
        highest = max(1, *(max(each.figures) for each in self.series))
        round_steps = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
        step = next(step for step in round_steps if step * MOST_LEVELS >= highest)
        return range(0, ceil(highest / step) * step + 1, step)


def season_race(table: SeasonTable) -> Chart | None:
    if len(table.nights) < 2 or not table.rows:
        return None
    series = [Series(row.name, table.race_of(row)) for row in table.rows[:LEADERS]]
    return Chart([night.date for night in table.nights], series)


def form_chart(newest_first: Sequence[NightCard]) -> Chart | None:
    cards = newest_first[::-1]
    if len(cards) < 2:
        return None
    points = Series("Game points", [card.points for card in cards])
    return Chart([card.date for card in cards], [points])


def _y(figure: int, highest: int) -> float:
    return round(BOTTOM - (BOTTOM - TOP) * figure / highest, 1)
