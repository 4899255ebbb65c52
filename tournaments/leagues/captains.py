"""A captain's key, and their news."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from games.models import new_key
from games.refusals import Forbidden
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import History
from tournaments.clubs.names import with_initials
from tournaments.leagues.changes import directing_team, mark_changed, record
from tournaments.leagues.models import LeagueFixture, Team, TeamNotice
from tournaments.leagues.wording import NAMES_BEGIN


def teams_with_key(key: str) -> list[Team]:
    """One team, in each of its seasons. The newest is first."""
    teams = Team.objects.filter(key=key).select_related("league__club").order_by("-id")
    return list(teams) if key.isalnum() else []


def captain_of(teams: Sequence[Team]) -> Actor:
    return Actor(team_ids=frozenset(team.id for team in teams), team_name=teams[0].name)


def replace_key(*, team: Team, actor: Actor) -> None:
    with directing_team(team, actor) as team:
        seasons = teams_with_key(team.key)
        Team.objects.filter(key=team.key).update(key=new_key())
        note = history.Note([f"Cancelled the captain's link of {team.name}, and made a new one"])
        record(team.league, actor, note)
        mark_changed(*(each.league_id for each in seasons))


def own_team(fixture: LeagueFixture, actor: Actor) -> Team:
    for team in fixture.teams:
        if team.id in actor.team_ids:
            return team
    raise Forbidden("Only these two teams' captains, and the secretary, can do that.")


def news_for(actor: Actor, club_id: int) -> list[history.Item]:
    """Oldest first. Each has its change's id."""
    unseen = TeamNotice.objects.filter(team__in=actor.team_ids).values("change")
    rows = History.objects.filter(pk__in=unseen).select_related("user").reverse()
    return [_in_brief(item, club_id) for item in history.read(rows, club_id, in_full=False)]


def _in_brief(item: history.Item, club_id: int) -> history.Item:
    """Of a card, the score if that has changed, and otherwise the names. Its page has the rest."""
    before, after = item.before.split("; "), item.after.split("; ")

    def parts_of(own: list[str], other: list[str]) -> str:
        score, *details = own
        changed = [each for each in details if item.before and item.after and each not in other]
        if before[0] != after[0]:
            changed = [each for each in changed if not each.startswith(NAMES_BEGIN)]
        return "; ".join([score, *changed])

    why = with_initials(item.why, club_id) if item.why else ""
    return replace(item, before=parts_of(before, after), after=parts_of(after, before), why=why)


def mark_seen(*, actor: Actor, change_ids: Collection[int]) -> None:
    TeamNotice.objects.filter(team__in=actor.team_ids, change__in=change_ids).delete()
