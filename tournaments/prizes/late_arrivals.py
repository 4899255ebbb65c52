"""Someone who pays at the door after the draw."""

from tournaments.clubs.actors import Actor
from tournaments.events.changes import directing
from tournaments.events.entries.entering import enter_by_name
from tournaments.events.models import Event
from tournaments.prizes.door import set_paid


def enter_late_and_pay(
    *, event: Event, actor: Actor, name: str, pool_id: int | None, room_round: int | None = None
) -> None:
    """For the entry fee, or for a side pool."""
    with directing(event, actor) as event:
        entry = enter_by_name(
            event=event, actor=actor, names=[name], room_round=room_round, void_later=True
        )
        (player_id,) = entry.player_ids
        set_paid(event=event, actor=actor, player_id=player_id, has_paid=True, pool_id=pool_id)
