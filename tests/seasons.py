"""Seasons to test on."""

from datetime import date

from tests.importing import import_results
from tests.nights import ACC, Night, director_of
from tournaments.seasons.setup import add_season
from tournaments.seasons.tables import table_of
from tournaments.sheets.requests import Request


def season_2026(club, **terms):
    year = {"name": "2026", "starts_on": date(2026, 1, 1), "ends_on": date(2026, 12, 31)}
    return add_season(club=club, actor=director_of(club), **year | terms)


def imported_night(club, day, **cards):
    """Each card is written as "13/6 +74"."""
    rows = [f"{name},{card.replace('/', ',').replace(' ', ',')}" for name, card in cards.items()]
    sheet = "\n".join(["Name,Points,Wins,Spread", *rows])
    request = Request(sheet, ACC, "Club night", date.fromisoformat(day))
    (event,), _ = import_results(club=club, actor=director_of(club), request=request)
    return Night(event.id, club)


def written(season, quarter=None):
    """The table, as "1 Al 30"."""
    rows = table_of(season, quarter and season.quarters[quarter - 1]).rows
    return [f"{row.place} {row.name} {row.tally.points}" for row in rows]
