"""Standings, a season's table or a league's, in the one plain shape that gets passed round."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.formats import date_format

from tournaments.clubs.models import Club
from tournaments.events.models import Event, Stage
from tournaments.events.standings.table import Standing, Standings, standings
from tournaments.leagues.book import TableRow, read_book
from tournaments.leagues.models import Division, League
from tournaments.publishing.league_pages import latest_night, league_story
from tournaments.publishing.subjects import Subject
from tournaments.publishing.write_ups import event_story, season_story
from tournaments.ranking.figures import ON_A_PHONE, in_short
from tournaments.ranking.league_rules import in_halves
from tournaments.seasons.models import Season
from tournaments.seasons.tables import table_of

LISTED_IN_A_WRITE_UP = 10


class Line(NamedTuple):
    place: str
    name: str
    figures: Sequence[object]
    in_short: str
    """The figures as they are written in a sentence."""


@dataclass(frozen=True)
class Bulletin:
    club: Club
    title: str
    subtitle: str
    headings: Sequence[str]
    lines: Sequence[Line]
    story: Sequence[str]
    """Paragraphs, of which the first can stand alone."""
    of_teams: bool = False
    """Every line is wanted, and one with no figures heads a division."""

    @property
    def byline(self) -> str:
        return self.club.name + (" (sample data)" if self.club.is_sample else "")

    @property
    def write_up(self) -> str:
        """Plain text, which keeps its shape in any email or newspaper."""
        leaders = [line for line in self.lines[:LISTED_IN_A_WRITE_UP] if line.place]
        leaders = list(self.lines) if self.of_teams else leaders
        listed = "\n".join(f"{line.place} {line.name} {line.in_short}".strip() for line in leaders)
        parts = [f"{self.byline}: {self.title}", *self.story, listed]
        return "\n\n".join(filter(None, parts))


def bulletin_of(subject: Subject, division: Division | None = None) -> Bulletin:
    if isinstance(subject, League):
        return _league_bulletin(subject, division)
    if isinstance(subject, Event):
        return stage_bulletin(subject.current_stage)
    return _season_bulletin(subject)


def stage_bulletin(stage: Stage) -> Bulletin:
    event, table = stage.event, standings(stage)
    state = "Final standings" if event.is_finished else "Standings so far"
    return Bulletin(
        club=event.club,
        title=event.name,
        subtitle=f"{state} · {date_format(event.date, 'l j F Y')}",
        headings=[figure.label for figure in table.figures[:ON_A_PHONE]],
        lines=[_line(row, table) for row in table.rows],
        story=event_story(table),
    )


def _line(row: Standing, table: Standings) -> Line:
    card, name = row.card, row.name + (" (withdrew)" if row.withdrawn else "")
    figures = [figure.on(card) for figure in table.figures[:ON_A_PHONE]]
    written = "" if table.stage.is_bracket else f"({in_short(card, table.stage.tie_breaks)})"
    return Line(table.place_of(row), name, figures, written)


def _season_bulletin(season: Season) -> Bulletin:
    table = table_of(season)
    latest = f"After {date_format(table.nights[-1].date, 'j F Y')}" if table.nights else ""
    return Bulletin(
        club=season.club,
        title=season.name,
        subtitle=latest or "No results yet",
        headings=["Points", "Nights", "Wins"],
        lines=[
            Line(
                row.place,
                row.name,
                [row.tally.points, row.nights, row.tally.wins],
                f"({row.tally.points})",
            )
            for row in table.rows
        ],
        story=season_story(table),
    )


def _league_bulletin(league: League, only: Division | None) -> Bulletin:
    book, lines = read_book(league), []
    divisions = [only] if only else book.divisions
    for division in divisions:
        lines += [Line("", division.name, [], "")] if divisions[1:] else []
        lines += map(_teams_line, book.table(division))
    nights = [
        night.date for each in divisions if (night := latest_night(book.fixtures_in(each), book))
    ]
    return Bulletin(
        club=league.club,
        title=f"{league.name}: {only.name}" if only else league.name,
        subtitle=f"After {date_format(max(nights), 'j F Y')}" if nights else "No results yet",
        headings=["Points", "Played", "Legs"],
        lines=lines,
        story=league_story(book, divisions),
        of_teams=True,
    )


def _teams_line(row: TableRow) -> Line:
    team, tally = row
    name, points = (
        team.name + (" (withdrew)" if team.has_withdrawn else ""),
        in_halves(tally.points),
    )
    name += f" (−{in_halves(tally.deducted)})" if tally.deducted else ""
    figures = [points, tally.played, tally.legs_for]
    return Line(str(tally.rank), name, figures, f"({points} from {tally.played} played)")
