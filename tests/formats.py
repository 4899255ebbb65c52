"""Events in each format, taken to the point that a test needs."""

from collections import Counter
from dataclasses import replace

from tests.nights import WINS, Night, names
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.ranking.totals import Totals
from tournaments.results.totals import set_totals


def swiss(club, players, rounds, **stage):
    return Night.drawn(club, players, None, format="swiss", rounds=rounds, **stage)


def round_robin(club, players):
    return Night.drawn(club, players, None, format="round_robin")


def with_playoffs(club, players, cut, games=3):
    night = Night.undrawn(club, players, games, cut=cut)
    night.change(stages=(*EventPlan.of(night.event).stages, StagePlan("knockout", WINS)))
    return night


def in_the_playoffs(club, players, cut):
    """They qualified in the order of their names."""
    night = with_playoffs(club, players, cut)
    type_cards(night, *range(players - 1, -players, -2))
    night.draw()
    return night


def change_stage(night, **changes):
    first, *later = EventPlan.of(night.event).stages
    night.change(stages=(replace(first, **changes), *later))


def type_cards(night, *spreads):
    cards = {
        night.entry(name).id: Totals(4, 2, spread)
        for name, spread in zip(names(len(spreads)), spreads, strict=True)
    }
    set_totals(stage=night.event.first_stage, actor=night.director, cards=cards)


def play_rounds(night, *numbers):
    for fixture in night.stage.fixtures.ready().filter(round__in=numbers):
        night.rule(fixture, [121, 100, 90][: fixture.match.rules.variant.sides])


def games_played(night):
    return {name: row.card.played for name, row in night.rows().items()}


def most_meetings(night):
    return max(
        Counter(frozenset(night.names_at(each)) for each in night.stage.fixtures.all()).values()
    )


def seating(night, *, up_to=1_000, without=None):
    """Each match's id, round, table and players."""
    fixtures = night.stage.fixtures.filter(round__lte=up_to)
    seats = {(each.pk, each.round, each.table, *night.names_at(each)) for each in fixtures}
    return {seat for seat in seats if without not in seat[3:] or without is None}


def opponent_of(night, name, round_number=1):
    fixture = next(each for each in night.fixtures_of(name) if each.round == round_number)
    return next(other for other in night.names_at(fixture) if other != name)
