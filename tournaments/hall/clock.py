"""The round clock. To start it also tells the site which round the room is playing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial

from django.db.models import QuerySet
from django.utils import timezone

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import check_not_finished, locked, record
from tournaments.events.models import Event, Stage
from tournaments.events.play.finishing import last_round
from tournaments.events.play.room import (
    note_seen,
    round_of_the_room,
    rounds_it_could_be_in,
)
from tournaments.events.play.rounds import round_in_play, round_progress
from tournaments.hall.models import TimedRound


def clock_of(stage: Stage) -> TimedRound | None:
    """The latest that was started. A new draw puts the room back before any of them."""
    if not (stage.event.round_minutes and stage.room_round) or stage.event.is_finished:
        return None
    return timed_rounds(stage).last()


def timed_rounds(stage: Stage) -> QuerySet[TimedRound]:
    if stage.played_as.plays_in_rounds:
        return stage.timed_rounds.filter(number__lte=stage.room_round)
    return stage.timed_rounds.all()


def rounds_to_time(stage: Stage) -> range:
    if not stage.is_drawn or stage.event.is_finished:
        return range(0)
    if stage.played_as.plays_in_rounds:
        return rounds_it_could_be_in(stage)
    clock = clock_of(stage)
    return range(clock.number, clock.number + 2) if clock else range(1, 2)


def next_round_to_time(stage: Stage) -> int | None:
    """None once the last that has been drawn is under way."""
    if not stage.played_as.plays_in_rounds:
        return max(rounds_to_time(stage), default=None)
    clock, in_play = clock_of(stage), round_in_play(round_progress(stage))
    if in_play is None:
        return None
    number = max(clock.number + 1 if clock else 1, stage.room_round, in_play.number)
    return number if number <= last_round(stage) else None


def start_round(*, event: Event, actor: Actor, number: int, afresh: bool = False) -> None:
    """Two people who both start a round start it once, unless the second asks for it afresh."""
    with _keeping_time(event, actor) as stage:
        if number not in rounds_to_time(stage):
            raise Conflict(f"Round {number} is not drawn, or is over.", field="round")
        clock, now = clock_of(stage), timezone.now()
        if clock and not afresh and number <= clock.number:
            return
        stage.timed_rounds.filter(number__gte=number).delete()
        ends_at = now + timedelta(minutes=stage.event.round_minutes or 0)
        clock = stage.timed_rounds.create(number=number, started_at=now, ends_at=ends_at)
        round_of_the_room(stage, number if stage.played_as.plays_in_rounds else 1)
        note_seen(stage)
        _note(clock, actor, "Started the clock for")


def pause(*, event: Event, actor: Actor, number: int) -> None:
    with _changing(event, actor, number) as clock:
        if not clock.paused_at:
            clock.paused_at = timezone.now()
            _note(clock, actor, "Paused the clock in")


def resume(*, event: Event, actor: Actor, number: int) -> None:
    with _changing(event, actor, number) as clock:
        if clock.paused_at or clock.is_put_away:
            now = timezone.now()
            clock.ends_at = now + clock.left_at(now)
            clock.paused_at, clock.is_put_away = None, False
            _note(clock, actor, "Let the clock run on in")


def add_time(*, event: Event, actor: Actor, number: int, minutes: int) -> None:
    """Once time is up, the minutes count from now. Minus minutes take time off."""
    with _changing(event, actor, number) as clock:
        now = clock.paused_at or timezone.now()
        clock.ends_at = max(now, now + clock.left_at(now) + timedelta(minutes=minutes))
        deed = f"Added {minutes} min to" if minutes > 0 else f"Took {-minutes} min off"
        _note(clock, actor, deed)


def put_away(*, event: Event, actor: Actor, number: int) -> None:
    """For a round that is over early."""
    with _changing(event, actor, number) as clock:
        if not clock.is_put_away:
            clock.is_put_away = True
            _note(clock, actor, "Put away the clock for")


def take_back_start(*, event: Event, actor: Actor, number: int) -> None:
    """The round before, and its clock, are then as they would have been."""
    with _keeping_time(event, actor) as stage:
        clock = _as_seen(stage, number)
        _note(clock, actor, "Took back the start of")
        clock.delete()
        stage.room_round = min(stage.room_round, number - 1)
        stage.save(update_fields=["room_round"])


PLAIN_ACTIONS: dict[str, Callable[..., None]] = {
    "pause": pause,
    "resume": resume,
    "put_away": put_away,
    "take_back": take_back_start,
    "restart": partial(start_round, afresh=True),
    "start": start_round,
}


def act(*, event: Event, actor: Actor, action: str, number: int, minutes: int) -> None:
    """``action`` is "add", or one of ``PLAIN_ACTIONS``."""
    if action == "add":
        add_time(event=event, actor=actor, number=number, minutes=minutes)
    else:
        PLAIN_ACTIONS[action](event=event, actor=actor, number=number)


@contextmanager
def _keeping_time(event: Event, actor: Actor) -> Iterator[Stage]:
    actor.must_keep_score(event.club_id)
    with locked(event.id) as event:
        check_not_finished(event)
        if not event.round_minutes:
            raise Conflict(
                "This event has no round clock. Give it one in its settings.", code="no_clock"
            )
        yield event.current_stage


@contextmanager
def _changing(event: Event, actor: Actor, number: int) -> Iterator[TimedRound]:
    with _keeping_time(event, actor) as stage:
        clock = _as_seen(stage, number)
        yield clock
        clock.save()


def _as_seen(stage: Stage, number: int) -> TimedRound:
    clock = clock_of(stage)
    if clock is None or clock.number != number:
        raise Conflict("The clock is not on that round now, so it was left alone.", code="stale")
    return clock


def _note(clock: TimedRound, actor: Actor, deed: str) -> None:
    record(clock.stage.event, actor, Note([f"{deed} {clock.title.lower()}"]))
