"""What a card says about one of its games."""

from collections.abc import Sequence

from django.utils.formats import date_format
from django.utils.text import capfirst

from games.models import Game, Match
from tournaments.events.standings.cards import CardRow

WITHOUT_A_WINNER: dict[str, str] = {Match.Outcome.BYE: "A bye", Match.Outcome.VOID: "Not played"}
UNSETTLED: dict[str, str] = {
    Game.Status.DISPUTED: "Disputed: the director will settle it",
    Game.Status.REPORTED: "Waiting to be confirmed",
}


def card_line(row: CardRow) -> str:
    if day := row.table.fixture.played_on:
        return f"{date_format(day, 'j M Y')}: {_words(row)}"
    label = row.table.fixture.label
    if label and not (row.table.match.length.is_one_game or row.table.is_bye):
        label += f", game {row.game.number}"
    return f"{capfirst(label)}: {_words(row)}" if label else _words(row)


def is_a_skunk(row: CardRow) -> bool:
    """One that was played, and stands."""
    return bool(row.skunk) and row.game.is_confirmed and not (row.line and row.line.is_ruled)


def high_first(scores: Sequence[int] | None) -> str:
    """A score as it is said: 121–88."""
    return "–".join(str(score) for score in sorted(scores or (), reverse=True))


def own_first(scores: Sequence[int] | None, side: int) -> str:
    """As that side would say it: 92–121."""
    if not scores:
        return ""
    return f"{scores[side]}–{high_first([*scores[:side], *scores[side + 1 :]])}"


def _words(row: CardRow) -> str:
    ending = "Won" if row.line and row.line.won else "Lost"
    if row.line and row.line.is_ruled:
        return f"{ending} by the director's ruling"
    if row.game.is_confirmed:
        when = " at time" if row.game.result.was_stopped else ""
        return f"{ending} {own_first(row.game.scores, row.side.number)}{when}"
    if outcome := row.table.match.outcome:
        return WITHOUT_A_WINNER.get(outcome, f"{ending} by forfeit")
    return UNSETTLED.get(row.game.status) or _place(row)


def _place(row: CardRow) -> str:
    table, seat = row.table.fixture.table, row.side.seat
    if not table:
        return "No score yet" if row.table.fixture.played_on else "No table yet"
    return f"Table {table}, seat {seat}" if seat else f"Table {table}"
