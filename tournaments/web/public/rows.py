"""The rows of the standings and the seats.

One result moves hundreds of players down a place, so a row is kept with its place left blank.
"""

from collections.abc import Sequence
from functools import lru_cache

from django.template.defaultfilters import pluralize
from django.utils.safestring import SafeString

from tournaments.events.models import Stage
from tournaments.events.play.schedule import Whereabouts
from tournaments.events.standings.table import Standing, Standings
from tournaments.publishing.kept_rows import MOST_ROWS_KEPT, filled_in, kept_row
from tournaments.ranking.cards import Card, signed
from tournaments.ranking.figures import ON_A_PHONE, Figure

AS_A_CARD_IS_WRITTEN = {"points", "wins", "spread"}


def standings_rows(table: Standings) -> list[SafeString]:
    slug, figures = table.stage.event.slug, table.figures
    line = _name_of_the_line(table)

    def unplaced(row: Standing) -> SafeString:
        return kept_row(
            "public/standings_row.html",
            slug=slug,
            name=row.name,
            entry=row.card.entry,
            figures=_written(row.card, figures),
            remark=_remark(row, table),
            qualifies=row.qualifies,
            withdrawn=row.withdrawn,
            won_plate=row.won_plate,
            still_in=row.still_in and not table.champion,
            ahead_on=_unseen_tie_break(row, figures[:ON_A_PHONE]),
            line_below=line if row is table.last_qualifier else "",
        )

    return [filled_in(unplaced(row), table.place_of(row)) for row in table.rows]


def tv_standings_rows(table: Standings) -> list[SafeString]:
    line = _name_of_the_line(table)

    def unplaced(row: Standing) -> SafeString:
        return kept_row(
            "public/tv_standings_row.html",
            name=row.name,
            is_ranked=row.is_ranked,
            figures=_on_the_tv(row.card, table.figures),
            qualifies=row.qualifies,
            withdrawn=row.withdrawn,
            line_below=line if row is table.last_qualifier else "",
        )

    return [filled_in(unplaced(row), table.place_of(row)) for row in table.rows]


def seating_rows(places: Sequence[Whereabouts], stage: Stage) -> list[SafeString]:
    shared = {
        "slug": stage.event.slug,
        "has_sections": stage.sections > 1,
        "has_seats": stage.played_as.numbers_its_seats,
    }
    return [kept_row("public/seating_row.html", place=place, **shared) for place in places]


def _name_of_the_line(table: Standings) -> str:
    """Without playoffs, nobody qualifies for anything."""
    top = f"top {table.places}, with a tie" if table.tied_at_line else f"top {table.places}"
    return f"Qualifying line: {top}" if table.places and table.stage.following else f"The {top}"


@lru_cache(MOST_ROWS_KEPT)
def _written(card: Card, figures: Sequence[Figure]) -> tuple[str, ...]:
    return tuple(figure.on(card) for figure in figures)


def tv_figures_in_words(table: Standings) -> str:
    if _is_written_as_usual(table.figures):
        return "points/wins, spread"
    return ", ".join(figure.label.lower() for figure in _two_for_the_tv(table.figures))


def _on_the_tv(card: Card, figures: Sequence[Figure]) -> tuple[str, ...]:
    if _is_written_as_usual(figures):
        return f"{card.points}/{card.wins}", signed(card.spread)
    return _written(card, _two_for_the_tv(figures))


def _two_for_the_tv(figures: Sequence[Figure]) -> tuple[Figure, ...]:
    """A win rate means little without the number of games."""
    return (figures[0], figures[2]) if figures[0].name == "win_rate" else tuple(figures[:2])


def _is_written_as_usual(figures: Sequence[Figure]) -> bool:
    return {figure.name for figure in figures[:2]} <= AS_A_CARD_IS_WRITTEN


def _remark(row: Standing, table: Standings) -> str:
    if row.section:
        return f"section {row.section}" + (", qualifies" if row.qualifies else "")
    if row.games_to_come and not (row.withdrawn or table.stage.event.is_finished):
        return f"needs {row.games_to_come} more game{pluralize(row.games_to_come)}"
    return "" if row.is_ranked or not row.card.played else "too few games"


def _unseen_tie_break(row: Standing, seen: Sequence[Figure]) -> str:
    if row.shared or row.ahead_on is None or row.ahead_on.name in [each.name for each in seen]:
        return ""
    return row.ahead_on.label
