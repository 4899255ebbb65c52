"""Put cards in order, and say what separated those that were level."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tournaments.ranking.cards import Card
from tournaments.ranking.tie_breaks import DECISIONS, TIE_BREAKS, USUAL_ORDER, Record, TieBreak


@dataclass(frozen=True)
class Placing:
    card: Card
    rank: int
    shared: bool
    ahead_on: TieBreak | None
    """The tie-break that puts this card above the next, when the first measure left them level."""
    is_ranked: bool = field(default=True, kw_only=True)
    """Those with too few games are not. They all share the place after the last who is."""


class _Group(NamedTuple):
    """Cards that nothing separates, and what put them above the group that follows."""

    cards: Sequence[Card]
    ahead_on: TieBreak | None


def rank(
    cards: Sequence[Card], order: Sequence[str] = USUAL_ORDER, record: Record | None = None
) -> list[Placing]:
    """Best first. Cards that stay level share a rank (1, 2, 2, 4) and keep the order given."""
    tie_breaks = [*(TIE_BREAKS[name] for name in order), *DECISIONS.values()]
    placings: list[Placing] = []
    for group in _split(_Group(cards, None), tie_breaks, record or Record()):
        place = len(placings) + 1
        shared = len(group.cards) > 1
        ahead_on = None if group.ahead_on is tie_breaks[0] else group.ahead_on
        placings.extend(Placing(card, place, shared, ahead_on) for card in group.cards)
    return placings


def reach_head_to_head(cards: Sequence[Card], order: Sequence[str]) -> list[int]:
    """The entries whose games ``rank`` may need: in a big field, few of them."""
    if "head_to_head" not in order:
        return []
    earlier = [TIE_BREAKS[name] for name in order[: order.index("head_to_head")]]
    # A figure that some cards lack is left out, which can only add to the list.
    known = [scores for each in earlier if (scores := each.score(cards, Record()))]
    level = defaultdict(list)
    for card in cards:
        level[tuple([scores[card.entry] for scores in known])].append(card.entry)
    return [entry for entries in level.values() if len(entries) > 1 for entry in entries]


def _split(group: _Group, tie_breaks: Sequence[TieBreak], record: Record) -> Iterator[_Group]:
    if len(group.cards) < 2 or not tie_breaks:
        yield group
        return
    tie_break = tie_breaks[0]
    parts = _parts(group.cards, tie_break, record)
    # A smaller group gets the same tie-break again: head-to-head then sees other games.
    may_split_again = len(parts) > 1 and not tie_break.is_a_figure
    still_to_try = tie_breaks if may_split_again else tie_breaks[1:]
    for part in parts:
        ahead_on = group.ahead_on if part is parts[-1] else tie_break
        yield from _split(_Group(part, ahead_on), still_to_try, record)


def _parts(cards: Sequence[Card], tie_break: TieBreak, record: Record) -> list[Sequence[Card]]:
    scores = tie_break.score(cards, record)
    if scores is None:
        return [cards]
    level = defaultdict(list)
    for card in cards:
        level[scores[card.entry]].append(card)
    return [level[score] for score in sorted(level, reverse=True)]
