"""What a player's phone shows, worked out from their card."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.utils.text import capfirst

from games.log import due_to_deal
from games.models import Game
from scoring.results import Result, Win, judge
from scoring.rules import Rules
from scoring.schemes import Skunk
from tournaments.events.cards import CardRow, FullCard


@dataclass(frozen=True)
class Turn:
    """A game still to be scored, and where the player goes after it."""

    row: CardRow
    sits_out_first: bool
    following: CardRow | None
    games_on_card: int

    @property
    def title(self) -> str:
        fixture, stage = self.row.table.fixture, self.row.table.fixture.stage
        if not (stage.is_bracket or stage.rounds or stage.first_to):
            number = self.row.number
            return f"Game {number} of {self.games_on_card}" if number else "An extra game"
        place = capfirst(fixture.label) if stage.is_bracket else f"Round {fixture.round}"
        is_one_game = fixture.match.length.is_one_game
        return place if is_one_game else f"{place} · game {self.row.game.number}"

    @property
    def sits_out_next(self) -> bool:
        return self.following is not None and _round(self.following) > _round(self.row) + 1

    @property
    def can_take_back(self) -> bool:
        return [report.side for report in self.row.game.standing_reports] == [self.row.side.number]

    @property
    def stays_put(self) -> bool:
        if self.following is None or self.following.side.seat is None:
            return False
        return self.following.side.seat == self.row.side.seat

    @property
    def match_score(self) -> str:
        """This player's first."""
        score, side = self.row.table.match.score, self.row.side.number
        mine, theirs = score[side], score[1 - side]
        standing = "You lead" if mine > theirs else "You trail" if mine < theirs else "Level at"
        return f"{standing} {mine}–{theirs}"

    @property
    def dealer(self) -> str:
        side = due_to_deal(self.row.game)
        if side is None:
            return "Cut for the first deal."
        return (
            "You deal first."
            if side == self.row.side.number
            else f"{self.row.table.sides[side].name} deals first."
        )

    @property
    def stakes(self) -> list[str]:
        """The least that would now end the match for each side, or else what a skunk is worth."""
        match = self.row.table.match
        played = [game.result for game in match.confirmed_games]
        skunks = list(Skunk)[: match.rules.lines.missed_by(0) + 1]
        said = []
        for side in sorted(self.row.table.sides, key=lambda side: side.entry != self.row.entry):
            outcomes = ((skunk, judge(Win(side.number, skunk), match.rules)) for skunk in skunks)
            enough = (
                skunk
                for skunk, result in outcomes
                if match.length.winner([*played, result]) == side.number
            )
            if (least := next(enough, None)) is not None:
                who = "you" if side.entry == self.row.entry else side.name
                said.append(f"A {least.label or 'win'} would give {who} the match.")
        scheme = match.rules.scheme
        worth = f"counts {scheme.skunk}" if scheme.skunk > scheme.win else "counts as a plain win"
        return said or [f"A skunk {worth}."]


@dataclass(frozen=True)
class Notice:
    """A game that has a score, and what each side said that it was."""

    row: CardRow
    mine: Result | None
    theirs: Result | None

    @property
    def needs_answer(self) -> bool:
        """The opponent entered it, and this player has not yet said that they have seen it.

        Until then the next game's form is held back, or the score that they were about to enter
        would land on the wrong game.
        """
        return self.theirs is not None and not (self.mine or self.row.game.is_set_by_judge)

    @property
    def is_disputed_by_others(self) -> bool:
        """At a table of three, where this player has entered nothing."""
        return self.row.game.status == Game.Status.DISPUTED and self.mine is None

    @property
    def has_objected(self) -> bool:
        return any(report.side == self.row.side.number for report in self.row.game.objections)


@dataclass(frozen=True)
class Screen:
    turns: Sequence[Turn]
    """The first is shown. The others are there for when the phone cannot reach the site."""
    notices: Sequence[Notice]
    awaited: CardRow | None
    """A knockout match whose other side is not yet known."""


def phone_screen(card: FullCard, *, asked_for: str = "") -> Screen:
    """``asked_for`` names a game that the player tapped, to score it out of turn, as "12.1"."""
    rows = [row for row in card.rows if row.is_playable]
    scored = [row for row in rows if _is_scored(row)]
    waiting = [row for row in rows if not (_is_scored(row) or row.table.match.is_done)]
    # A game that was skipped, perhaps for a paper card, must not catch the next game's score.
    waiting.sort(key=lambda row: bool(scored) and rows.index(row) < rows.index(scored[-1]))
    chosen = [row for row in rows if f"{row.table.match.id}.{row.game.number}" == asked_for]
    queue = chosen + [row for row in waiting if row not in chosen]
    unsettled = [row for row in scored[:-1] if not row.game.is_confirmed]
    return Screen(
        turns=[_turn(row, rows, card.games) for row in queue],
        notices=[] if chosen else [_notice(row) for row in unsettled + scored[-1:]],
        awaited=next((row for row in card.rows if row.table.is_waiting), None),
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
    return row.game.status not in (Game.Status.OPEN, Game.Status.VOID)


def _round(row: CardRow) -> int:
    return row.table.fixture.round


def _turn(row: CardRow, rows: Sequence[CardRow], games: int) -> Turn:
    if row.table.fixture.label:
        return Turn(row, sits_out_first=False, following=None, games_on_card=games)
    earlier = [_round(other) for other in rows if _round(other) < _round(row)]
    later = (other for other in rows if _round(other) > _round(row))
    is_fresh = row.game.number == 1 and not _is_scored(row)
    sits_out_first = is_fresh and _round(row) > max(earlier, default=0) + 1
    return Turn(row, sits_out_first, next(later, None), games)


def _notice(row: CardRow) -> Notice:
    said = {report.side == row.side.number: report.result for report in row.game.standing_reports}
    return Notice(row, mine=said.get(True), theirs=said.get(False))
