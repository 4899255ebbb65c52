"""A sheet of games or of card totals, read into plain values. Nothing here needs a database."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from games.models import Match
from scoring.errors import IllegalError
from scoring.results import (
    Result,
    Win,
    final_scores,
    judge,
    scores_from_spread,
    stopped_if_unfinished,
)
from scoring.rules import Rules
from scoring.variants import STANDARD, THREE_HANDED
from tournaments.clubs.names import match_key
from tournaments.ranking.totals import Totals, why_not_a_card, why_not_a_ruling
from tournaments.sheets.cells import CellError, card_figures, whole_number, yes_or_no
from tournaments.sheets.columns import holds_games
from tournaments.sheets.grid import Row
from tournaments.sheets.layout import RESULTS, Cells, Choices, Layout, Source, find_layout
from tournaments.sheets.people import Person, name_in, side, side_in

MOST_ROUNDS = 100_000
UNPLAYED = {
    "forfeit": Match.Outcome.FORFEIT,
    "double forfeit": Match.Outcome.DOUBLE_FORFEIT,
    "bye": Match.Outcome.BYE,
}
WON_WITHOUT_PEGS = ("win", "skunk", "double skunk")
STOPPED_AT_TIME = "stopped at time"
BOTH = "both players"

NEEDS_SCORES = (
    "That sheet gives winners and losers, but no scores to tell a skunk by. Add a Loser score "
    "column, or choose the scoring in which only wins count."
)
CARD_FIGURES = ("points", "wins", "spread", "plus", "minus", "played", "card")

Side = tuple[Person, ...]


@dataclass(frozen=True, slots=True)
class CardRow:
    row: int
    side: Side
    totals: Totals
    date_text: str
    is_guest: bool = False

    @property
    def sides(self) -> tuple[Side, ...]:
        return (self.side,)

    @property
    def teams(self) -> tuple[Side, ...]:
        return self.sides


@dataclass(frozen=True, slots=True)
class GameRow:
    row: int
    sides: tuple[Side, ...]
    """Each is an entry. Four are two pairs who were partners for this game alone."""
    result: tuple[int, ...] | Win | Match.Outcome
    round: int | None
    date_text: str
    extra_for: tuple[int, ...] = ()
    """The sides on whose cards it does not count."""
    ruled: tuple[int, ...] = ()
    """Each side's spread, where a ruling set them separately."""

    @property
    def mirrored(self) -> "GameRow":
        """The same game as the other side would write it, without its row."""
        result = self.result[::-1] if type(self.result) is tuple else self.result
        return replace(self, row=0, sides=self.sides[::-1], result=result)

    @property
    def teams(self) -> tuple[Side, ...]:
        """One for each score."""
        if len(self.sides) < 4:
            return self.sides
        return self.sides[0] + self.sides[1], self.sides[2] + self.sides[3]

    @property
    def result_in_words(self) -> str:
        if isinstance(self.result, Match.Outcome):
            return self.result.label
        if isinstance(self.result, Win):
            return WON_WITHOUT_PEGS[self.result.skunk].capitalize()
        return "–".join(map(str, self.result))


@dataclass
class Sheet:
    """Holds cards or games, never both."""

    layout: Layout
    cards: list[CardRow] = field(default_factory=list)
    games: list[GameRow] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)
    """Those whose row has a name and no card."""

    @property
    def rows(self) -> Sequence[CardRow | GameRow]:
        return self.cards or self.games

    @property
    def has_only_winners(self) -> bool:
        """For some of its games at least, so that spread cannot rank."""
        return any(isinstance(game.result, Win) for game in self.games)

    @property
    def ranks_by_pegged(self) -> bool:
        """A social's does: it has partners, or its cards give or follow nothing else."""
        if self.games:
            return any(game.teams != game.sides for game in self.games)
        cards = [row.totals.card() for row in self.cards]
        pegged, points = [card.pegged or 0 for card in cards], [card.points for card in cards]
        follow_it = all(pegged) and _is_descending(pegged) and not _is_descending(points)
        return follow_it or any(card.has_only_pegged for card in cards)

    @property
    def people(self) -> list[Person]:
        return [person for row in self.rows for each in row.sides for person in each]


