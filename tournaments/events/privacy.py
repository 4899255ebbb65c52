"""Who may see a private event."""

from games.refusals import Forbidden
from tournaments.clubs.actors import Actor
from tournaments.events.models import Event


def check_may_see(event: Event, actor: Actor) -> None:
    if not event.is_private or actor.keeps_score(event.club_id):
        return
    if not (actor.player_id and event.entry_players.filter(player=actor.player_id).exists()):
        raise Forbidden(
            "This event is private. If you are playing, scan the code that the director shows.",
            code="private",
        )
