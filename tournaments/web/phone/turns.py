"""One game as a player's phone puts it to them."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.log import due_to_deal
from games.models import Game
from scoring.results import Win, judge
from scoring.schemes import Skunk
from tournaments.events.models import Notice
from tournaments.events.play.schedule import Side
from tournaments.events.standings.cards import CardRow
from tournaments.results.open_play import can_take_off
from tournaments.results.parties import may_take_back


@dataclass(frozen=True)
class Turn:
    """A game still to be scored, and where the player goes after it."""

    row: CardRow
    following: CardRow | None
    games_on_card: int
    news: Sequence[Notice] = ()
    """What they are answering, if this is a score that they have opened to change."""

    @property
    def sits_out_first(self) -> bool:
        return self.row.sits_out_first and not has_a_score(self.row)

    @property
    def title(self) -> str:
        fixture, stage = self.row.table.fixture, self.row.table.fixture.stage
        if stage.played_as.draws_whole_cards and not stage.first_to:
            number = self.row.number
            return f"Game {number} of {self.games_on_card}" if number else "An extra game"
        place = stage.played_as.title_of_round(fixture)
        is_one_game = fixture.match.length.is_one_game
        return place if is_one_game else f"{place} · game {self.row.game.number}"

    @property
    def sits_out_next(self) -> bool:
        return self.following is not None and _round(self.following) > _round(self.row) + 1

    @property
    def can_take_back(self) -> bool:
        reporters = [report.side for report in self.row.game.standing_reports]
        is_theirs_alone = reporters == [self.row.side.number]
        return is_theirs_alone and may_take_back(self.row.table.fixture, self.row.game.number)

    @property
    def can_take_off(self) -> bool:
        return can_take_off(self.row.table.fixture)

    @property
    def could_score_the_match(self) -> bool:
        """Not while one game of an unfinished match is being changed."""
        match = self.row.table.match
        return not match.length.is_one_game and (self.row.game.is_open or match.is_done)

    @property
    def sides_mine_first(self) -> list[Side]:
        return [self.row.side, *self.row.opponents]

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
        if self.row.table.match.is_done and mine != theirs:
            standing = "You won the match" if mine > theirs else "You lost the match"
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


def has_a_score(row: CardRow) -> bool:
    return row.game.status not in (Game.Status.OPEN, Game.Status.VOID)


def _round(row: CardRow) -> int:
    return row.table.fixture.round


def next_after(row: CardRow, rows: Sequence[CardRow]) -> CardRow | None:
    later = (other for other in rows if _round(other) > _round(row))
    is_in_no_round = row.table.fixture.label or row.table.fixture.played_on
    return None if is_in_no_round else next(later, None)
