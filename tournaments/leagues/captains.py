"""A captain's key, their news, and the card that they have not yet sent."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from games.models import new_key
from games.refusals import Forbidden
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import History
from tournaments.clubs.names import with_initials
from tournaments.leagues.changes import directing_team, locked_fixture, mark_changed, record
from tournaments.leagues.models import LeagueFixture, Team, TeamNotice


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
    """Of a card, only the score and whatever has changed. Its page has the rest."""
    before, after = item.before.split("; "), item.after.split("; ")

    def parts_of(own: list[str], other: list[str]) -> str:
        score, *details = own
        is_a_change = item.before and item.after
        return "; ".join([score, *(each for each in details if is_a_change and each not in other)])

    why = with_initials(item.why, club_id) if item.why else ""
    return replace(item, before=parts_of(before, after), after=parts_of(after, before), why=why)


def mark_seen(*, actor: Actor, change_ids: Collection[int]) -> None:
    TeamNotice.objects.filter(team__in=actor.team_ids, change__in=change_ids).delete()


def mark_of(fixture: LeagueFixture, team: Team) -> str:
    """Stands for what a captain's card would replace: their own last word, and what is settled."""
    cards = (fixture.cards.get(whose) for whose in (team.id, None))
    return "-".join([fixture.version, *(str(card.id if card else 0) for card in cards)])


def keep_draft(
    *,
    fixture: LeagueFixture,
    actor: Actor,
    answers: Mapping[str, list[str]],
    mark: str,
    touched: Collection[str] | None = None,
) -> bool:
    """Not if the card has since been sent, which a slow signal can bring about.

    With ``touched``, the other answers stay as they are, since another phone may have given them.
    """
    with locked_fixture(fixture) as fixture:
        team = own_team(fixture, actor)
        if mark != mark_of(fixture, team):
            return False
        if touched is not None:
            answers = laid_over(draft_of(fixture, team), answers, touched)
        fixture.drafts.update_or_create(team=team, defaults={"answers": answers})
    return True


def draft_of(fixture: LeagueFixture, team: Team) -> dict[str, list[str]] | None:
    return fixture.drafts.filter(team=team).values_list("answers", flat=True).first()


def laid_over(
    draft: Mapping[str, list[str]] | None,
    answers: Mapping[str, list[str]],
    touched: Collection[str],
) -> dict[str, list[str]]:
    if draft is None:
        return dict(answers)
    untouched = {name: values for name, values in draft.items() if name not in touched}
    return untouched | {name: values for name, values in answers.items() if name in touched}


def discard_draft(*, fixture: LeagueFixture, actor: Actor) -> None:
    fixture.drafts.filter(team=own_team(fixture, actor)).delete()
