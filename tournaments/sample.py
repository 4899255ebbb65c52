"""A sample club to look round in. Its players are made up, and every page says that they are."""

from dataclasses import replace
from datetime import timedelta
from random import Random

from django.db import transaction

from games.models import Match
from games.refusals import Conflict
from scoring.results import scores_from_spread
from tournaments.clubs.actors import Actor, operator
from tournaments.clubs.changes import directing_club
from tournaments.clubs.founding import edit_club, found_club
from tournaments.clubs.models import Club
from tournaments.clubs.roster import add_player
from tournaments.events.drawing import draw
from tournaments.events.entries import check_in
from tournaments.events.finishing import finish_event
from tournaments.events.models import Event, Fixture
from tournaments.events.setup import create_event
from tournaments.events.templates import TEMPLATES
from tournaments.results.scores import submit_score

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


@transaction.atomic
def add_sample_club() -> Event:
    """Last week's night, finished, and tonight's in progress. Gives tonight's."""
    if tonight := Event.objects.filter(club__is_sample=True).first():
        return tonight
    random = Random(121)
    club = Club.objects.filter(is_sample=True).first() or _club_with_roster()
    last_week = _drawn_night(club, random, days_ago=7, player_count=len(PLAYERS) - 1)
    for fixture in last_week.first_stage.fixtures.all():
        _report(fixture, side=0, spread=_spread(random))
    finish_event(event=last_week, actor=operator(club))
    tonight = _drawn_night(club, random, days_ago=0, player_count=PLAYING_TONIGHT)
    _play_part_of(tonight, random)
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
        )
    return Club.objects.get(pk=club.pk)


def _drawn_night(club: Club, random: Random, *, days_ago: int, player_count: int) -> Event:
    actor = operator(club)
    plan = TEMPLATES["club-night"].plan(club)
    plan = replace(plan, name="Sample club night", date=plan.date - timedelta(days=days_ago))
    event = create_event(club=club, actor=actor, plan=plan)
    check_in(event=event, actor=actor, walk_ins=PLAYERS[-player_count:])
    draw(event=event, actor=actor, random=random)
    return event


def _play_part_of(event: Event, random: Random) -> None:
    fixtures = event.first_stage.fixtures
    disputed, *this_round = fixtures.filter(round=ROUND_IN_PROGRESS)
    for fixture in [*fixtures.filter(round__lt=ROUND_IN_PROGRESS), *this_round[:3]]:
        _report(fixture, side=random.randrange(2), spread=_spread(random))
    _report(disputed, side=0, spread=12)
    _report(disputed, side=1, spread=21)


def _spread(random: Random) -> int:
    size = min(70, 1 + round(abs(random.gauss(0, TYPICAL_SPREAD))))
    return random.choice((size, -size))


def _report(fixture: Fixture, *, side: int, spread: int) -> None:
    """One side reports the game. The spread is side 0's."""
    (player_id,) = fixture.players_by_side[side]
    winner = 0 if spread > 0 else 1
    scores = scores_from_spread(winner=winner, spread=abs(spread), rules=fixture.match.rules)
    submit_score(fixture=fixture, number=1, actor=Actor(player_id=player_id), scores=scores)
