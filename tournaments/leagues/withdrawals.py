"""A team that leaves part-way. Nothing is deleted, so its return puts everything back."""

from collections import defaultdict
from datetime import date

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.names import listed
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
        record(team.league, actor, Note([words], why=reason), tell=[team])
        _tell_opponents(team, actor, voided, "off")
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
            record(team.league, actor, Note([words]), tell=[team])
            _tell_opponents(team, actor, restored, "on again")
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


def _tell_opponents(team: Team, actor: Actor, fixtures: list[LeagueFixture], fate: str) -> None:
    """Each is told of its own matches, by date."""
    against = defaultdict(list)
    for fixture in fixtures:
        played = ", which has a card," if fixture.cards else ""
        against[fixture.opponent_of(team)].append(fixture_in_words(fixture) + played)
    why = "has withdrawn" if team.has_withdrawn else "is back"
    for opponent, matches in against.items():
        words = f"{team.name} {why}, so {listed(matches)} {'are' if matches[1:] else 'is'} {fate}"
        record(team.league, actor, Note([words]), tell=[opponent] if opponent else [])


def _how_many(fixtures: list[LeagueFixture]) -> str:
    played = sum(bool(fixture.cards) for fixture in fixtures)
    return f"{counted(played, 'result')}, and {counted(len(fixtures) - played, 'fixture')} to come"
