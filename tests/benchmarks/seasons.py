"""The pages of a club with 200 players and ten 36-night seasons."""

from datetime import date, timedelta
from random import Random
from statistics import median

from django.core.cache import cache
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.benchmarks.reading import fresh_milliseconds
from tests.importing import import_results
from tests.nights import ACC, director_of, found_club
from tournaments.seasons.setup import add_season
from tournaments.sheets.requests import Request

PLAYERS, SEASONS, NIGHTS, GAMES = 200, 10, 36, 9
TURNOUT = 40
"""In the earlier seasons. In the latest, all 200 come every night."""


def night_sheet(random, turnout):
    """Player 0 never misses a night."""
    field = [0, *random.sample(range(1, PLAYERS), turnout - 1)]
    rows = ["Winner,Loser,Loser score"]
    for _ in range(GAMES):
        random.shuffle(field)
        pairs = zip(field[::2], field[1::2], strict=True)
        rows += [f"Sample {one},Sample {other},{random.randrange(60, 121)}" for one, other in pairs]
    return "\n".join(rows)


@transaction.atomic
def play_season(club, random, years_ago):
    actor, first = director_of(club), date(club.today().year - 1 - years_ago, 1, 1)
    for week in range(NIGHTS):
        sheet = night_sheet(random, TURNOUT if years_ago else PLAYERS)
        request = Request(sheet, ACC, "Night", first + timedelta(weeks=week))
        import_results(club=club, actor=actor, request=request)
    last = first.replace(month=12, day=31)
    return add_season(club=club, actor=actor, name=str(first.year), starts_on=first, ends_on=last)


def queries(url):
    cache.clear()
    with CaptureQueriesContext(connection) as made:
        Client().get(url)
    return len(made)


def measure():
    club, random = found_club(), Random(1)
    season = play_season(club, random, years_ago=0)
    pages = {
        "the club's": "/",
        "the season's": f"/seasons/{season.slug}/",
        "a player's": f"/players/{club.players.get(name='Sample 0').id}/",
    }
    with_one_season = {url: queries(url) for url in pages.values()}
    for years_ago in range(1, SEASONS):
        play_season(club, random, years_ago)
    for name, url in pages.items():
        taken, count = median(fresh_milliseconds(url) for _ in range(9)), queries(url)
        yield (
            f"200 players and ten seasons: {name} page",
            f"{taken:.0f} ms; {count} queries, against {with_one_season[url]} with one season",
            "200 ms; the same",
            taken < 200 and count == with_one_season[url],
        )
