"""A finished game: who won, by how much, and what it earns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scoring.errors import IllegalError
from scoring.rules import Rules
from scoring.schemes import Skunk

BEST_HAND = 29


class StoppedAtTime(tuple[int, ...]):
    """Where the pegs stood when the round's clock stopped a game that nobody had won."""

    __slots__ = ()


@dataclass(frozen=True)
class Result:
    """Each tuple has one figure for each side, in the order that the scores were given."""

    scores: tuple[int, ...] | None
    """None when only the winner was reported. The spreads are then 0."""
    winner: int
    skunk: Skunk
    credits: tuple[int, ...]
    spreads: tuple[int, ...]

    @property
    def was_stopped(self) -> bool:
        return isinstance(self.scores, StoppedAtTime)

    def agrees_with(self, other: "Result") -> bool:
        if self.scores and other.scores:
            return self.scores == other.scores
        return (self.winner, self.skunk) == (other.winner, other.skunk)


class Win(NamedTuple):
    """A game that is reported without its pegs."""

    side: int
    skunk: int = Skunk.NONE


def judge(said: Sequence[int] | Win, rules: Rules) -> Result:
    if isinstance(said, Win):
        return _judge_win(said, rules)
    if isinstance(said, StoppedAtTime):
        return _judge_stopped(said, rules)
    return judge_game(said, rules)


def stopped_if_unfinished(scores: Sequence[int], rules: Rules) -> Sequence[int]:
    """For where a game may be stopped at time. The side ahead wins by the gap, never by a skunk.

    >>> result = judge(stopped_if_unfinished([70, 110], Rules()), Rules())
    >>> result.winner, result.skunk.value, result.spreads
    (1, 0, (-40, 40))
    """
    is_unfinished = all(score < rules.target for score in scores)
    return StoppedAtTime(scores) if is_unfinished else scores


def judge_game(scores: Sequence[int], rules: Rules) -> Result:
    """Judge a game from where the pegs finished.

    >>> result = judge_game([124, 90], Rules())
    >>> result.scores, result.skunk.label, result.credits, result.spreads
    ((121, 90), 'skunk', (2, 0), (31, -31))
    """
    _check_finished(scores, rules)
    pegs = tuple(min(score, rules.target) for score in scores)
    nearest_trailer = max(peg for peg in pegs if peg < rules.target)
    winner = pegs.index(rules.target if rules.variant.first_out_wins else nearest_trailer)
    skunk = rules.lines.missed_by(nearest_trailer)
    return Result(pegs, winner, skunk, _credits(winner, skunk, rules), _spreads(pegs, winner))


def final_scores(*, winner: int, trailing_score: int, rules: Rules) -> list[int]:
    """Both scores of a two-sided game, from the winner and the peg that did not get home."""
    if not 0 <= trailing_score < rules.target:
        raise IllegalError(
            f"The side that did not peg out must have 0 to {rules.target - 1}, "
            f"not {trailing_score}."
        )
    pegged_out = winner if rules.variant.first_out_wins else 1 - winner
    return [rules.target if side == pegged_out else trailing_score for side in (0, 1)]


def scores_from_spread(*, winner: int, spread: int, rules: Rules) -> list[int]:
    if not 1 <= spread <= rules.target:
        raise IllegalError(f"A game is won by 1 to {rules.target}, not by {spread}.")
    return final_scores(winner=winner, trailing_score=rules.target - spread, rules=rules)


def _judge_win(win: Win, rules: Rules) -> Result:
    sides = rules.variant.sides
    if win.side not in range(sides):
        raise IllegalError(f"The winning side is a number from 0 to {sides - 1}.")
    if win.skunk not in range(rules.lines.missed_by(0) + 1):
        raise IllegalError(f"These rules have {int(rules.lines.missed_by(0))} skunk lines.")
    skunk = Skunk(win.skunk)
    return Result(None, win.side, skunk, _credits(win.side, skunk, rules), (0,) * sides)


def _judge_stopped(pegs: StoppedAtTime, rules: Rules) -> Result:
    _check_scores(pegs, rules)
    if max(pegs) >= rules.target:
        raise IllegalError(f"A side reached {rules.target}, so the game was not stopped at time.")
    best = max(pegs) if rules.variant.first_out_wins else min(pegs)
    if pegs.count(best) > 1:
        raise IllegalError(f"The pegs are level on {best}, so play one more hand.")
    winner = pegs.index(best)
    credits_earned = _credits(winner, Skunk.NONE, rules)
    return Result(pegs, winner, Skunk.NONE, credits_earned, _spreads(pegs, winner))


def _credits(winner: int, skunk: Skunk, rules: Rules) -> tuple[int, ...]:
    sides = range(rules.variant.sides)
    return tuple(rules.scheme.credit(skunk) if side == winner else 0 for side in sides)


def _spreads(pegs: tuple[int, ...], winner: int) -> tuple[int, ...]:
    """Each loser is down by their gap to the winner, who is up by all of those gaps."""
    spreads = [-abs(pegs[winner] - peg) for peg in pegs]
    spreads[winner] = -sum(spreads)
    return tuple(spreads)


def _check_scores(scores: Sequence[int], rules: Rules) -> None:
    if len(scores) != rules.variant.sides:
        raise IllegalError(f"This game needs {rules.variant.sides} scores, not {len(scores)}.")
    for score in scores:
        _check_score(score, rules.target)


def _check_finished(scores: Sequence[int], rules: Rules) -> None:
    _check_scores(scores, rules)
    written = "–".join(str(score) for score in scores)
    sides_out = sum(score >= rules.target for score in scores)
    if sides_out == 0:
        raise IllegalError(f"{written} is not a finished game: nobody reached {rules.target}.")
    if sides_out > 1:
        raise IllegalError(f"{written} cannot happen: only one side can reach {rules.target}.")


def _check_score(score: int, target: int) -> None:
    if score < 0:
        raise IllegalError(f"A score cannot be below 0, so {score} is not possible.")
    if score > target + BEST_HAND:
        raise IllegalError(f"{score} is too far past {target} to be a score.")
