"""What each person's night counts for in a season."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from tournaments.events.models import Event, Finish, Stage
from tournaments.ranking.season import Method, Outing
from tournaments.ranking.totals import skunks_behind
from tournaments.seasons.models import Season

PLAYER = "entry__entryplayer__player"
FIGURES = ("entry", "place", "points", "wins", "spread", "rating_points", "played", "skunks_given")
"""In the order of ``Outing``'s fields, after the player."""


def members_outings(season: Season, nights: Sequence[Event]) -> defaultdict[int, list[Outing]]:
    """By event. Each of a pair gets the pair's card, and guests and visitors are left out."""
    members = {f"{PLAYER}__guest": False, f"{PLAYER}__visiting_from": ""}
    finishes = Finish.objects.filter(event__in=nights, **members)
    stages = {each.event_id: each for each in Stage.objects.filter(event__in=nights, number=1)}

    @cache
    def skunks_on_a_typed_card(event: int, points: int, wins: int) -> int | None:
        return skunks_behind(points, wins, stages[event].rules)

    outings = defaultdict(list)
    for event, *figures in finishes.values_list("event", PLAYER, *FIGURES):
        outing = Outing._make(figures)
        if outing.skunks is None:
            outing = outing._replace(
                skunks=skunks_on_a_typed_card(event, outing.points, outing.wins)
            )
        if outing.played is None and outing.wins <= (season.games_on_a_card or -1):
            outing = outing._replace(played=season.games_on_a_card)
        outings[event].append(outing)
    return outings


def points_on_the_night(season: Season, event: Event, finishes: Sequence[Finish]) -> dict[int, int]:
    """By entry: a member's, and what a visitor takes home. A guest earns none."""
    players = [
        each for each in event.entry_players.select_related("player") if not each.player.guest
    ]
    members = {each.entry_id for each in players if each.player.is_member}
    # Places are counted among members, so a visitor has none.
    earning = members if season.method == Method.PLACE else {each.entry_id for each in players}
    night = [outing_of(finish) for finish in finishes if finish.entry_id in earning]
    earned = season.scoring.earned(night)
    return {outing.entry: points for outing, points in zip(night, earned, strict=True)}


def outing_of(finish: Finish, player: int = 0) -> Outing:
    card = (finish.points, finish.wins, finish.spread)
    return Outing(player, finish.entry_id, finish.place, *card, finish.rating_points)
