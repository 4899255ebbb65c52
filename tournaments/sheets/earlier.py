"""Whether the club already has a night that a sheet holds, and how the two differ."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from games.models import Match
from scoring.results import Win
from scoring.rules import Rules
from tournaments.clubs.models import Player
from tournaments.clubs.names import listed
from tournaments.events.models import CardLine, Event, Stage
from tournaments.events.standings.sums import cards_from_lines, typed_cards
from tournaments.ranking.totals import Totals
from tournaments.sheets.people import Person
from tournaments.sheets.reading import CardRow, GameRow, Sheet, Side

Team = frozenset[int | None]
"""Players' ids. None stands for someone new."""


@dataclass(frozen=True)
class Comparison:
    event: Event
    difference: str
    """In words. It is empty if the two are the same."""
    results_shared: float
    """The part of the sheet's cards or games that the event has too."""
    players_shared: float
    """The part of the smaller field that is in both."""


def compare(
    sheet: Sheet, players: Mapping[Person, Player], rules: Rules, event: Event
) -> Comparison:
    stage, teams = event.first_stage, _teams_in(event)
    sides = {side: _team(side, players) for row in sheet.rows for side in row.sides}
    if sheet.cards:
        shared, difference = _compare_cards(sheet.cards, sides, _cards_in(stage, teams))
    else:
        shared, difference = _compare_games(sheet.games, sides, _games_in(stage, teams))
    if not difference and stage.rules.scheme != rules.scheme:
        difference = f"it has {stage.rules.scheme.name} scoring"
    in_both = set(sides.values()) & set(teams.values())
    smaller_field = max(1, min(len(sides), len(teams)))
    return Comparison(event, difference, shared / len(sheet.rows), len(in_both) / smaller_field)


def _team(side: Side, players: Mapping[Person, Player]) -> Team:
    return frozenset(players[person].id for person in side)


def _teams_in(event: Event) -> dict[int, Team]:
    players = defaultdict(list)
    for entry, player in event.entry_players.values_list("entry", "player"):
        players[entry].append(player)
    return {entry: frozenset(ids) for entry, ids in players.items()}


def _cards_in(stage: Stage, teams: Mapping[int, Team]) -> dict[Team, Totals]:
    cards = cards_from_lines(stage.id) | typed_cards(stage.id)
    return {
        teams[entry]: Totals(
            card.points, card.wins, card.spread, card.plus, card.played, card.pegged
        )
        for entry, card in cards.items()
    }


def _compare_cards(
    cards: Iterable[CardRow], sides: Mapping[Side, Team], stored: dict[Team, Totals]
) -> tuple[int, str]:
    shared, differences = 0, []
    for card in cards:
        name, held = " & ".join(each.name for each in card.side), stored.pop(sides[card.side], None)
        if held is None:
            # A card with nothing on it may have no row in the database.
            is_blank = card.totals.played == 0
            differences += [] if is_blank else [f"{name} is only in the sheet"]
        elif str(held := _as_far_as_given(held, card.totals)) != str(card.totals):
            differences.append(f"{name} has {held} on the site and {card.totals} in the sheet")
        elif held != card.totals:
            differences.append(f"{name} has other plus points or games played")
        else:
            shared += 1
    if stored:
        differences.append(f"the sheet lacks {len(stored)} of its cards")
    return shared, listed(differences, most=4) if differences else ""


def _as_far_as_given(held: Totals, given: Totals) -> Totals:
    optional = ("plus", "played", "pegged")
    unknown = {name: None for name in optional if getattr(given, name) is None}
    return replace(held, **unknown)  # type: ignore[arg-type]


def _games_in(stage: Stage, teams: Mapping[int, Team]) -> Counter[Hashable]:
    lines = stage.lines.order_by("fixture_id", "game_number").iterator()
    games = groupby(lines, key=lambda line: (line.fixture_id, line.game_number))
    return Counter(
        frozenset((teams[line.entry_id], _mark_on(line)) for line in its_lines)
        for _, its_lines in games
    )


def _mark_on(line: CardLine) -> Hashable:
    """What one side did, as far as a sheet can say."""
    if line.is_ruled:
        return "ruled", line.spread
    if line.is_awarded or line.pegged is None:
        return line.won, line.skunk
    return line.pegged


def _mark_of(game: GameRow, seat: int) -> Hashable:
    result, side = game.result, seat * len(game.teams) // len(game.sides)
    if isinstance(result, Match.Outcome):
        return side == 0 and result != Match.Outcome.DOUBLE_FORFEIT, 0
    if game.ruled:
        return "ruled", game.ruled[side]
    return (side == result.side, result.skunk) if isinstance(result, Win) else result[side]


def _compare_games(
    games: Iterable[GameRow], sides: Mapping[Side, Team], stored: Counter[Hashable]
) -> tuple[int, str]:
    shared, rows = 0, []
    for game in games:
        marks = frozenset((sides[side], _mark_of(game, at)) for at, side in enumerate(game.sides))
        if stored[marks]:
            stored[marks] -= 1
            shared += 1
        elif game.result != Match.Outcome.BYE:
            # A bye has no line until someone else in its round has played.
            rows.append(str(game.row))
    differences = [f"the site lacks the game in row {listed(rows)}"] if rows else []
    if missing := stored.total():
        differences.append(f"the sheet lacks {missing} of its games")
    return shared, ", and ".join(differences)
