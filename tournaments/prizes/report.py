"""An open's final report: everyone's card, place, rating points, season points and prizes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.events.entries.names import entry_names, entry_numbers
from tournaments.events.models import Event, Finish
from tournaments.events.standings.final_places import (
    final_places_from,
    games_on_a_card,
    rating_base,
)
from tournaments.events.standings.table import standings
from tournaments.prizes.book import Book, prize_book
from tournaments.prizes.payouts import wins_by_entry
from tournaments.ranking.cards import Card
from tournaments.seasons.models import Season
from tournaments.seasons.nights import points_on_the_night
from tournaments.seasons.tables import season_of


@dataclass(frozen=True)
class ReportRow:
    place: int
    printed_place: str
    name: str
    member_number: str
    card: Card
    qualifying_place: int
    rating_points: int | None
    cents: int
    """From pools and awards."""
    season_points: int | None
    visiting_from: str


@dataclass(frozen=True)
class Report:
    book: Book
    rows: Sequence[ReportRow]
    has_rating: bool
    season: Season | None
    warning: str = ""


def final_report(event: Event) -> Report:
    """Those who reached the playoffs come first, by how far they got."""
    book, names, numbers = prize_book(event), entry_names(event, in_full=True), entry_numbers(event)
    won: Counter[int] = Counter()
    for entry, win in wins_by_entry(book):
        won[entry] += win.cents
    has_rating = bool(event.rating) and rating_base(book.cards) is not None
    finishes = final_places_from(book.cards)
    printed, season = _as_printed(finishes, book), season_of(event)
    earned = points_on_the_night(season, event, finishes) if season else {}
    home_clubs = dict(
        event.entry_players.exclude(player__visiting_from="").values_list(
            "entry", "player__visiting_from"
        )
    )
    rows = [
        ReportRow(
            place=finish.place,
            printed_place=printed[finish.entry_id],
            name=names[finish.entry_id],
            member_number=numbers[finish.entry_id],
            card=row.card,
            qualifying_place=row.rank,
            rating_points=finish.rating_points if has_rating else None,
            cents=won[finish.entry_id],
            season_points=earned.get(finish.entry_id),
            visiting_from=home_clubs.get(finish.entry_id, ""),
        )
        for row, finish in zip(book.cards.rows, finishes, strict=True)
    ]
    warning = _why_unrated(book) if event.rating and not has_rating else ""
    return Report(book, sorted(rows, key=lambda row: row.place), has_rating, season, warning)


def _as_printed(finishes: Sequence[Finish], book: Book) -> dict[int, str]:
    sharing = Counter(finish.place for finish in finishes)
    printed = {each.entry_id: f"{each.place}{'=' * (sharing[each.place] > 1)}" for each in finishes}
    playoffs = standings(book.playoffs) if book.playoffs else None
    still_in = [row for row in playoffs.rows if not playoffs.place_of(row)] if playoffs else []
    printed |= {row.card.entry: "unranked" for row in book.cards.rows if not row.is_ranked}
    return printed | {row.card.entry: "still in" for row in still_in}


def _why_unrated(book: Book) -> str:
    games = games_on_a_card(book.cards)
    return f"Rating points need a qualifying line, and a base for {games} games in their table."
