"""An event, a season or a league as plain files, which work from a folder or any web host."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.db.models import Q
from django.template.loader import render_to_string

from games.refusals import Conflict
from tournaments.clubs.models import Player
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event, Stage
from tournaments.events.standings.cards import every_card
from tournaments.leagues.book import LeagueBook, read_book
from tournaments.leagues.models import League
from tournaments.publishing import league_pages
from tournaments.publishing.bracket_picture import bracket_sheets
from tournaments.publishing.bulletins import bulletin_of, stage_bulletin
from tournaments.publishing.pages import Links, player_context, season_context
from tournaments.publishing.pictures import picture_of
from tournaments.publishing.subjects import (
    Subject,
    check_may_publish,
)
from tournaments.seasons.models import Quarter, Season
from tournaments.seasons.records import record_of
from tournaments.seasons.tables import SeasonTable, table_of

LINKS = Links("index.html", "quarter-{}.html", "event-{}.html", "player-{}.html")
LEAGUE_LINKS = league_pages.LeagueLinks("team-{}.html", fixture="")
ASSETS = ("base.css", "controls.css", "parts.css", "bracket.css", "season.css", "league.css")
OUR_MARK = b'<meta name="generator" content="Skunkline">'

Makers = dict[str, Callable[[], bytes]]
"""What makes each file, by its name."""


def site_files(subject: Subject) -> Iterator[tuple[str, bytes, float]]:
    """Each file's name and contents, and the share of the work that is then done."""
    check_may_publish(subject)
    if isinstance(subject, Event):
        pages: Makers = {"index.html": partial(_event_page, subject)}
    elif isinstance(subject, League):
        pages = _league_pages(read_book(subject))
    else:
        pages = _season_pages(subject)
    makers = pages | {f"skunkline/{name}": partial(_asset, f"css/{name}") for name in ASSETS}
    makers["skunkline/icon.svg"] = partial(_asset, "icon.svg")
    makers["skunkline/standings.png"] = lambda: picture_of(bulletin_of(subject))
    for done, (name, make) in enumerate(makers.items(), 1):
        yield name, make(), done / len(makers)


def write_site(subject: Subject, folder: Path) -> None:
    """Pages left by an earlier run go, since one may name a player who has since been erased."""
    files = {folder / name: contents for name, contents, _ in site_files(subject)}
    earlier = {page for page in folder.glob("*.html") if OUR_MARK in page.read_bytes()}
    for file in files:
        if file.suffix == ".html" and file.exists() and file not in earlier:
            raise Conflict(f"{file} was not made by Skunkline. Choose another folder.")
    for file, contents in files.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(contents)
    for page in earlier - files.keys():
        page.unlink()


def _season_pages(season: Season) -> Makers:
    table = table_of(season)
    pages: Makers = {LINKS.season: partial(_season_page, season, None)}
    for quarter in season.quarters:
        pages[LINKS.quarter.format(quarter.number)] = partial(_season_page, season, quarter)
    for night in table.nights:
        pages[LINKS.event.format(night.slug)] = partial(_event_page, night, season)
    took_part = Q(entries__event__in=table.nights) | Q(extra_points__season=season)
    for player in season.club.players.filter(took_part).distinct():
        pages[LINKS.player.format(player.id)] = partial(_player_page, player, table)
    return pages


def _season_page(season: Season, quarter: Quarter | None) -> bytes:
    return _page("season", season_context(table_of(season, quarter)))


def _player_page(player: Player, table: SeasonTable) -> bytes:
    record = record_of(player, table.season)
    context = player_context(record, record.cards, [(table, LINKS)])
    return _page("player", {"club": table.season.club, "season": table.season, **context})


def _event_page(event: Event, season: Season | None = None) -> bytes:
    names, reached = entry_names(event), event.stages.filter(number__lte=event.current_stage.number)
    stages = [_stage_shown(stage, names) for stage in reached.reverse()]
    context = {"club": event.club, "event": event, "season": season, "stages": stages}
    return _page("event", context | {"bulletin": stages[0]["bulletin"]})


def _stage_shown(stage: Stage, names: dict[int, str]) -> dict[str, Any]:
    cards = [] if stage.is_bracket else every_card(stage, names, with_leavers=True)
    return {
        "title": stage.title,
        "bulletin": stage_bulletin(stage),
        "sheets": bracket_sheets(stage, names),
        "cards": [card for card in cards if card.rows],
    }


def _league_pages(book: LeagueBook) -> Makers:
    def page(part: str, context_of: Callable[[], dict[str, Any]], **more: object) -> bytes:
        about = {"club": book.league.club, "league": book.league, "book": book, **more}
        return _page("league", {"part": part, "links": LEAGUE_LINKS, **about, **context_of()})

    pages: Makers = {
        "index.html": partial(
            page, "table", partial(league_pages.table_page, book, book.divisions)
        ),
        "cups.html": partial(page, "cups", partial(league_pages.cups_page, book)),
    }
    for division in book.divisions:
        for part, context_of in league_pages.FOR_ONE_DIVISION.items():
            maker = partial(page, part, partial(context_of, book, division), division=division)
            pages[f"{part}-{division.id}.html"] = maker
    for team in book.teams.values():
        maker = partial(page, "team", partial(league_pages.team_page, book, team))
        pages[LEAGUE_LINKS.team.format(team.id)] = maker
    return pages


def _page(name: str, context: dict[str, Any]) -> bytes:
    page = render_to_string(f"published/{name}.html", {"links": LINKS, "assets": ASSETS, **context})
    return "\n".join(filter(None, map(str.strip, page.splitlines()))).encode()


def _asset(name: str) -> bytes:
    return Path(str(finders.find(f"skunkline/{name}"))).read_bytes()
