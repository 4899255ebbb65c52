"""How long a match lasts, and who has won it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.results import Result
from scoring.rules import Rules

LONGEST_MATCH = 50


@dataclass(frozen=True)
class MatchLength:
    """First to some number of credits or, without ``first_to``, a fixed number of games."""

    first_to: int | None = None
    games: int = 1
    needs_winner: bool = True
    """Whether a match that is level after its fixed games plays another, as in a knockout."""

    @property
    def is_one_game(self) -> bool:
        return self.first_to is None and self.games == 1

    def is_over(self, results: Sequence[Result]) -> bool:
        totals = match_score(results)
        if self.first_to:
            return max(totals, default=0) >= self.first_to
        is_level = totals.count(max(totals, default=0)) > 1
        return len(results) >= self.games and not (is_level and self.needs_winner)

    def winner(self, results: Sequence[Result]) -> int | None:
        totals = match_score(results)
        if not self.is_over(results) or totals.count(max(totals)) > 1:
            return None
        return totals.index(max(totals))

    def games_needed(self, results: Sequence[Result]) -> int:
        """How many of these games come before the match is over; later ones do not count."""
        over_after = (played for played in range(1, len(results)) if self.is_over(results[:played]))
        return next(over_after, len(results))

    def __str__(self) -> str:
        if self.first_to:
            return f"first to {self.first_to}"
        return "one game" if self.is_one_game else f"{self.games} games"


def match_score(results: Sequence[Result]) -> list[int]:
    credits_by_side = zip(*(result.credits for result in results), strict=True)
    return [sum(earned) for earned in credits_by_side]


def next_first_dealer(rules: Rules, last: Result, last_first_dealer: int | None) -> int | None:
    """Who opens a match's next game, if that can be known. Of two losers, the further behind."""
    if rules.loser_deals:
        losers = (side for side in range(rules.variant.sides) if side != last.winner)
        return min(losers, key=last.spreads.__getitem__)
    return None if last_first_dealer is None else (last_first_dealer + 1) % rules.variant.sides
