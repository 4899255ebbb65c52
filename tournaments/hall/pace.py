"""When each round of a stage is known to have begun, and so how fast the room is playing."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from django.db.models import Min

from games.models import Report
from tournaments.events.models import Stage
from tournaments.events.play.rounds import RoundProgress
from tournaments.hall.clock import timed_rounds

FASTEST, SLOWEST = 0.5, 2
"""Of the planned length. Beyond these, the times say when scores were typed, not played."""


def known_starts(
    stage: Stage, rounds: Sequence[RoundProgress], breaks: Mapping[int, timedelta]
) -> dict[int, datetime]:
    """By round. The clock says, and where it has not been used, the results do."""
    starts = {each.number: each.started_at for each in timed_rounds(stage)}
    last_timed = max(starts, default=0)
    untimed = [each for each in rounds if each.number > last_timed]
    mostly_in = [each for each in untimed if 2 * each.played >= each.tables]
    for each in (*mostly_in[:1], *mostly_in[-1:]):
        if ended := _half_in_at(stage, each):
            starts[each.number + 1] = ended + breaks.get(each.number, timedelta())
    return starts


def pace(
    starts: Mapping[int, datetime], breaks: Mapping[int, timedelta], planned: timedelta
) -> timedelta:
    """From one round's start to the next one's, leaving out breaks."""
    if len(starts) < 2:
        return planned
    first, last = min(starts), max(starts)
    rested = sum((breaks.get(number, timedelta()) for number in range(first, last)), timedelta())
    measured = (starts[last] - starts[first] - rested) / (last - first)
    return min(max(measured, FASTEST * planned), SLOWEST * planned)


def _half_in_at(stage: Stage, progress: RoundProgress) -> datetime | None:
    """One slow table, or a correction next week, does not move it."""
    reports = Report.objects.filter(
        game__match__fixture__stage=stage, game__match__fixture__round=progress.number
    )
    by_match = reports.values("game__match").annotate(at=Min("made_at")).order_by("at")
    middle = (progress.tables - 1) // 2
    return next(iter(by_match.values_list("at", flat=True)[middle : middle + 1]), None)
