"""The rounds and breaks of a day, and when it should end at the pace so far.

It rests only on what is stored, and not on the time now, so a page of it changes with its event.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from math import ceil

from tournaments.events.models import Event, Stage
from tournaments.events.play.finishing import last_round
from tournaments.events.play.rounds import round_progress
from tournaments.events.setup.plans import MINUTES_A_GAME, StagePlan
from tournaments.hall.clock import clock_of
from tournaments.hall.pace import known_starts, pace

USUAL_FIELD = 16
"""Assumed until anyone has checked in."""
LAST_YEAR = 9_000


@dataclass(frozen=True)
class Item:
    name: str
    starts_at: datetime
    is_a_break: bool = False
    is_now: bool = False


@dataclass(frozen=True)
class Timetable:
    items: Sequence[Item]
    """The current stage's rounds that are still to come, its breaks, and any later stages."""
    ends_at: datetime
    minutes_a_round: int
    is_measured: bool
    """The length of a round is the room's own pace, and not the plan."""

    @property
    def next_break(self) -> Item | None:
        return next((item for item in self.items if item.is_a_break), None)


def has_a_timetable(event: Event) -> bool:
    """A club night's pages are spared one."""
    return not event.is_finished and bool(event.round_minutes or event.breaks.exists())


def rounds_a_break_can_follow(event: Event) -> range:
    first, *later = event.read_stages()
    return range(1, _rounds_in(first, _field_of(first)) + bool(later))


def timetable_of(event: Event) -> Timetable | None:
    """None until there is a time to count from."""
    stage = event.current_stage
    begins = _beginning_of(stage)
    if begins is None or event.is_finished:
        return None
    field = _field_of(stage)
    breaks = {each.after_round: each for each in event.breaks.all()} if stage.number == 1 else {}
    rests = {number: timedelta(minutes=each.minutes) for number, each in breaks.items()}
    starts = _starts_in(stage, rests)
    length = pace(starts, rests, _planned_length(stage, field))
    now_in, rounds = max(starts, default=1), _rounds_in(stage, field)

    items, moment = [], starts.get(now_in, begins)
    for number in range(now_in, rounds + 1):
        items.append(Item(f"Round {number}", moment, is_now=number in starts))
        moment += length + (_time_added(stage) if number == now_in else timedelta())
        if number in breaks:
            items.append(Item(breaks[number].name, moment, is_a_break=True))
            moment += rests[number]
    for later, its_length in _later_stages(stage, field):
        items.append(Item(later.title, moment))
        moment += its_length
    return Timetable(items, moment, ceil(length.total_seconds() / 60), len(starts) > 1)


def _starts_in(stage: Stage, rests: dict[int, timedelta]) -> dict[int, datetime]:
    if not stage.played_as.plays_in_rounds:
        return {}
    return known_starts(stage, round_progress(stage), rests)


def _beginning_of(stage: Stage) -> datetime | None:
    """As announced, unless the seats were drawn later than that."""
    event, moments = stage.event, [stage.drawn_at]
    if event.starts_at is not None and 1 < event.date.year < LAST_YEAR:
        moments.append(datetime.combine(event.date, event.starts_at, event.club.zone))
    return max((moment.astimezone(UTC) for moment in moments if moment), default=None)


def _field_of(stage: Stage) -> int:
    return stage.entrants.count() or USUAL_FIELD


def _rounds_in(stage: Stage, field: int) -> int:
    if stage.is_drawn and stage.played_as.plays_in_rounds:
        return last_round(stage) + stage.played_as.rounds_to_draw(stage)
    return ceil(stage.played_as.likely_rounds(StagePlan.of(stage), max(2, field)))


def _planned_length(stage: Stage, field: int) -> timedelta:
    plan, field = StagePlan.of(stage), max(2, field)
    games = plan.games_in_a_row(field) / (stage.played_as.likely_rounds(plan, field) or 1)
    by_the_games = games * MINUTES_A_GAME
    is_timed = stage.played_as.plays_in_rounds or games == 1
    return timedelta(minutes=(is_timed and stage.event.round_minutes) or by_the_games)


def _time_added(stage: Stage) -> timedelta:
    """To the round in play, by pauses too."""
    clock = clock_of(stage)
    if clock is None or not stage.played_as.plays_in_rounds:
        return timedelta()
    allowed = timedelta(minutes=stage.event.round_minutes or 0)
    return max(timedelta(), clock.ends_at - clock.started_at - allowed)


def _later_stages(stage: Stage, field: int) -> Iterator[tuple[Stage, timedelta]]:
    for later in stage.event.read_stages()[stage.number :]:
        field = StagePlan.of(stage).qualifiers_from(field)
        yield later, _rounds_in(later, field) * _planned_length(later, field)
        stage = later
