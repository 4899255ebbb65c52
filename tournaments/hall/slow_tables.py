"""The tables that the room is waiting for."""

from collections.abc import Mapping

from tournaments.events.models import Stage
from tournaments.events.play.outlines import Outline, outlines
from tournaments.events.play.rounds import round_progress

SHARE_IN = 2 / 3
MOST_NAMED = 12


def slow_tables(stage: Stage, names: Mapping[int, str]) -> list[tuple[int, list[Outline]]]:
    """By round, those with no score yet when most have one. A desk that is behind has none."""
    nearly_done = [
        each.number
        for each in round_progress(stage)
        if each.still_out and each.done >= SHARE_IN * each.tables
    ]
    playing = stage.fixtures.outstanding().exclude(pk__in=stage.fixtures.contested())
    found = [(number, outlines(playing.filter(round=number), names)) for number in nearly_done]
    return [(number, tables[:MOST_NAMED]) for number, tables in found if tables]
