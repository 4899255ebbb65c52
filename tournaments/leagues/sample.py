"""The sample club's league, in mid-season. Its pubs and players are made up."""

from datetime import time, timedelta
from itertools import islice, product
from random import Random

from tournaments.clubs.actors import operator
from tournaments.clubs.models import Club, Player
from tournaments.leagues import cups, drawing, rearranging
from tournaments.leagues.book import read_book
from tournaments.leagues.captains import captain_of
from tournaments.leagues.captains_cards import send_card
from tournaments.leagues.models import League, LeagueFixture, SquadPlace, Team, TeamNotice
from tournaments.leagues.presets import tables
from tournaments.leagues.setup import create_league
from tournaments.leagues.squads import squads_of
from tournaments.leagues.storing_cards import store
from tournaments.leagues.teams import add_team
from tournaments.ranking.league_rules import PAIRS, SINGLES
from tournaments.ranking.team_cards import Lineup, TeamCard

DIVISIONS = {
    "Division 1": (
        "Peg and Whistle A",
        "Jack of Nobs",
        "Lurchers Rest",
        "Four Fives",
        "Dead Hole",
        "Old Starter",
    ),
    "Division 2": ("Peg and Whistle B", "Two Heels", "Box and Board", "Long Street", "Go Inn"),
}
FIRST_NAMES = ("Ada", "Bert", "Cora", "Dev", "Edna", "Frank", "Gita", "Huw", "Iris", "Joe", "Kath")
SURNAMES = ("Pegg", "Boxall", "Knave", "Deuce")
WEEKS_PLAYED = 6


def add_sample_league(club: Club, random: Random) -> League:
    """Tonight is a match night. Last week left a dispute, a late card and a postponement."""
    actor, today = operator(club), club.today()
    league = create_league(
        club=club,
        actor=actor,
        name="Sample pub league",
        starts_on=today - timedelta(weeks=WEEKS_PLAYED),
        starts_at=time(20),
        card=tables(2, PAIRS, 5) + tables(1, SINGLES, 5),
        points={"win": 2, "leg": 0.5},
        minimum_appearances=3,
    )
    _add_teams(league, random)
    drawing.draw_fixtures(league=league, actor=actor)
    squads = squads_of(league)
    past = [each for each in read_book(league).fixtures if each.order[0] < today]
    *settled, disputed, reported, postponed, _overdue = past
    for fixture in settled:
        store(fixture, _card(fixture, squads, random, has_a_29=fixture == settled[-1]))
    for fixture, team in (*product([disputed], disputed.teams), (reported, reported.teams[0])):
        send_card(fixture=fixture, actor=captain_of([team]), card=_card(fixture, squads, random))
    rearranging.move_fixture(fixture=postponed, actor=actor, day=None, reason="A darts night")
    nights = list(islice(drawing.free_nights(read_book(league)), cups.rounds_needed(len(squads))))
    cups.draw_cup(league=league, actor=actor, name="The Sample Cup", dates=nights)
    TeamNotice.objects.filter(team__league=league).delete()
    return league


def _add_teams(league: League, random: Random) -> None:
    names = [" ".join(name) for name in product(FIRST_NAMES, SURNAMES)]
    random.shuffle(names)
    players = iter(
        Player.objects.bulk_create(Player(club=league.club, name=name) for name in names)
    )
    for division, teams in DIVISIONS.items():
        for name in teams:
            venue = "The " + name.removesuffix(" A").removesuffix(" B")
            team = add_team(
                league=league,
                actor=operator(league.club),
                name=name,
                venue=venue,
                division=division,
            )
            squad = list(islice(players, len(SURNAMES)))
            SquadPlace.objects.bulk_create(SquadPlace(team=team, player=each) for each in squad)
            Team.objects.filter(pk=team.pk).update(captain=squad[0])


def _card(
    fixture: LeagueFixture, squads: dict[int, set[int]], random: Random, *, has_a_29: bool = False
) -> TeamCard:
    lineups: list[Lineup] = []
    for team in fixture.teams:
        squad = sorted(squads[team.id])
        seats = frozenset([*zip((0, 0, 1, 1), squad, strict=True), (2, random.choice(squad))])
        lineups.append(Lineup(seats, hands=((squad[1], 29),) if has_a_29 and not lineups else ()))
    won = [random.choices((0, 1), k=5).count(0) for _ in fixture.league.card]
    return TeamCard(tuple((legs, 5 - legs) for legs in won), lineups=(lineups[0], lineups[1]))
