"""A league's teams and divisions, and the points that a team is docked."""

from collections.abc import Sequence
from decimal import Decimal
from typing import TypedDict, Unpack

from django.db.models import Q, QuerySet

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.models import LINE_LENGTH
from tournaments.clubs.names import checked_name, match_key, tidy
from tournaments.leagues.changes import directing, directing_team, record
from tournaments.leagues.models import Deduction, Division, League, LeagueFixture, Team
from tournaments.leagues.setup import check_halves
from tournaments.leagues.squads import sign
from tournaments.leagues.wording import counted
from tournaments.ranking.league_rules import in_halves
from tournaments.ranking.team_cards import Who

FEWEST_TEAMS, MOST_TEAMS, MOST_DIVISIONS = 3, 20, 8


class Details(TypedDict, total=False):
    name: str
    venue: str
    division: str
    """Its name. A new one is made below the others."""
    captain: Who | None


def add_team(
    *, league: League, actor: Actor, squad: Sequence[Who] = (), **details: Unpack[Details]
) -> Team:
    with directing(league, actor) as league:
        team = Team(league=league, name=details.get("name", ""), venue=details.get("venue", ""))
        team.division = _division_with_room(league, details.get("division", ""))
        _check_and_save(team)
        record(league, actor, Note([f"Added {team.name} to {team.division.name}"]))
        _make_captain(team, actor, details.get("captain"))
        for who in squad:
            sign(team, actor, who)
        # Nobody need be told that they are in the team that they have just entered.
        team.notices.all().delete()
    return team


def edit_team(*, team: Team, actor: Actor, **details: Unpack[Details]) -> Team:
    with directing_team(team, actor) as team:
        league, before, old_venue = team.league, _in_words(team), team.venue
        team.name, team.venue = details.get("name", team.name), details.get("venue", team.venue)
        _move_to_division(team, details.get("division") or team.division.name)
        _check_and_save(team)
        league.divisions.filter(teams=None).delete()
        if _in_words(team) != before:
            told = [team, *_visitors_to_come(team)] if team.venue != old_venue else []
            record(league, actor, Note(["Changed a team"], [before], [_in_words(team)]), told)
        if "captain" in details:
            _make_captain(team, actor, details["captain"])
    return team


def remove_team(*, team: Team, actor: Actor) -> None:
    """For one that was entered by mistake, or never started."""
    with directing_team(team, actor) as team:
        league, fixtures = team.league, list(fixtures_of(team))
        if not can_be_removed(team):
            raise Conflict(f"{team.name} has played, or is in a cup. Withdraw it instead.")
        lost = f", with its {counted(len(fixtures), 'fixture')}" if fixtures else ""
        opponents = [each for fixture in fixtures for each in fixture.teams]
        record(league, actor, Note([f"Removed {team.name} from the league{lost}"]), opponents)
        Team.objects.filter(pk=team.pk).delete()
        league.divisions.filter(teams=None).delete()


def can_be_removed(team: Team) -> bool:
    is_in_a_cup = any(team.id in cup.seeds for cup in team.league.cups.all())
    return not (is_in_a_cup or fixtures_of(team).exclude(stored_cards=None).exists())


def fixtures_of(team: Team) -> QuerySet[LeagueFixture]:
    return team.league.fixtures.filter(Q(home=team) | Q(away=team)).select_related("home", "away")


def rename_division(*, division: Division, actor: Actor, name: str) -> None:
    with directing(division.league, actor) as league:
        name = checked_name(name)
        if _division_called(league, name) not in (None, division):
            raise Conflict(f"There is already a division called {name}.", field="name")
        if league.divisions.filter(pk=division.pk).exclude(name=name).update(name=name):
            record(league, actor, Note(["Renamed a division"], [division.name], [name]))


def deduct(*, team: Team, actor: Actor, points: Decimal, reason: str) -> Deduction:
    with directing_team(team, actor) as team:
        check_halves(float(points), "points")
        if not points:
            raise Invalid("Give the number of points to take off.", field="points")
        if not tidy(reason):
            raise Invalid("Give the reason. It is shown under the table.", field="reason")
        note = Note([f"Took {_points(points)} off {team.name}"], why=reason)
        record(team.league, actor, note, tell=[team])
        return team.deductions.create(points=points, reason=tidy(reason))


def cancel_deduction(*, deduction: Deduction, actor: Actor) -> None:
    with directing_team(deduction.team, actor) as team:
        removed, _ = team.deductions.filter(pk=deduction.pk).delete()
        if removed:
            note = Note([f"Gave {_points(deduction.points)} back to {team.name}"])
            record(team.league, actor, note, tell=[team])


def _points(points: Decimal) -> str:
    return f"{in_halves(points)} point{'s' if points > 1 else ''}"


def _in_words(team: Team) -> str:
    return f"{team.name}, at {team.venue or 'a venue of its own'}, in {team.division.name}"


def _visitors_to_come(team: Team) -> list[Team]:
    unplayed = team.at_home.filter(stored_cards=None).select_related("away")
    return [fixture.away for fixture in unplayed if fixture.away]


def _make_captain(team: Team, actor: Actor, who: Who | None) -> None:
    captain_id = sign(team, actor, who) if who else None
    if captain_id != team.captain_id:
        team.captain_id = captain_id
        team.save(update_fields=["captain"])
        team.squad.filter(player=captain_id).update(has_left=False)
        note = Note(["Made ", [captain_id] if captain_id else "nobody", f" captain of {team.name}"])
        record(team.league, actor, note)


def _move_to_division(team: Team, name: str) -> None:
    if match_key(name) == match_key(team.division.name):
        return
    if fixtures_of(team).filter(cup=None).exists():
        raise Conflict(
            f"{team.name} has fixtures in {team.division.name}. Before anything is played, you can "
            "take down the fixture list and then move it. Otherwise, move it next season.",
            field="division",
        )
    team.division = _division_with_room(team.league, name)


def _division_with_room(league: League, name: str) -> Division:
    """With no name, the lowest."""
    division = _division_called(league, name) if tidy(name) else league.divisions.last()
    if division is None:
        if league.divisions.count() >= MOST_DIVISIONS:
            raise Conflict(f"A league can have {MOST_DIVISIONS} divisions.", field="division")
        return league.divisions.create(name=checked_name(tidy(name) or "Division 1"))
    if division.teams.count() >= MOST_TEAMS:
        raise Conflict(
            f"{division.name} has {MOST_TEAMS} teams, the most in a division. Start another.",
            field="division",
        )
    return division


def _division_called(league: League, name: str) -> Division | None:
    wanted = match_key(name)
    return next((each for each in league.divisions.all() if match_key(each.name) == wanted), None)


def _check_and_save(team: Team) -> None:
    team.name, team.venue = checked_name(team.name), tidy(team.venue)
    if len(team.venue) > LINE_LENGTH:
        raise Invalid(f"A venue can have at most {LINE_LENGTH} characters.", field="venue")
    others = team.league.teams.exclude(pk=team.pk).values_list("name", flat=True)
    if match_key(team.name) in map(match_key, others):
        raise Conflict(
            f"There is already a team called {team.name}.", code="name_taken", field="name"
        )
    team.save()
