"""Four divisions of twelve, with every venue shared by two teams and every card in, with names."""

from random import Random
from statistics import median
from time import perf_counter

from django.db import transaction

from tests.benchmarks.reading import fresh_milliseconds
from tests.benchmarks.seasons import queries
from tests.leagues import Pubs, card
from tests.nights import found_club
from tournaments.leagues.clashes import clashes
from tournaments.leagues.squads import squads_of
from tournaments.leagues.storing_cards import store

DIVISIONS, TEAMS, SQUAD = 4, 12, 8
PAGES = ("league", "league-fixtures", "league-grid", "league-averages", "league-cups")


@transaction.atomic
def add_teams(pubs, random):
    venues = random.sample(range(DIVISIONS * TEAMS), DIVISIONS * TEAMS)
    for number, venue in enumerate(venues):
        squad = [f"Sample Player {number}-{each}" for each in range(SQUAD)]
        division = f"Division {number // TEAMS + 1}"
        pubs.add(f"Team {number}", venue=f"Pub {venue // 2}", division=division, squad=squad)


@transaction.atomic
def play(pubs, fixtures, random):
    squads = squads_of(pubs.league)
    for fixture in fixtures:
        home, away = (random.sample(sorted(squads[team.id]), 6) for team in fixture.teams)
        store(
            fixture,
            card([random.choice(each.scores) for each in pubs.league.rules.card], home, away),
        )


def measure():
    pubs, random = Pubs.undrawn(found_club(), teams=0), Random(1)
    add_teams(pubs, random)
    started = perf_counter()
    pubs.draw()
    taken, unmet = perf_counter() - started, len(clashes(pubs.book))
    yield (
        "Four divisions of 12: the fixture list",
        f"{taken:.2f} s; {unmet} wishes unmet",
        "5 s",
        taken < 5,
    )

    pubs.draw_cup()
    urls = [
        *map(pubs.url, PAGES),
        pubs.url("league-team", pubs.team("Team 0").id),
        pubs.link("Team 0"),
    ]
    fixtures = pubs.book.league_fixtures
    play(pubs, fixtures[:24], random)
    after_a_week = list(map(queries, urls))
    play(pubs, fixtures[24:], random)
    counts = list(map(queries, urls))
    times = [median(fresh_milliseconds(url) for _ in range(9)) for url in urls]
    yield (
        "Their seven pages, with all 528 cards in",
        f"{min(times):.0f} to {max(times):.0f} ms; {min(counts)} to {max(counts)} queries, "
        f"{'as' if counts == after_a_week else 'not as'} after one week",
        "200 ms; the same",
        max(times) < 200 and counts == after_a_week,
    )
