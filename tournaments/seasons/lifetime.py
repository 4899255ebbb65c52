"""A member's lifetime points: those they came with, and every season's since."""

from collections import Counter

from django.db.models import F, Sum

from tournaments.clubs.models import Club, Player
from tournaments.events.models import Finish
from tournaments.ranking.season import Method
from tournaments.seasons.models import Season
from tournaments.seasons.nights import outing_of
from tournaments.seasons.tables import table_of


def everyones_lifetime_points(club: Club) -> Counter[int]:
    points = Counter(dict(club.players.values_list("id", "opening_points")))
    for season in club.seasons.all():
        points.update({row.tally.player: row.tally.points for row in table_of(season).rows})
    return points


def lifetime_points(player: Player) -> int | None:
    """The same for one member, from their own cards where nobody else's matter."""
    if not player.is_member:
        return None
    counting = Finish.objects.filter(
        entry__players=player, event__is_private=False, event__in_season=True
    )
    finishes = list(counting.annotate(day=F("event__date"), series=F("event__series")))
    points = (
        player.opening_points + player.extra_points.aggregate(sum=Sum("points", default=0))["sum"]
    )
    for season in Season.objects.filter(club=player.club_id):
        if season.method == Method.PLACE:
            row = table_of(season).row_of(player.id)
            points += row.tally.points - row.tally.elsewhere if row else 0
            continue
        nights = [
            outing_of(each)
            for each in finishes
            if each.series == season.series and season.starts_on <= each.day <= season.ends_on
        ]
        points += season.scoring.total(season.scoring.earned(nights))
    return int(points)
