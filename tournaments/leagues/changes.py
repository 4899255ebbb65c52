"""How a league is changed: under a lock, on the record, and with its captains told."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import transaction
from django.db.models import QuerySet

from games.models import new_version
from games.refusals import Conflict
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.leagues.models import League, LeagueFixture, Team, TeamNotice

Row = TypeVar("Row", League, Team, LeagueFixture)


@contextmanager
def locked(league: League) -> Iterator[League]:
    """The lock is its club's, since a card can sign a player, and a key spans seasons."""
    with transaction.atomic():
        club = Club.objects.select_for_update(no_key=True).get(pk=league.club_id)
        yield _afresh(club.leagues.all(), league, "league")


@contextmanager
def directing(league: League, actor: Actor) -> Iterator[League]:
    actor.must_direct(league.club_id)
    with locked(league) as current:
        yield current


@contextmanager
def directing_team(team: Team, actor: Actor) -> Iterator[Team]:
    with directing(team.league, actor) as league:
        yield _afresh(league.teams.all(), team, "team")


@contextmanager
def locked_fixture(fixture: LeagueFixture) -> Iterator[LeagueFixture]:
    with locked(fixture.league) as league:
        yield _afresh(league.fixtures.select_related("home", "away"), fixture, "fixture")


@contextmanager
def directing_fixture(fixture: LeagueFixture, actor: Actor) -> Iterator[LeagueFixture]:
    actor.must_direct(fixture.league.club_id)
    with locked_fixture(fixture) as current:
        yield current


def record(league: League, actor: Actor, note: history.Note, tell: Iterable[Team] = ()) -> None:
    """A captain is not told of what they did themselves."""
    change = history.write(note, actor=actor, club_id=league.club_id, league_id=league.id)
    told = {team.id for team in tell} - actor.team_ids
    TeamNotice.objects.bulk_create(TeamNotice(team_id=team, change=change) for team in sorted(told))
    mark_changed(league.id)


def mark_changed(*league_ids: int) -> None:
    League.objects.filter(pk__in=league_ids).update(version=new_version())


def _afresh(rows: QuerySet[Row], row: Row, what: str) -> Row:
    current = rows.filter(pk=row.pk).first()
    if current is None:
        raise Conflict(f"That {what} has just been removed.", code="deleted")
    return current
