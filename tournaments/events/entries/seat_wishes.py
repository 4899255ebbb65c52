"""Who keeps a seat and who is kept apart, saved together."""

from collections.abc import Mapping

from tournaments.clubs.actors import Actor
from tournaments.events.changes import directing
from tournaments.events.entries.fixed_seats import keep_apart, set_fixed_seats
from tournaments.events.models import Event


def set_seat_wishes(
    *,
    event: Event,
    actor: Actor,
    seats: Mapping[int, int | None],
    kept_apart: Mapping[int, str],
    room_round: int | None = None,
) -> None:
    with directing(event, actor) as event:
        keep_apart(event=event, actor=actor, labels=kept_apart)
        set_fixed_seats(event=event, actor=actor, seats=seats, room_round=room_round)
