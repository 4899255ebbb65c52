"""Who plays for whom. Players are the club's own, so the roster's merging and erasing apply."""

from collections import defaultdict

from games.models import new_version
from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, Phrase
from tournaments.clubs.models import Club, Player
from tournaments.clubs.names import checked_name, match_key, player_labels
from tournaments.leagues.changes import directing_team, record
from tournaments.leagues.models import League, SquadPlace, Team
from tournaments.ranking.team_cards import Who

LARGEST_SQUAD = 60


def squads_of(league: League) -> dict[int, set[int]]:
    squads = defaultdict(set)
    places = SquadPlace.objects.filter(team__league=league, has_left=False)
    for team_id, player_id in places.values_list("team", "player"):
        squads[team_id].add(player_id)
    return squads


def add_to_squad(*, team: Team, actor: Actor, who: Who, reason: str = "") -> Player:
    """Whoever is in another squad of the league is transferred."""
    with directing_team(team, actor) as team:
        player = find_player(team, actor, who)
        if team.squad.filter(player=player, has_left=False).exists():
            return player
        if other := _other_team_of(player, team):
            what: Phrase = ["Transferred ", [player.id], f" from {other.name} to {team.name}"]
        else:
            what = ["Signed ", [player.id], f" for {team.name}"]
        _take_on(team, player)
        record(team.league, actor, Note(what, why=reason), tell=[team, other] if other else [])
        if other:
            _release(other, actor, player)
    return player


def remove_from_squad(*, team: Team, actor: Actor, player_id: int) -> None:
    """The cards that name them stand."""
    with directing_team(team, actor) as team:
        if place := team.squad.filter(player=player_id, has_left=False).first():
            note = Note(["Took ", [player_id], f" out of the squad of {team.name}"])
            record(team.league, actor, note, tell=[team])
            _release(team, actor, place.player)


def sign(team: Team, actor: Actor, who: Who) -> int:
    """As a card does, under the lock. Only the secretary moves a player between teams."""
    player = find_player(team, actor, who)
    if team.squad.filter(player=player).exists():
        return player.id
    if other := _other_team_of(player, team):
        name = _labels(team, actor)[player.id]
        raise Conflict(
            f"{name} plays for {other.name}. The secretary can transfer them. "
            "If this is someone else, add a middle initial to the name.",
            code="in_another_squad",
        )
    _take_on(team, player)
    record(team.league, actor, Note(["Signed ", [player.id], f" for {team.name}"]), tell=[team])
    return player.id


def find_player(team: Team, actor: Actor, who: Who) -> Player:
    """A name that is new to the roster is added to it."""
    club = team.league.club
    if not isinstance(who, int):
        return _player_called(checked_name(who), team, actor)
    if player := club.players.filter(pk=who).first():
        return player
    raise Invalid("One of those players is not on this club's roster any more. Choose again.")


def _player_called(name: str, team: Team, actor: Actor) -> Player:
    club, wanted = team.league.club, match_key(name)
    labels = player_labels(club.id, in_full=True)
    found = [
        player_id
        for player_id, its_name in club.players.values_list("id", "name")
        if wanted in (match_key(its_name), match_key(labels[player_id]))
    ]
    found = list(team.squad.filter(player__in=found).values_list("player", flat=True)) or found
    if found[1:] and actor.directs(club.id):
        choices = " or ".join(f"“{labels[each]}”" for each in found)
        raise Invalid(f"{len(found)} players are called {name}. Type {choices}.")
    if found[1:]:
        raise Invalid(f"More than one player is called {name}. Add a middle initial.")
    if found:
        return club.players.get(pk=found[0])
    Club.objects.filter(pk=club.pk).update(version=new_version())
    return club.players.create(name=name)


def _labels(team: Team, actor: Actor) -> dict[int, str]:
    club_id = team.league.club_id
    return player_labels(club_id, in_full=actor.directs(club_id))


def _other_team_of(player: Player, team: Team) -> Team | None:
    others = team.league.teams.exclude(pk=team.pk)
    return others.filter(squad__player=player, squad__has_left=False).first()


def _take_on(team: Team, player: Player) -> None:
    if team.squad.filter(has_left=False).count() >= LARGEST_SQUAD:
        raise Conflict(
            f"{team.name} has {LARGEST_SQUAD} players, the most in a squad. "
            "The secretary can take one out."
        )
    team.squad.filter(player=player).delete()
    team.squad.create(player=player)


def _release(team: Team, actor: Actor, player: Player) -> None:
    team.squad.filter(player=player).update(has_left=True)
    if Team.objects.filter(pk=team.pk, captain=player).update(captain=None):
        words = f"Take care: {team.name} has no captain now. Its link works until it is cancelled"
        record(team.league, actor, Note([words]))
