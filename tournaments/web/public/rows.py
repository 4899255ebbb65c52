"""The rows of the standings and the seats.

One result moves hundreds of players down a place, so a row is kept with its place left blank.
"""

from collections.abc import Sequence

from django.utils.safestring import SafeString

from tournaments.events.models import Event
from tournaments.events.play.schedule import Whereabouts
from tournaments.events.standings.table import Standing, Standings
from tournaments.publishing.kept_rows import filled_in, kept_row

ON_EVERY_SCREEN = ("points", "wins", "spread")


def standings_rows(table: Standings) -> list[SafeString]:
    slug, is_bracket = table.stage.event.slug, table.stage.is_bracket
    line = _name_of_the_line(table)

    def unplaced(row: Standing) -> SafeString:
        return kept_row(
            "public/standings_row.html",
            slug=slug,
            is_bracket=is_bracket,
            name=row.name,
            card=row.card,
            qualifies=row.qualifies,
            withdrawn=row.withdrawn,
            won_plate=row.won_plate,
            still_in=row.still_in and not table.champion,
            ahead_on=_unseen_tie_break(row),
            line_below=line if row is table.last_qualifier else "",
        )

    return [filled_in(unplaced(row), table.place_of(row)) for row in table.rows]


def tv_standings_rows(table: Standings) -> list[SafeString]:
    line = _name_of_the_line(table)

    def unplaced(row: Standing) -> SafeString:
        return kept_row(
            "public/tv_standings_row.html",
            name=row.name,
            card=row.card,
            qualifies=row.qualifies,
            withdrawn=row.withdrawn,
            line_below=line if row is table.last_qualifier else "",
        )

    return [filled_in(unplaced(row), table.place_of(row)) for row in table.rows]


def seating_rows(places: Sequence[Whereabouts], event: Event) -> list[SafeString]:
    shared = {"slug": event.slug, "has_sections": event.current_stage.sections > 1}
    return [kept_row("public/seating_row.html", place=place, **shared) for place in places]


def _name_of_the_line(table: Standings) -> str:
    """Without playoffs, nobody qualifies for anything."""
    top = f"top {table.places}, with a tie" if table.tied_at_line else f"top {table.places}"
    return f"Qualifying line: {top}" if table.places and table.stage.following else f"The {top}"


def _unseen_tie_break(row: Standing) -> str:
    if row.shared or row.ahead_on is None or row.ahead_on.name in ON_EVERY_SCREEN:
        return ""
    return row.ahead_on.label
