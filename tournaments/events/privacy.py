"""Who may see a private event."""

from games.refusals import Forbidden
from tournaments.clubs.actors import Actor
from tournaments.events.models import Event


def check_may_see(event: Event, actor: Actor) -> None:
    if not event.is_private or actor.keeps_score(event.club_id):
        return
    # An import that is not yet whole is in an annexe, and so not in its players' club.
    entered = event.entry_players.filter(player=actor.player_id, player__club=event.club_id)
    if not (actor.player_id and entered.exists()):
        raise Forbidden(
            "This event is private. If you are playing, scan the code that the director shows.",
            code="private",
        )
