"""A score, as it is put to one of the game's players."""

from dataclasses import dataclass
from typing import NamedTuple

from scoring.results import Result
from tournaments.clubs.names import listed
from tournaments.events.standings.cards import CardRow
from tournaments.web.card_lines import own_first


@dataclass(frozen=True)
class Said:
    result: Result
    row: CardRow

    @property
    def is_a_win(self) -> bool:
        return self.result.winner == self.row.side.number

    @property
    def outcome(self) -> str:
        if self.is_a_win:
            return f"you beat {listed([side.name for side in self.row.opponents])}"
        return f"you lost to {self.row.table.sides[self.result.winner].name}"

    @property
    def score(self) -> str:
        return own_first(self.result.scores, self.row.side.number)

    @property
    def three_scores(self) -> list[tuple[str, int]]:
        """At a table of three, each score needs its name."""
        scores, sides = self.result.scores or (), self.row.table.sides
        return [(side.name, scores[side.number]) for side in sides] if len(scores) > 2 else []

    @property
    def skunk(self) -> str:
        return self.result.skunk.label if self.result.skunk else ""


class MatchClaim(NamedTuple):
    """The games that someone says each side won."""

    who: str
    my_games: int
    their_games: int
