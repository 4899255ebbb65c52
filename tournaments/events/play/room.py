"""How far the room has got, which decides how much of a draw may still change.

The desk is often rounds behind, so the results give only a guess. A page asks the director.
"""

from django.db.models import Max
from django.utils import timezone

from games.refusals import Conflict
from tournaments.events.models import Stage
from tournaments.events.play.finishing import last_round
from tournaments.events.play.rounds import round_in_play, round_progress

NOT_BEGUN = 0
"""In place of a round: everyone may be drawn again."""


def round_of_the_room(stage: Stage, said: int | None) -> int:
    """The round that is being played, or one past the last if all of them have been.

    What the director has ``said`` is kept, so that no later guess falls behind it.
    """
    if not stage.is_drawn:
        return NOT_BEGUN
    if said is None:
        is_unknown_to_the_room = not (stage.seen_at or stage.room_round)
        return NOT_BEGUN if is_unknown_to_the_room and can_draw_again(stage) else best_guess(stage)
    if said == NOT_BEGUN and not can_draw_again(stage):
        raise Conflict(
            "Play has begun. Say which round the room is playing.",
            code="has_results",
            field="room_round",
        )
    _check_against_the_clock(stage, said)
    stage.room_round = min(said, last_round(stage) + 1)
    stage.save(update_fields=["room_round"])
    return stage.room_round


def _check_against_the_clock(stage: Stage, said: int) -> None:
    """It may have started another round since the question was asked."""
    latest = min(stage.room_round, last_round(stage))
    is_timed = stage.event.round_minutes and said < latest
    if is_timed and stage.timed_rounds.filter(number__gt=said, number__lte=latest).exists():
        raise Conflict(
            f"The clock has started round {latest}. If that was a mistake, take it back first.",
            code="clock_is_ahead",
            field="room_round",
        )


def best_guess(stage: Stage) -> int:
    """Too late a round changes less than too early a one, so any begun game counts."""
    if not stage.played_as.plays_in_rounds:
        return 1
    in_play = round_in_play(round_progress(stage))
    if in_play is None:
        return last_round(stage) + 1
    played = stage.fixtures.begun().filter(match__outcome__in=["", "played"])
    latest_begun = played.aggregate(last=Max("round"))["last"] or 0
    return max(in_play.number, latest_begun, min(stage.room_round, last_round(stage) + 1))


def can_draw_again(stage: Stage) -> bool:
    is_past_its_first_draw = stage.played_as.draws_round_by_round and last_round(stage) > 1
    return not (stage.has_results or is_past_its_first_draw)


def rounds_it_could_be_in(stage: Stage) -> range:
    """A round that was paired from the results of the one before shows that one to be over."""
    last = last_round(stage)
    return range(last if stage.played_as.draws_round_by_round else 1, last + 1)


def note_seen(stage: Stage) -> None:
    this_draw = Stage.objects.filter(pk=stage.pk, drawn_at=stage.drawn_at, seen_at=None)
    this_draw.update(seen_at=timezone.now())