def read_sheet(
    source: Source, rules: Rules, choices: Choices | None = None, *, by_date: bool = False
) -> Sheet:
    layout = find_layout(source, RESULTS, choices or Choices(), by_date=by_date)
    if layout.fault:
        return Sheet(layout, faults=[layout.fault])
    if _lacks_scores(layout.found) and not _counts_only_wins(rules):
        return Sheet(layout, faults=[NEEDS_SCORES])
    sheet, unread, date_text = Sheet(layout), set[int](), ""
    for row, cells in layout.records(unread):
        # A row without a date has the one above it, as where cells were merged.
        date_text = cells.get("date") or date_text
        if [cell for cell in row.cells if cell] == [date_text]:
            continue
        try:
            _read_row(sheet, row, {**cells, "date": date_text}, rules)
        except (CellError, IllegalError) as error:
            sheet.faults.append(f"Row {row.number}: {str(error).rstrip('.')}.")
    sheet.remarks[:0] = layout.remarks(unread)
    _drop_mirrored_games(sheet)
    if not (sheet.rows or sheet.faults):
        sheet.faults.append("That sheet has headings but no results under them.")
    return sheet


def _is_descending(figures: list[int]) -> bool:
    return figures == sorted(figures, reverse=True)


def _lacks_scores(fields: Collection[str]) -> bool:
    return "winner" in fields and {"loser_score", "spread", "outcome"}.isdisjoint(fields)


def _counts_only_wins(rules: Rules) -> bool:
    return rules.scheme.win == rules.scheme.skunk == rules.scheme.double_skunk


def _drop_mirrored_games(sheet: Sheet) -> None:
    """Some sheets have a row for each player, and so every game twice, once from each side."""
    seen = Counter(replace(game, row=0) for game in sheet.games)
    is_by_player = seen and "one" in sheet.layout.found
    if not is_by_player or any(count != seen[game.mirrored] for game, count in seen.items()):
        return
    sheet.games = [game for game in sheet.games if game.sides[0][0].key < game.sides[-1][0].key]
    sheet.remarks.append("Every game is listed once for each player. Each is counted once.")


def _read_row(sheet: Sheet, row: Row, cells: Cells, rules: Rules) -> None:
    filled = [cell for cell in row.cells if cell]
    if len(filled) == 1:
        sheet.remarks.append(f"Row {row.number} was left out: it holds only “{filled[0][:80]}”.")
    elif holds_games(cells):
        sheet.games.append(_game(row.number, cells, rules))
    elif _has_no_card(cells):
        sheet.absent.append(f"{name_in(cells) or 'No name'} (row {row.number})")
    else:
        who = side_in(cells, rules.variant.players_per_side)
        is_guest = bool(cells.get("guest")) and yes_or_no(cells["guest"])
        card = CardRow(row.number, who, _totals(cells), cells.get("date", ""), is_guest)
        sheet.cards.append(card)


def _has_no_card(cells: Cells) -> bool:
    """Blank, or marked "absent" or the like. A formula may still have put a 0 for the spread."""
    digits = {name: re.findall("[0-9]", cells.get(name, "")) for name in CARD_FIGURES}
    has_figures = digits["points"] or digits["wins"] or digits["card"]
    has_figures = has_figures or re.findall("[1-9]", cells.get("pegged", ""))
    return not has_figures and all(set(found) <= {"0"} for found in digits.values())


def _totals(cells: Cells) -> Totals:
    pegged = _optional_number(cells, "pegged")
    has_a_card = cells.get("card") or (cells.get("points") and "wins" in cells)
    totals = Totals.of_pegs(pegged) if pegged is not None and not has_a_card else _card(cells)
    totals = replace(totals, pegged=pegged)
    if fault := why_not_a_card(totals):
        raise CellError(fault)
    return totals


def _card(cells: Cells) -> Totals:
    if "points" in cells and "wins" in cells:
        points, wins, spread = _number(cells, "points"), _number(cells, "wins"), None
    else:
        points, wins, spread = card_figures(cells.get("card", ""))
    plus, minus = _optional_number(cells, "plus"), _optional_number(cells, "minus")
    if spread is None and not cells.get("spread") and {"plus", "minus"} <= cells.keys():
        # Those who write only the net figure leave the other column blank.
        spread = None if plus is None and minus is None else (plus or 0) - abs(minus or 0)
        plus = None if minus is None else plus
    if spread is None:
        spread = _number(cells, "spread")

    return Totals(points, wins, spread, plus, _optional_number(cells, "played"))


