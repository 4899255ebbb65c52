"""A league's spreadsheets. Its fixtures can be imported again."""

from collections.abc import Callable

from tournaments.clubs.names import player_labels
from tournaments.leagues.averages import averages
from tournaments.leagues.book import LeagueBook
from tournaments.leagues.models import LeagueFixture
from tournaments.ranking.league_rules import written
from tournaments.sheets.writing import Table, Value

COUNTS = (
    "played",
    "won",
    "drawn",
    "lost",
    "legs_for",
    "legs_against",
    "tables_for",
    "tables_against",
)


def fixtures_sheet(book: LeagueBook) -> Table:
    headings = (
        "date division home home_legs away away_legs tables walkover status home_tables away_tables"
    )
    return Table("Fixtures", headings.split(), [_fixture(each) for each in book.league_fixtures])


def table_sheet(book: LeagueBook) -> Table:
    rows: list[list[Value]] = []
    for team, tally in book.every_row():
        counts = [getattr(tally, name) for name in COUNTS]
        rows.append(
            [team.division.name, tally.rank, team.name, *counts, tally.deducted, tally.points]
        )
    return Table("Table", ["division", "rank", "team", *COUNTS, "deducted", "points"], rows)


def averages_sheet(book: LeagueBook) -> Table:
    found = averages(book, player_labels(book.league.club_id, in_full=True))
    rows: list[list[Value]] = []
    for kind, lines in zip(("player", "pair"), found, strict=True):
        for line in lines:
            who: list[Value] = [kind, line.team.division.name, line.rank, line.name, line.team.name]
            figures = [line.appearances, line.tables, line.legs_won, line.legs_lost]
            rows.append([*who, *figures, line.average])
    headings = "kind division rank name team matches tables legs_won legs_lost average"
    return Table("Averages", headings.split(), rows)


LEAGUE_SHEETS: dict[str, Callable[[LeagueBook], Table]] = {
    "fixtures": fixtures_sheet,
    "table": table_sheet,
    "averages": averages_sheet,
}


def _fixture(fixture: LeagueFixture) -> list[Value]:
    (home, away), score, card = fixture.teams, fixture.score, fixture.result
    home_legs, away_legs = score.legs if score else (None, None)
    # With an en dash, a spreadsheet does not take one table's score for a date.
    tables = " ".join(map(written, card.without_names.tables)) if card else ""
    walkover = fixture.teams[card.walkover].name if card and card.walkover is not None else ""
    match: list[Value] = [home.name, home_legs, away.name, away_legs]
    match += [tables, walkover, fixture.status.value]
    tables_won = score.tables if score and (tables or walkover) else (None, None)
    return [fixture.order[0], home.division.name, *match, *tables_won]
