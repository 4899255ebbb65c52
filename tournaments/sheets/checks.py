"""What can be wrong with one night's rows, once it is known who is who."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from scoring.results import Win
from scoring.rules import Rules
from tournaments.clubs.models import Player
from tournaments.events.entries.entering import MOST_ENTRIES
from tournaments.ranking.totals import why_impossible
from tournaments.sheets.people import Person
from tournaments.sheets.reading import CardRow, GameRow, Sheet

Players = Mapping[Person, Player]


def faults_in(sheet: Sheet, players: Players) -> Iterator[str]:
    yield from _repeated_cards(sheet, players)
    for game in sheet.games:
        seated = [id(players[person]) for side in game.sides for person in side]
        if len(set(seated)) < len(seated):
            yield f"Row {game.row}: one player is on both sides."
    if len({id(players[person]) for person in sheet.people}) > MOST_ENTRIES:
        yield f"An event holds at most {MOST_ENTRIES:,} players."


def _repeated_cards(sheet: Sheet, players: Players) -> Iterator[str]:
    first_cards: dict[int, CardRow] = {}
    for card in sheet.cards:
        for person in card.side:
            first = first_cards.setdefault(id(players[person]), card)
            if first is not card:
                advice = "Remove one, or give each their own member number."
                if card.date_text != first.date_text:
                    advice = "If they are different nights, give each its own date and event."
                yield f"Rows {first.row} and {card.row} are both {person.name}. {advice}"


def repeated_games(games: Sequence[GameRow]) -> Iterator[str]:
    """Not where only winners are given, since a rematch then looks the same."""
    first_rows: dict[GameRow, int] = {}
    for game in (each for each in games if not isinstance(each.result, Win)):
        first_row = first_rows.get(game.mirrored) or first_rows.setdefault(
            replace(game, row=0), game.row
        )
        if first_row != game.row:
            yield f"Rows {first_row} and {game.row} are the same game and score. Both will count."


def impossible_cards(sheet: Sheet, rules: Rules) -> Iterator[str]:
    for card in sheet.cards:
        if fault := why_impossible(card.totals, rules):
            yield (
                f"Row {card.row}: {card.side[0].name}'s card, {card.totals}, is impossible "
                f"under {rules.scheme.name} scoring: {fault}."
            )