def _game(row: int, cells: Cells, rules: Rules) -> GameRow:
    outcome = cells.get("outcome", "").casefold()
    columns = ["winner", "loser"] if "winner" in cells else ["one", "other"]
    columns = columns[:1] if outcome == "bye" else columns + ["third"] * bool(cells.get("third"))
    players = rules.variant.players_per_side
    seated = _with_partners(cells, columns) if rules.variant == STANDARD else columns
    sides = tuple(side(cells[name], cells.get(f"{name}_number", ""), players) for name in seated)
    keys = [person.key for each in sides for person in each]
    if len(set(keys)) < len(keys):
        raise CellError(f"{sides[0][0].name} is on both sides, and nobody plays themselves")

    round_number = _optional_number(cells, "round")
    if round_number is not None and not 1 <= round_number <= MOST_ROUNDS:
        raise CellError(f"{round_number} is not a round's number")
    result = UNPLAYED.get(outcome) or _result(cells, columns, rules)
    extra_for, ruled = _extra_for(cells, columns), _ruled(cells, rules)
    return GameRow(row, sides, result, round_number, cells.get("date", ""), extra_for, ruled)


def _with_partners(cells: Cells, columns: Sequence[str]) -> Sequence[str]:
    partners = [bool(cells.get(f"{name}_partner")) for name in columns]
    if not any(partners):
        return columns
    if partners != [True, True]:
        raise CellError("a game with partners has two sides, and each needs one")
    return ["winner", "winner_partner", "loser", "loser_partner"]


def _result(cells: Cells, columns: Sequence[str], rules: Rules) -> tuple[int, ...] | Win:
    if len(columns) < rules.variant.sides:
        rules = replace(rules, variant=STANDARD)
    elif len(columns) == 3 and rules.variant == STANDARD:
        rules = replace(rules, variant=THREE_HANDED)
    outcome = cells.get("outcome", "").casefold()
    if outcome in WON_WITHOUT_PEGS and "winner" in cells and not cells.get("loser_score"):
        win = Win(0, WON_WITHOUT_PEGS.index(outcome))
        judge(win, rules)
        return win
    has_scores = any(cells.get(name) for name in ("winner_score", "loser_score", "spread"))
    if "winner" in cells and not has_scores and _counts_only_wins(rules):
        judge(Win(0), rules)
        return Win(0)
    scores = _scores(cells, columns, rules)
    may_be_stopped = outcome.startswith((STOPPED_AT_TIME, "ruling"))
    result = judge(stopped_if_unfinished(scores, rules) if may_be_stopped else scores, rules)
    if "winner" in cells and result.winner != 0:
        other = cells[columns[result.winner]]
        raise CellError(f"{cells['winner']} is named as the winner, but the scores say {other} won")
    if cells.get("spread") and abs(_number(cells, "spread")) not in _margins(
        cells, columns, result
    ):
        raise CellError(f"a spread of {cells['spread']} does not fit the scores")
    return result.scores or ()


def _margins(cells: Cells, columns: Sequence[str], result: Result) -> set[int]:
    """The true spread, and the one that a winner who is written past the target would give."""
    written = [_optional_number(cells, f"{name}_score") or 0 for name in columns]
    return {result.spreads[result.winner], max(written) - min(written)}


def _scores(cells: Cells, columns: Sequence[str], rules: Rules) -> list[int]:
    if "winner" not in cells or (cells.get("winner_score") and cells.get("loser_score")):
        return [_number(cells, f"{name}_score") for name in columns]
    if cells.get("spread") and not cells.get("loser_score"):
        return scores_from_spread(winner=0, spread=_number(cells, "spread"), rules=rules)
    return final_scores(winner=0, trailing_score=_number(cells, "loser_score"), rules=rules)


def _extra_for(cells: Cells, columns: Sequence[str]) -> tuple[int, ...]:
    names, extra = [match_key(cells[name]) for name in columns], cells.get("extra")
    if extra == BOTH:
        return 0, 1
    if extra and match_key(extra) not in names:
        raise CellError(f"it is an extra game for {extra}, who is not in it")
    return (names.index(match_key(extra)),) if extra else ()


def _ruled(cells: Cells, rules: Rules) -> tuple[int, ...]:
    if not (cells.get("winner_spread") or cells.get("loser_spread")):
        return ()
    spreads = (_number(cells, "winner_spread"), _number(cells, "loser_spread"))
    if fault := why_not_a_ruling(spreads, rules):
        raise CellError(fault)
    return spreads


def _number(cells: Cells, name: str) -> int:
    number = _optional_number(cells, name)
    if number is None:
        raise CellError(f"there is no figure for the {name.replace('_', ' ')}")
    return number


def _optional_number(cells: Cells, name: str) -> int | None:
    return whole_number(cells[name]) if cells.get(name) else None
