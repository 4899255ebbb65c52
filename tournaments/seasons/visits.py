"""Who came to a season's nights without being a member."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count

from tournaments.clubs.models import PLAYER_IS_A_MEMBER, Club, Player
from tournaments.clubs.names import sort_key
from tournaments.events.models import EntryPlayer, Finish
from tournaments.ranking.season import Method
from tournaments.seasons.models import Season
from tournaments.seasons.nights import outing_of


class Visits(NamedTuple):
    player: Player
    in_the_season: int
    in_all: int
    points: int | None
    """What a visitor takes home to their own club."""


def visits_by_guest(club: Club) -> dict[int, int]:
    """For guests and visitors: the dates on which each was in an event that is finished."""
    not_members = ~PLAYER_IS_A_MEMBER
    entered = EntryPlayer.objects.filter(not_members, event__club=club, entry__finish__isnull=False)
    return dict(
        entered.order_by().values_list("player").annotate(Count("event__date", distinct=True))
    )


def visits_in(season: Season) -> list[Visits]:
    """By name."""
    in_all = visits_by_guest(season.club)
    entered = EntryPlayer.objects.filter(player__in=in_all, event__in=season.events().finished())
    finishes = Finish.objects.filter(entry__in=entered.values("entry")).in_bulk()
    came, earned = set(), Counter[Player]()
    for each in entered.filter(entry__in=finishes).select_related("player", "event"):
        came.add((each.player, each.event.date))
        earned[each.player] += season.scoring.earned([outing_of(finishes[each.entry_id])])[0]
    found = [
        Visits(
            player, nights, in_all[player.id], earned[player] if _earns(player, season) else None
        )
        for player, nights in Counter(player for player, _ in came).items()
    ]
    return sorted(found, key=lambda visits: sort_key(visits.player.name))


def _earns(player: Player, season: Season) -> bool:
    return not player.guest and season.method != Method.PLACE
