"""A sheet of games or of card totals, read into plain values. Nothing here needs a database."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

from games.refusals import Invalid
from scoring.errors import IllegalError
from scoring.results import final_scores, judge_game, scores_from_spread
from scoring.rules import Rules
from tournaments.clubs.models import MEMBER_NUMBER_LENGTH, NAME_LENGTH
from tournaments.clubs.names import match_key
from tournaments.ranking.totals import Totals, why_not_a_card
from tournaments.sheets import grid
from tournaments.sheets.cells import CellError, card_figures, spoken_name, whole_number
from tournaments.sheets.columns import card_columns, game_columns, plain_heading

HEADINGS_WITHIN = 50
"""How many rows of titles and notes may stand above the headings."""
MOST_ROUNDS = 100_000
SUMMARY_LABELS = {"total", "totals", "grand total", "subtotal", "sum", "average"}
NO_HEADINGS = (
    "No row of headings was found. A sheet of cards needs Name, Game points, Wins and Spread. "
    "A sheet of games needs Winner, Loser and Loser score, "
    "or Player 1, Score 1, Player 2 and Score 2."
)

Cells = Mapping[str, str]


@dataclass(frozen=True)
class Person:
    name: str
    member_number: str = ""


@dataclass(frozen=True)
class CardRow:
    row: int
    person: Person
    totals: Totals


@dataclass(frozen=True)
class GameRow:
    row: int
    people: tuple[Person, Person]
    scores: tuple[int, ...]
    round: int | None


@dataclass
class Sheet:
    """Holds cards or games, never both."""

    cards: list[CardRow] = field(default_factory=list)
    games: list[GameRow] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    @property
    def people(self) -> list[Person]:
        in_games = (person for game in self.games for person in game.people)
        return [*(card.person for card in self.cards), *in_games]


def read_sheet(text: str, rules: Rules) -> Sheet:
    if not text.strip():
        raise Invalid("That file is empty.")
    for separator in grid.SEPARATORS:
        rows = grid.rows(text, separator)
        for headings in islice(rows, HEADINGS_WITHIN):
            if columns := game_columns(headings.cells) or card_columns(headings.cells):
                return _read_rows(rows, headings, columns, rules)
    raise Invalid(NO_HEADINGS)


def _read_rows(
    rows: Iterator[grid.Row], headings: grid.Row, columns: Mapping[str, int], rules: Rules
) -> Sheet:
    sheet = Sheet()
    for row in rows:
        padded = row.cells + [""] * len(headings.cells)
        cells = {name: padded[index] for name, index in columns.items()}
        if row.cells == headings.cells or _is_summary(row) or not any(cells.values()):
            continue
        try:
            _read_row(sheet, row, cells, rules)
        except (CellError, IllegalError) as error:
            sheet.faults.append(f"Row {row.number}: {str(error).rstrip('.')}.")
    if not (sheet.cards or sheet.games or sheet.faults):
        raise Invalid("That sheet has headings but no results under them.")
    return sheet


def _read_row(sheet: Sheet, row: grid.Row, cells: Cells, rules: Rules) -> None:
    filled = [cell for cell in row.cells if cell]
    if len(filled) == 1:
        sheet.skipped.append(f"Row {row.number} was left out: it holds only “{filled[0][:80]}”.")
    elif "winner" in cells or "one" in cells:
        sheet.games.append(_game(row.number, cells, rules))
    else:
        sheet.cards.append(_card(row.number, cells))


def _is_summary(row: grid.Row) -> bool:
    return plain_heading(next((cell for cell in row.cells if cell), "")) in SUMMARY_LABELS


def _card(row: int, cells: Cells) -> CardRow:
    name = cells.get("name") or f"{cells.get('first_name', '')} {cells.get('last_name', '')}"
    person = _person(name, cells.get("member_number", ""))
    if "points" in cells and "wins" in cells:
        points, wins, spread = _number(cells, "points"), _number(cells, "wins"), None
    else:
        points, wins, spread = card_figures(cells["card"])
    plus, minus = _optional_number(cells, "plus"), _optional_number(cells, "minus")
    if spread is None and plus is not None and minus is not None and not cells.get("spread"):
        spread = plus - abs(minus)
    if spread is None:
        spread = _number(cells, "spread")
    totals = Totals(points, wins, spread, plus, _optional_number(cells, "played"))
    if fault := why_not_a_card(totals):
        raise CellError(fault)
    return CardRow(row, person, totals)


def _game(row: int, cells: Cells, rules: Rules) -> GameRow:
    sides = ("winner", "loser") if "winner" in cells else ("one", "other")
    one, other = (_person(cells[side]) for side in sides)
    if match_key(one.name) == match_key(other.name):
        raise CellError(f"{one.name} is on both sides, and nobody plays themselves")
    result = judge_game(_scores(cells, sides, rules), rules)
    if "winner" in cells and result.winner != 0:
        raise CellError(f"{one.name} is named as the winner, but the scores say {other.name} won")
    round_number = _optional_number(cells, "round")
    if round_number is not None and not 1 <= round_number <= MOST_ROUNDS:
        raise CellError(f"{round_number} is not a round's number")
    return GameRow(row, (one, other), result.scores or (), round_number)


def _scores(cells: Cells, sides: tuple[str, str], rules: Rules) -> list[int]:
    if "winner" not in cells or (cells.get("winner_score") and cells.get("loser_score")):
        return [_number(cells, f"{side}_score") for side in sides]
    if cells.get("spread") and not cells.get("loser_score"):
        return scores_from_spread(winner=0, spread=_number(cells, "spread"), rules=rules)
    return final_scores(winner=0, trailing_score=_number(cells, "loser_score"), rules=rules)


def _person(written: str, member_number: str = "") -> Person:
    name = spoken_name(written.strip())
    if not name:
        raise CellError("a name is missing")
    if len(name) > NAME_LENGTH:
        raise CellError(f"a name is over {NAME_LENGTH} characters long")
    if len(member_number) > MEMBER_NUMBER_LENGTH:
        raise CellError(f"the member number is over {MEMBER_NUMBER_LENGTH} characters long")
    return Person(name, member_number.removeprefix("'"))


def _number(cells: Cells, name: str) -> int:
    number = _optional_number(cells, name)
    if number is None:
        raise CellError(f"there is no figure for the {name.replace('_', ' ')}")
    return number


def _optional_number(cells: Cells, name: str) -> int | None:
    return whole_number(cells[name]) if cells.get(name) else None
