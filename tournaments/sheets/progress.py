"""How far a long import has got."""

from collections.abc import Callable
from dataclasses import dataclass

MOST_ROWS_IN_A_SHORT_IMPORT = 2_000
"""One that is over too soon to need its progress shown."""
ROWS_AN_EVENT_IS_LIKE = 20

ShowProgress = Callable[[float], None]


@dataclass
class Progress:
    """Tells ``show`` of each further hundredth."""

    show: ShowProgress | None
    total: int
    done: int = 0

    def add(self, rows: int) -> None:
        before, self.done = self.done, self.done + rows
        if self.show and 100 * self.done // self.total > 100 * before // self.total:
            self.show(self.done / self.total)
