"""An open's final report: everyone's card, place, rating points and prizes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.events.models import Event, Stage
from tournaments.events.names import entry_numbers
from tournaments.events.standings import knocked_out, standings
from tournaments.prizes.book import Book, prize_book
from tournaments.ranking import rating
from tournaments.ranking.cards import Card


@dataclass(frozen=True)
class ReportRow:
    place: int
    name: str
    member_number: str
    card: Card
    qualifying_place: int
    rating_points: int | None
    cents: int


@dataclass(frozen=True)
class Report:
    book: Book
    rows: Sequence[ReportRow]
    has_rating: bool
    warning: str = ""


def final_report(event: Event) -> Report:
    """Those who reached the playoffs come first, by how far they got."""
    book, numbers = prize_book(event), entry_numbers(event)
    won: Counter[int] = Counter()
    for prize in (prize for pool in book.pools for prize in pool.prizes):
        won[prize.entry] += prize.cents
    points, warning = _rating_points(book)
    places = _final_places(book)
    rows = [
        ReportRow(
            place=places[row.card.entry],
            name=row.name,
            member_number=numbers[row.card.entry],
            card=row.card,
            qualifying_place=row.rank,
            rating_points=points[row.card.entry] if points else None,
            cents=won[row.card.entry],
        )
        for row in book.cards.rows
    ]
    return Report(book, sorted(rows, key=lambda row: row.place), bool(points), warning)


def _final_places(book: Book) -> dict[int, int]:
    later = standings(book.playoffs).rows if book.playoffs else []
    places = {row.card.entry: row.rank for row in later}
    rest = [row for row in book.cards.rows if row.card.entry not in places]
    first_position: dict[int, int] = {}
    for position, row in enumerate(rest, len(later) + 1):
        places[row.card.entry] = first_position.setdefault(row.rank, position)
    return places


def _rating_points(book: Book) -> tuple[Counter[int], str]:
    schedule, cards = book.purse.rating, book.cards
    if schedule is None:
        return Counter(), ""
    games = cards.stage.games_each(len(cards.rows)) or max(
        (row.card.played or 0 for row in cards.rows), default=0
    )
    base = schedule["bases"].get(str(games))
    if base is None or not cards.places:
        return Counter(), (
            f"Rating points need a qualifying line, and a base for {games} games in their table."
        )
    points = Counter(
        {
            row.card.entry: rating.for_qualifying(
                rank=row.rank,
                qualifiers=cards.places,
                game_points=row.card.points,
                step=schedule["step"],
                base=base,
            )
            for row in cards.rows
            if row.qualifies
        }
    )
    for entry, number in _rounds_lost_in(book.playoffs).items():
        points[entry] += rating.for_playoffs(round_lost_in=number, step=schedule["playoff_step"])
    return points, ""


def _rounds_lost_in(playoffs: Stage | None) -> dict[int, int]:
    """The schedule covers only a single knockout."""
    if playoffs is None or playoffs.format != Stage.Format.KNOCKOUT:
        return {}
    lost_in = {entry: int(reached) for entry, reached in knocked_out(playoffs).items()}
    if champion := standings(playoffs).champion:
        lost_in[champion.card.entry] = max(lost_in.values(), default=0) + 1
    return lost_in
