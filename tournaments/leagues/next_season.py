"""Starting next season from this one. Teams keep their squads, and captains their links."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, cast

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.leagues.book import LeagueBook, TableRow, read_book
from tournaments.leagues.changes import directing, record
from tournaments.leagues.models import Division, League, SquadPlace, Team
from tournaments.leagues.setup import Terms, create_league
from tournaments.leagues.teams import add_team


class Proposal(NamedTuple):
    row: TableRow
    division: Division | None
    """None for a team that withdrew."""
    is_level_at_the_line: bool = False

    @property
    def move(self) -> str:
        if self.division is None or self.division.id == self.row.team.division_id:
            return ""
        return "up" if self.division.id < self.row.team.division_id else "down"


def proposals(book: LeagueBook) -> list[Proposal]:
    """In the order of the tables. A team that withdrew takes up a relegation place."""
    found = []
    for level, division in enumerate(book.divisions):
        rows = sorted(book.table(division), key=lambda row: row.team.has_withdrawn)
        above, below = book.divisions[:level][-1:], book.divisions[level + 1 :][:1]
        up, down = (_exchanged(book, division, others) for others in (above, below))
        bound_for = above * up + [division] * (len(rows) - up - down) + below * down
        for row, goes_to in zip(rows, bound_for, strict=True):
            level_with = zip(rows, bound_for, strict=True)
            fates = {fate for other, fate in level_with if other.tally.rank == row.tally.rank}
            found.append(Proposal(row, None if row.team.has_withdrawn else goes_to, len(fates) > 1))
    return found


def start_next_season(
    *,
    league: League,
    actor: Actor,
    name: str,
    starts_on: date,
    divisions: Mapping[int, int | None] | None = None,
) -> League:
    """``divisions`` overrules the proposal for some teams. None leaves one out."""
    with directing(league, actor) as league:
        if already := League.objects.filter(follows=league).first():
            raise Conflict(f"Next season has been started: it is {already.name}.", code="started")
        book = read_book(league)
        bound_for = {
            each.row.team.id: each.division and each.division.id for each in proposals(book)
        }
        bound_for |= divisions or {}
        known = {None, *(division.id for division in book.divisions)}
        if bound_for.keys() != book.teams.keys() or not known.issuperset(bound_for.values()):
            raise Invalid("The teams or divisions have changed. Look again.", field="divisions")
        terms = cast(Terms, {term: getattr(league, term) for term in Terms.__annotations__})
        terms |= Terms(name=name, starts_on=starts_on, blank_weeks=[])
        following = create_league(club=league.club, actor=actor, **terms)
        League.objects.filter(pk=following.pk).update(follows=league)
        for division in book.divisions:
            for team in book.teams.values():
                if bound_for[team.id] == division.id:
                    _carry_over(team, following, division.name, actor)
        record(league, actor, Note([f"Started next season: {following.name}"]))
    return following


def _exchanged(book: LeagueBook, division: Division, neighbours: list[Division]) -> int:
    """Never more than half of the smaller division."""
    halves = [len(book.teams_in(each)) // 2 for each in (division, *neighbours)]
    return min(book.league.promoted, *halves) if neighbours else 0


def _carry_over(team: Team, league: League, division: str, actor: Actor) -> None:
    new = add_team(league=league, actor=actor, name=team.name, venue=team.venue, division=division)
    staying = team.squad.filter(has_left=False, player__retired=False)
    players = sorted(set(staying.values_list("player", flat=True)))
    SquadPlace.objects.bulk_create(SquadPlace(team=new, player_id=player) for player in players)
    new.key, new.captain_id = team.key, team.captain_id if team.captain_id in players else None
    new.save(update_fields=["key", "captain"])
