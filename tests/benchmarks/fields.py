"""Big events to measure on."""

from datetime import date
from random import Random

from django.db import transaction

from games.rulings import set_new_games
from tests.nights import ACC, Night, director_of, found_club
from tournaments.clubs.models import Club, Player
from tournaments.events.entries.entering import check_in
from tournaments.events.setup.editing import create_event
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.events.standings.lines import rewrite_lines


@transaction.atomic
def checked_in(size, **stage):
    number = Club.objects.count()
    club = found_club(f"Club {number}", username=f"director-{number}")
    actor = director_of(club)
    plan = EventPlan(f"Night {number}", date(2026, 1, 13), (StagePlan(rules=ACC, **stage),))
    event = create_event(club=club, actor=actor, plan=plan)
    players = Player.objects.bulk_create(
        Player(club=club, name=f"Sample Player {each}") for each in range(size)
    )
    check_in(event=event, actor=actor, here=[player.id for player in players])
    return Night(event.id, club)


@transaction.atomic
def rotation(size, games, played):
    """With its first rounds played, at random."""
    night, random = checked_in(size, format="rotation", games=games), Random(size)
    night.draw()
    fixtures = night.stage.fixtures.filter(round__lte=played)
    matches = [fixture.match for fixture in fixtures.select_related("match")]
    scores = [random.sample([121, random.randrange(55, 121)], 2) for _ in matches]
    set_new_games(matches=matches, scores=scores)
    rewrite_lines(fixtures)
    return night
