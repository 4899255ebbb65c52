"""Checks on card totals that someone typed in."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from scoring.rules import Rules
from scoring.schemes import Scheme, Skunk
from tournaments.ranking.cards import Card, signed
from tournaments.ranking.figures import in_short

MOST_GAMES = 1_000
LARGEST_FIGURE = 200_000


@dataclass(frozen=True)
class Totals:
    points: int
    wins: int
    spread: int
    plus: int | None = None
    played: int | None = None
    pegged: int | None = None
    skunks: int | None = None

    @classmethod
    def of_pegs(cls, pegged: int) -> Self:
        """Where nothing else ranks, a card is one number."""
        return cls(points=0, wins=0, spread=0, pegged=pegged)

    def card(self, entry: int = 0) -> Card:
        return Card(entry, **vars(self))

    def __str__(self) -> str:
        return in_short(self.card(), ["points", "pegged"])


def why_not_a_card(totals: Totals) -> str | None:
    """A fault that not even a director can insist on."""
    counts = (totals.wins, totals.played or 0, totals.skunks or 0)
    sums = (totals.points, totals.plus or 0, totals.pegged or 0)
    if min(*counts, *sums) < 0:
        return "only the spread can be below 0"
    if max(counts) > MOST_GAMES or max(*sums, abs(totals.spread)) > LARGEST_FIGURE:
        return "those figures are too large for a card"
    return None


def why_not_a_ruling(spreads: Sequence[int], rules: Rules) -> str | None:
    """A ruling gives each of two cards its own spread for one game. Zero or less is a loss."""
    if rules.variant.sides != 2 or len(spreads) != 2:
        return "a ruling needs a spread for each of two sides"
    if max(abs(spread) for spread in spreads) > rules.target:
        return f"a spread cannot be more than {rules.target}"
    return "both can be given a loss, but not both a win" if min(spreads) > 0 else None


def why_impossible(totals: Totals, rules: Rules, games: int | None = None) -> str | None:
    """Why no run of games gives these totals, if none does. ``games`` is the most there were."""
    most_games = games if totals.played is None else totals.played
    if most_games is not None and totals.wins > most_games:
        return f"{totals.wins} wins cannot come from {most_games} games"
    if most_games is not None and (totals.pegged or 0) > most_games * rules.target:
        return f"{most_games} games can peg no more than {most_games * rules.target}"
    if (totals.skunks or 0) > totals.wins:
        return "there cannot be more skunks than wins"
    if not any(_ways_to_earn(totals.points, totals.wins, rules.scheme)):
        wins = "1 win" if totals.wins == 1 else f"{totals.wins} wins"
        return f"{wins} cannot earn {totals.points} game points"
    if not _can_spread(totals, rules.target, most_games):
        return f"a spread of {signed(totals.spread)} does not fit that many wins"
    if totals.plus is not None and totals.plus < totals.spread:
        return "the plus points cannot be less than the spread"
    return None


def imbalance_warning(spreads: Iterable[int], *, expected: int = 0, leeway: int = 0) -> str | None:
    """Every game adds to one card what it takes from another, so a whole field's spreads cancel.

    ``expected`` is what one-sided lines are known to add; ``leeway`` allows for unknown ones.
    """
    total = sum(spreads)
    if abs(total - expected) <= leeway:
        return None
    return (
        f"The spreads add up to {signed(total)}, not {signed(expected)}. "
        "A card may be missing or added up wrongly."
    )


def skunks_behind(points: int, wins: int, rules: Rules) -> int | None:
    """How many of the wins were skunks, single or double, if the figures allow only one answer."""
    has_doubles = rules.lines.missed_by(0) == Skunk.DOUBLE
    ways = _ways_to_earn(points, wins, rules.scheme)
    answers = {singles + doubles for singles, doubles in ways if has_doubles or not doubles}
    return answers.pop() if len(answers) == 1 else None


def _ways_to_earn(points: int, wins: int, scheme: Scheme) -> Iterator[tuple[int, int]]:
    """As numbers of single and of double skunks. Where any number would do, the least and most."""
    bonus = points - wins * scheme.win
    skunk_bonus = scheme.skunk - scheme.win
    for doubles in range(wins + 1):
        left = bonus - doubles * (scheme.double_skunk - scheme.win)
        singles, remainder = divmod(left, skunk_bonus) if skunk_bonus else (0, left)
        if remainder == 0 and 0 <= singles <= wins - doubles:
            yield singles, doubles
            if not skunk_bonus:
                yield wins - doubles, doubles


def _can_spread(totals: Totals, target: int, most_games: int | None) -> bool:
    if totals.spread > totals.wins * target:
        return False
    return most_games is None or totals.spread >= -(most_games - totals.wins) * target
