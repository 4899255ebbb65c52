"""Who is asking. Every service takes an actor and decides for itself what they may do."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.models import Side
from games.refusals import Forbidden
from tournaments.clubs.models import Club, Membership, Role


@dataclass(frozen=True)
class Actor:
    user_id: int | None = None
    clubs_directed: frozenset[int] = frozenset()
    clubs_scored: frozenset[int] = frozenset()
    """Those where they are only a scorer."""
    player_id: int | None = None
    friendly_side: Side | None = None
    signup_id: int | None = None
    team_ids: frozenset[int] = frozenset()
    """A captain's team, in each of its seasons."""
    team_name: str = ""

    @property
    def clubs(self) -> frozenset[int]:
        return self.clubs_directed | self.clubs_scored

    def directs(self, club_id: int) -> bool:
        return club_id in self.clubs_directed

    def must_direct(self, club_id: int) -> None:
        if not self.directs(club_id):
            raise Forbidden("Only this club's director can do that.")

    def keeps_score(self, club_id: int) -> bool:
        return club_id in self.clubs

    def must_keep_score(self, club_id: int) -> None:
        if not self.keeps_score(club_id):
            raise Forbidden("Only this club's director or scorer can do that.")


VISITOR = Actor()


def signed_in(user_id: int) -> Actor:
    roles = Membership.objects.filter(user_id=user_id).values_list("club_id", "role")
    return holding(user_id, dict(roles))


def holding(user_id: int, role_by_club: Mapping[int, str]) -> Actor:
    directed = frozenset(club for club, role in role_by_club.items() if role == Role.DIRECTOR)
    return Actor(user_id, directed, frozenset(role_by_club) - directed)


def operator(club: Club) -> Actor:
    """Whoever runs a command. They can read the database, so they need no password."""
    return Actor(clubs_directed=frozenset({club.id}))
