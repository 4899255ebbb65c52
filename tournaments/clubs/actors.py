"""Who is asking. Every service takes an actor and decides for itself what they may do."""

from dataclasses import dataclass

from games.models import Side
from games.refusals import Forbidden
from tournaments.clubs.models import Club, Membership


@dataclass(frozen=True)
class Actor:
    user_id: int | None = None
    clubs_directed: frozenset[int] = frozenset()
    player_id: int | None = None
    friendly_side: Side | None = None

    def directs(self, club_id: int) -> bool:
        return club_id in self.clubs_directed

    def must_direct(self, club_id: int) -> None:
        if not self.directs(club_id):
            raise Forbidden("Only this club's director can do that.")


VISITOR = Actor()


def signed_in(user_id: int) -> Actor:
    club_ids = Membership.objects.filter(user_id=user_id).values_list("club_id", flat=True)
    return Actor(user_id=user_id, clubs_directed=frozenset(club_ids))


def operator(club: Club) -> Actor:
    """Whoever runs a command. They can read the database, so they need no password."""
    return Actor(clubs_directed=frozenset({club.id}))
