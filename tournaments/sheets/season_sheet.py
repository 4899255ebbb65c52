"""A season as a statistician's spreadsheet: a row for each member, and a column for each night."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from tournaments.clubs.names import player_labels
from tournaments.events.models import Event
from tournaments.prizes.models import in_units
from tournaments.prizes.payouts import money_won
from tournaments.seasons.lifetime import everyones_lifetime_points
from tournaments.seasons.tables import SeasonTable
from tournaments.sheets.writing import Table, Value

SUMS = ("elsewhere", "points", "nights", "wins", "spread", "win_rate", "skunks", "money_won")


def season_sheet(table: SeasonTable) -> Table:
    """A night holds the season points that it earned, and is blank for one who was not there."""
    club = table.season.club
    names, numbers = (
        player_labels(club.id, in_full=True),
        dict(club.players.values_list("id", "member_number")),
    )
    won, lifetime = money_won(table.nights), everyones_lifetime_points(club)
    rows: list[list[Value]] = []
    for row in table.rows:
        tally = row.tally
        win_rate = None if tally.win_rate is None else Decimal(str(tally.win_rate))
        rows.append(
            [
                *(tally.rank, names[tally.player], numbers[tally.player]),
                *(tally.elsewhere, tally.points, row.nights, tally.wins, tally.spread),
                *(win_rate, tally.skunks, in_units(won[tally.player])),
                lifetime[tally.player],
                *(tally.earnings.get(position) for position in range(len(table.nights))),
            ]
        )
    headings = ["rank", "name", "member_number", *SUMS, "lifetime_points", *_dates(table.nights)]
    return Table("Season", headings, rows)


def _dates(nights: Sequence[Event]) -> list[str]:
    on_that_day = Counter(night.date for night in nights)
    return [
        f"{night.date} {night.name}" if on_that_day[night.date] > 1 else str(night.date)
        for night in nights
    ]
