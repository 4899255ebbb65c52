"""Points that a member won outside the club, and that count in its season."""

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.names import checked_name
from tournaments.seasons.models import ExtraPoints, Season

MOST_AT_ONCE = 10_000


def add_points(
    *, season: Season, actor: Actor, player_id: int, points: int, why: str
) -> ExtraPoints:
    with directing_club(season.club_id, actor) as club:
        player = club.players.filter(pk=player_id).first()
        if player is None:
            raise Invalid("This club has no such player.", field="player")
        if not player.is_member:
            detail = f"{player.name} is a guest or a visitor. Change that on the roster first."
            raise Conflict(detail, code="not_a_member", field="player")
        extra = season.extra_points.create(player=player, points=points, why=checked_name(why))
        record_in_club(club, actor, _note("Added", extra))
    return extra


def remove_points(*, season: Season, actor: Actor, points_id: int) -> None:
    with directing_club(season.club_id, actor) as club:
        for extra in season.extra_points.filter(pk=points_id):
            record_in_club(club, actor, _note("Removed", extra))
            extra.delete()


def _note(deed: str, extra: ExtraPoints) -> Note:
    what = f"{deed} {extra.points} points in {extra.season.name} for "
    return Note([what, [extra.player_id]], why=extra.why)
