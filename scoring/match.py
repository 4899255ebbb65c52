"""How long a match lasts, and who has won it."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.results import Result
from scoring.rules import Rules


@dataclass(frozen=True)
class MatchLength:
    """First to some number of credits or, without ``first_to``, a fixed number of games."""

    first_to: int | None = None
    games: int = 1

    def winner(self, results: Sequence[Result]) -> int | None:
        """The side that these games make the winner. A level match plays another game."""
        totals = match_score(results)
        if not totals or totals.count(max(totals)) > 1:
            return None
        over = max(totals) >= self.first_to if self.first_to else len(results) >= self.games
        return totals.index(max(totals)) if over else None

    def games_needed(self, results: Sequence[Result]) -> int:
        """How many of these games come before the match is over; later ones do not count."""
        for played in range(1, len(results)):
            if self.winner(results[:played]) is not None:
                return played
        return len(results)


def match_score(results: Sequence[Result]) -> list[int]:
    credits_by_side = zip(*(result.credits for result in results), strict=True)
    return [sum(earned) for earned in credits_by_side]


def next_first_dealer(rules: Rules, last: Result, last_first_dealer: int | None) -> int | None:
    """Who opens a match's next game, if that can be known. Of two losers, the further behind."""
    if rules.loser_deals:
        return last.spreads.index(min(last.spreads))
    return None if last_first_dealer is None else (last_first_dealer + 1) % rules.variant.sides
