"""The tie-breaks. Each sees a group that is still level and scores it, higher being better."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from tournaments.ranking.cards import Card

Scores = Mapping[int, float]
"""Entry to score."""


@dataclass(frozen=True)
class Decision:
    """A director's order for level entrants, best first."""

    method: str
    entries: Sequence[int]


@dataclass(frozen=True)
class Record:
    """What is known about a stage beyond its cards."""

    beaten: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """Whom each entry beat in a played game, once for each game."""
    decisions: Sequence[Decision] = ()
    """Newest first."""


@dataclass(frozen=True)
class TieBreak:
    name: str
    label: str
    score: Callable[[Sequence[Card], Record], Scores | None]
    """Gives None when it cannot be applied to this group."""
    is_a_figure: bool = False
    """A card has the same score whichever others it is compared with."""


def _by_figure(name: str, label: str, *, fewest: bool = False) -> TieBreak:
    def score(group: Sequence[Card], record: Record) -> Scores | None:
        figures = {card.entry: getattr(card, name) for card in group}
        if None in figures.values():
            return None
        return {entry: -figure if fewest else figure for entry, figure in figures.items()}

    return TieBreak(name, label, score, is_a_figure=True)


def _head_to_head(group: Sequence[Card], record: Record) -> Scores | None:
    """Wins in the games among this group, if every one of them met every other."""
    beaten = {card.entry: Counter(record.beaten.get(card.entry, ())) for card in group}
    pairs = combinations(beaten, 2)
    if not all(beaten[one][other] or beaten[other][one] for one, other in pairs):
        return None
    return {entry: sum(beaten[entry][rival] for rival in beaten) for entry in beaten}


def _by_decision(method: str, label: str) -> TieBreak:
    def score(group: Sequence[Card], record: Record) -> Scores | None:
        level = {card.entry for card in group}
        covering = (made for made in record.decisions if level <= set(made.entries))
        decision = next(covering, None)
        if decision is None or decision.method != method:
            return None
        return {entry: -decision.entries.index(entry) for entry in level}

    return TieBreak(method, label, score)


TIE_BREAKS = {
    tie_break.name: tie_break
    for tie_break in (
        _by_figure("points", "game points"),
        _by_figure("wins", "wins"),
        _by_figure("spread", "spread"),
        _by_figure("plus", "plus points"),
        TieBreak("head_to_head", "head-to-head", _head_to_head),
        _by_figure("skunks", "skunks"),
        _by_figure("minus", "fewest minus points", fewest=True),
        _by_figure("pegged", "total pegged"),
        _by_figure("win_rate", "win rate"),
        _by_figure("opponents_points", "opponents' points"),
    )
}
DECISIONS = {
    tie_break.name: tie_break
    for tie_break in (
        _by_decision("deciding_game", "a deciding game"),
        _by_decision("lots", "a draw of lots"),
    )
}
USUAL_ORDER = ("points", "wins", "spread", "plus", "head_to_head")
BY_WIN_RATE = ("win_rate", "wins", "spread")
NEED_PEGS = frozenset({"spread", "plus", "minus", "pegged"})
