"""What a player's phone shows, worked out from their card."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from games.models import Game
from scoring.results import Result, judge_game
from scoring.rules import Rules
from tournaments.events.cards import CardRow, FullCard


@dataclass(frozen=True)
class Turn:
    """A game still to be scored, and where the player goes after it."""

    row: CardRow
    sits_out_first: bool
    following: CardRow | None

    @property
    def sits_out_next(self) -> bool:
        return self.following is not None and _round(self.following) > _round(self.row) + 1

    @property
    def can_take_back(self) -> bool:
        reporters = [report.side for report in self.row.table.game.standing_reports]
        return reporters == [self.row.side.number]

    @property
    def stays_put(self) -> bool:
        return self.following is not None and self.following.side.seat == self.row.side.seat


@dataclass(frozen=True)
class Notice:
    """A game that has a score, and what each side said that it was."""

    row: CardRow
    mine: Result | None
    theirs: Result | None

    @property
    def game(self) -> Game:
        return self.row.table.game

    @property
    def needs_answer(self) -> bool:
        """The opponent entered it. Until this player has seen that, the next game's form is held
        back, or the score that they were about to enter would land on the wrong game."""
        return self.theirs is not None and not (self.mine or self.game.is_set_by_judge)

    @property
    def has_objected(self) -> bool:
        return any(report.side == self.row.side.number for report in self.game.objections)


@dataclass(frozen=True)
class Screen:
    turns: Sequence[Turn]
    """The first is shown. The others are there for when the phone cannot reach the site."""
    notices: Sequence[Notice]


def phone_screen(card: FullCard, *, asked_for: str = "") -> Screen:
    """``asked_for`` is the id of a match that the player tapped, to score it out of turn."""
    rows = [row for row in card.rows if row.table.fixture.table]
    scored = [row for row in rows if _is_scored(row)]
    reached = max((_round(row) for row in scored), default=0)
    waiting = [row for row in rows if not _is_scored(row) and not row.table.match.is_done]
    # A game that was skipped, perhaps for a paper card, must not catch the next game's score.
    waiting.sort(key=lambda row: _round(row) < reached)
    chosen = [row for row in rows if str(row.table.match.id) == asked_for]
    queue = chosen + [row for row in waiting if row not in chosen]
    unsettled = [row for row in scored[:-1] if not row.table.match.is_done]
    return Screen(
        turns=[_turn(row, rows) for row in queue],
        notices=[] if chosen else [_notice(row) for row in unsettled + scored[-1:]],
    )


def credit_bands(rules: Rules) -> str:
    """What each trailing score earns, as JSON, so that the phone needs no rules of its own."""
    bands = groupby(range(rules.target), key=rules.lines.missed_by)
    return json.dumps(
        [
            {"highest": max(scores), "skunk": skunk.label, "points": rules.scheme.credit(skunk)}
            for skunk, scores in bands
        ]
    )


def _is_scored(row: CardRow) -> bool:
    return row.table.game.status not in (Game.Status.OPEN, Game.Status.VOID)


def _round(row: CardRow) -> int:
    return row.table.fixture.round


def _turn(row: CardRow, rows: Sequence[CardRow]) -> Turn:
    to_play = [other for other in rows if not other.table.match.is_unplayed]
    earlier = [_round(other) for other in to_play if _round(other) < _round(row)]
    later = (other for other in to_play if _round(other) > _round(row))
    sits_out_first = not _is_scored(row) and _round(row) > max(earlier, default=0) + 1
    return Turn(row, sits_out_first, next(later, None))


def _notice(row: CardRow) -> Notice:
    rules = row.table.match.rules
    said = {
        report.side == row.side.number: judge_game(report.scores, rules)
        for report in row.table.game.standing_reports
    }
    return Notice(row, mine=said.get(True), theirs=said.get(False))
