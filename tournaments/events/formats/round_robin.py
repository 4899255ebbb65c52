"""A round robin: everyone plays everyone."""

from tournaments.events.formats.drawn_ahead import DrawnAhead
from tournaments.events.models import Stage


class RoundRobin(DrawnAhead):
    """In an odd field everyone sits out once, so there is nothing for a bye to even up."""

    in_plain_words = "Everyone plays everyone else."
    everyone_meets = True

    def matches_each(self, stage: Stage, field_size: int) -> int | None:
        return field_size - 1


FORMAT = RoundRobin()
