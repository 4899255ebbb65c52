"""A team that leaves part-way. Nothing is deleted, so its return puts everything back."""

from datetime import date

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.leagues.changes import directing_team, record
from tournaments.leagues.cups import advance_cups
from tournaments.leagues.models import LeagueFixture, Status, Team
from tournaments.leagues.teams import fixtures_of
from tournaments.leagues.wording import counted, fixture_in_words


def withdraw_team(
    *, team: Team, actor: Actor, first_half_stands: bool | None = None, reason: str = ""
) -> Team:
    """Unless the secretary says otherwise, the first half stands once it has played half."""
    with directing_team(team, actor) as team:
        if team.has_withdrawn:
            raise Conflict(f"{team.name} has already withdrawn.", code="withdrawn")
        if first_half_stands is None:
            first_half_stands = has_reached_halfway(team)
        before = _not_void(team)
        team.void_from = _start_of_second_half(team) if first_half_stands else date.min
        team.save(update_fields=["void_from"])
        after = _not_void(team)
        voided = [fixture for fixture in before if fixture not in after]
        stands = (
            "Its first half stands" if first_half_stands else "None of its league results stand"
        )
        words = f"{team.name} withdrew. {stands}. Void: {_how_many(voided)}"
        record(team.league, actor, Note([words], why=reason), tell=[team, *_teams_in(voided)])
        _record_cup_ties(voided, actor, "is off")
        for fixture in (each for each in after if each.status == Status.OPEN and not each.cup_id):
            words = f"{fixture_in_words(fixture)} is in its first half, so it needs a walkover"
            record(team.league, actor, Note([words]), tell=fixture.teams)
        advance_cups(team.league, actor)
    return team


def reinstate_team(*, team: Team, actor: Actor) -> Team:
    with directing_team(team, actor) as team:
        if team.has_withdrawn:
            before, team.void_from = _not_void(team), None
            team.save(update_fields=["void_from"])
            restored = [fixture for fixture in _not_void(team) if fixture not in before]
            words = f"{team.name} is back in the league. Restored: {_how_many(restored)}"
            record(team.league, actor, Note([words]), tell=[team, *_teams_in(restored)])
            _record_cup_ties(restored, actor, "is on again")
            advance_cups(team.league, actor)
    return team


def has_reached_halfway(team: Team) -> bool:
    statuses = [fixture.status for fixture in _not_void(team) if not fixture.cup_id]
    return bool(statuses) and 2 * statuses.count(Status.OPEN) <= len(statuses)


def _start_of_second_half(team: Team) -> date:
    days = list(fixtures_of(team).filter(cup=None).values_list("drawn_for", flat=True))
    second_half = days[(len(days) + 1) // 2 :]
    return second_half[0] if second_half else date.max


def _not_void(team: Team) -> list[LeagueFixture]:
    fixtures = fixtures_of(team).prefetch_related("stored_cards")
    return [fixture for fixture in fixtures if not fixture.is_void]


def _record_cup_ties(fixtures: list[LeagueFixture], actor: Actor, fate: str) -> None:
    for tie in (fixture for fixture in fixtures if fixture.cup_id):
        record(tie.league, actor, Note([f"{fixture_in_words(tie)} {fate}"]), tell=tie.teams)


def _teams_in(fixtures: list[LeagueFixture]) -> list[Team]:
    return [team for fixture in fixtures for team in fixture.teams]


def _how_many(fixtures: list[LeagueFixture]) -> str:
    played = sum(bool(fixture.cards) for fixture in fixtures)
    return f"{counted(played, 'result')}, and {counted(len(fixtures) - played, 'fixture')} to come"
