"""Fitting in someone who enters after the draw, or who comes back."""

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.events.entries.notices import telling_of_new_seats
from tournaments.events.models import Entry, Stage
from tournaments.events.play.room import round_of_the_room


def fit_in(
    stage: Stage, entry: Entry, actor: Actor, *, make_up: bool, room_round: int | None
) -> None:
    room_round = round_of_the_room(stage, room_round)
    with telling_of_new_seats(stage):
        stage.played_as.fit_in(stage, entry, actor, room_round=room_round, make_up=make_up)


def bring_back(
    stage: Stage,
    entry: Entry,
    actor: Actor,
    *,
    make_up: bool,
    room_round: int | None,
    void_later: bool,
) -> None:
    """The forfeits that their leaving brought are lifted, unless they will not make those up."""
    if entry.id not in who_can_come_back(stage):
        raise Conflict(
            "The next stage was drawn without them. To bring them back, undo that draw first.",
            code="too_late",
        )
    room_round = round_of_the_room(stage, room_round)
    entry.withdrawn_at = None
    entry.save(update_fields=["withdrawn_at"])
    stage.entrants.filter(entry=entry).update(home_seat=None)
    with telling_of_new_seats(stage):
        stage.played_as.bring_back(
            stage, entry, actor, room_round=room_round, make_up=make_up, void_later=void_later
        )


def has_room_for_a_latecomer(stage: Stage) -> bool:
    return stage.number == 1 and stage.played_as.has_room_for_a_latecomer(stage)


def who_can_come_back(stage: Stage) -> set[int]:
    """The entries that withdrew, unless this stage was drawn without them."""
    gone = stage.event.entries.exclude(withdrawn_at=None).filter(entrants__stage__number=1)
    if stage.number > 1:
        gone = gone.filter(withdrawn_at__gte=stage.drawn_at)
    return set(gone.values_list("id", flat=True))


def no_bye_left() -> Conflict:
    return Conflict(
        "Play has begun, and no bye is left for a latecomer. "
        "They can take another's place, or join a consolation.",
        code="too_late",
    )
