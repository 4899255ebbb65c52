"""A sample club to look round in. Its players are made up, and every page says that they are."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import time, timedelta
from random import Random

from django.db import transaction

from games.models import Match
from games.refusals import Conflict
from games.rulings import set_new_games
from scoring.results import scores_from_spread
from scoring.rules import Rules
from tournaments.clubs.actors import Actor, operator
from tournaments.clubs.changes import directing_club
from tournaments.clubs.founding import edit_club, found_club
from tournaments.clubs.models import Club
from tournaments.clubs.roster import add_player
from tournaments.events.entries.entering import check_in
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event, Fixture
from tournaments.events.play import schedule
from tournaments.events.play.drawing import draw
from tournaments.events.play.finishing import finish_event
from tournaments.events.setup.editing import create_event
from tournaments.events.setup.presets import PRESETS
from tournaments.events.standings.lines import rewrite_lines
from tournaments.leagues.sample import add_sample_league
from tournaments.results.scores import submit_score
from tournaments.seasons.honours import record_honour
from tournaments.seasons.models import Feat
from tournaments.seasons.setup import add_season

CLUB_NAME = "Sample Cribbage Club"
PLAYERS = (
    "Al Pegler",
    "Bea Cutter",
    "Cy Nobbs",
    "Dot Fifteen",
    "Ed Muggins",
    "Flo Street",
    "Gus Lurch",
    "Hattie Heels",
    "Ike Dealer",
    "Josée Pone",
    "Kit Flush",
    "Lou Starter",
    "Mae Runnels",
    "Ned Cribb",
    "Ruth Pairs",
)
PLAYING_TONIGHT = 13
ROUND_IN_PROGRESS = 4
TYPICAL_SPREAD = 20
TYPICAL_EDGE = 1.5
"""In holes a game: cribbage is mostly luck."""
EARLIER_NIGHTS = 14
USUAL_TURNOUT = (10, 12, 12, 14)


@transaction.atomic
def add_sample_club() -> Event:
    """A season of weekly nights, with tonight's in progress, and a pub league. Gives tonight's."""
    if tonight := Event.objects.filter(club__is_sample=True).first():
        return tonight
    random = Random(121)
    club = Club.objects.filter(is_sample=True).first() or _club_with_roster()
    _play_the_season_so_far(club, random)
    tonight = _drawn_night(club, random, weeks_ago=0, names=PLAYERS[-PLAYING_TONIGHT:])
    _play_part_of(tonight, random)
    if not club.leagues.exists():
        add_sample_league(club, random)
    return tonight


def remove_sample_club(*, club: Club, actor: Actor) -> None:
    with directing_club(club.id, actor) as club:
        if not club.is_sample:
            raise Conflict("Only the sample club can be removed.")
        Match.objects.filter(fixture__stage__event__club=club).delete()
        club.delete()


def _club_with_roster() -> Club:
    first_club = Club.objects.first()
    time_zone = first_club.time_zone if first_club else "UTC"
    club = found_club(name=CLUB_NAME, is_sample=True)
    edit_club(club=club, actor=operator(club), name=CLUB_NAME, scheme="acc", time_zone=time_zone)
    for number, name in enumerate(PLAYERS, 101):
        add_player(
            club=club,
            actor=operator(club),
            name=name,
            member_number=f"S-{number}",
            keeps_seat=name == PLAYERS[0],
            guest=name == PLAYERS[-2],
        )
    return Club.objects.get(pk=club.pk)


def _play_the_season_so_far(club: Club, random: Random) -> None:
    edges = {name: random.gauss(0, TYPICAL_EDGE) for name in PLAYERS}
    for weeks_ago in range(EARLIER_NIGHTS, 0, -1):
        came = sorted(random.sample(PLAYERS, random.choice(USUAL_TURNOUT)))
        _play_all_of(_drawn_night(club, random, weeks_ago=weeks_ago, names=came), edges, random)
    today, actor = club.today(), operator(club)
    first_night = today - timedelta(weeks=EARLIER_NIGHTS)
    club.seasons.all().delete()
    add_season(
        club=club,
        actor=actor,
        name="Sample season",
        starts_on=first_night,
        ends_on=first_night + timedelta(weeks=36),
        meets_on=today.weekday(),
        meets_at=time(19),
    )
    for weeks_ago, feat in ((9, Feat.HAND_OF_28), (3, Feat.HAND_OF_29)):
        night = club.events.all()[weeks_ago]
        player = night.entry_players.all()[weeks_ago].player
        record_honour(player=player, actor=actor, feat=feat, day=night.date)


def _drawn_night(club: Club, random: Random, *, weeks_ago: int, names: Sequence[str]) -> Event:
    actor = operator(club)
    plan = PRESETS["club-night"].plan(club)
    plan = replace(plan, name="Sample club night", date=plan.date - timedelta(weeks=weeks_ago))
    event = create_event(club=club, actor=actor, plan=plan)
    here = club.players.filter(name__in=names).values_list("id", flat=True)
    check_in(event=event, actor=actor, here=list(here))
    draw(event=event, actor=actor, random=random)
    return event


def _play_all_of(event: Event, edges: dict[str, float], random: Random) -> None:
    """In bulk, as an import is stored."""
    stage = event.first_stage
    tables = schedule.tables(stage.fixtures.in_full(), entry_names(event))
    scores = []
    for table in tables:
        one, other = (edges.get(side.name, 0) for side in table.sides)
        scores.append(_scores(_spread(random, edge=one - other), stage.rules))
    set_new_games(matches=[table.match for table in tables], scores=scores)
    rewrite_lines(stage.fixtures.all())
    finish_event(event=event, actor=operator(event.club))


def _play_part_of(event: Event, random: Random) -> None:
    fixtures = event.first_stage.fixtures
    disputed, *this_round = fixtures.filter(round=ROUND_IN_PROGRESS)
    for fixture in [*fixtures.filter(round__lt=ROUND_IN_PROGRESS), *this_round[:3]]:
        _report(fixture, side=random.randrange(2), spread=_spread(random))
    _report(disputed, side=0, spread=12)
    _report(disputed, side=1, spread=21)


def _spread(random: Random, edge: float = 0) -> int:
    return max(-70, min(70, round(random.gauss(edge, TYPICAL_SPREAD)))) or 1


def _scores(spread: int, rules: Rules) -> list[int]:
    """The spread is side 0's."""
    return scores_from_spread(winner=0 if spread > 0 else 1, spread=abs(spread), rules=rules)


def _report(fixture: Fixture, *, side: int, spread: int) -> None:
    (player_id,) = fixture.players_by_side[side]
    scores = _scores(spread, fixture.match.rules)
    submit_score(fixture=fixture, number=1, actor=Actor(player_id=player_id), scores=scores)
