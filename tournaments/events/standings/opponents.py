"""Whom each entry has met."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from games.models import Match
from tournaments.clubs.names import sort_key
from tournaments.events.models import Slot, Stage
from tournaments.events.standings.cards import FullCard
from tournaments.events.standings.field import Field
from tournaments.ranking.cards import Card


@dataclass
class HeadToHead:
    name: str
    won: int = 0
    lost: int = 0
    spread: int = 0


def with_opponents_points(stage: Stage, cards: Sequence[Card], field: Field) -> list[Card]:
    """Nobody is met in a bye or a forfeit. A typed card is taken to have played as drawn."""
    points, totals = {card.entry: card.points for card in cards}, Counter[int]()
    outcomes = [Match.Outcome.PLAYED, ""] if field.typed else [Match.Outcome.PLAYED]
    slots = Slot.objects.filter(fixture__stage=stage, fixture__match__outcome__in=outcomes)
    tables = defaultdict(list)
    columns = ("fixture", "fixture__match__outcome", "side", "entry", "counts")
    for match, outcome, side, entry, counts in slots.order_by().values_list(*columns):
        tables[match].append((side, entry, counts and (outcome or entry in field.typed)))
    for table in tables.values():
        for side, entry, has_played in table:
            met = [other for other_side, other, _ in table if other_side != side and has_played]
            totals[entry] += sum(points.get(other, 0) for other in met)
    return [card._replace(opponents_points=totals[card.entry]) for card in cards]


def head_to_head(card: FullCard) -> list[HeadToHead]:
    """Every game that was played, whether or not it counts. The most often met come first."""
    records: dict[str, HeadToHead] = {}
    for row in card.rows:
        if row.line and row.game.is_confirmed:
            name = row.opponents[0].name
            record = records.setdefault(name, HeadToHead(name))
            record.won += row.line.won
            record.lost += not row.line.won
            record.spread += row.line.spread
    return sorted(records.values(), key=lambda each: (-each.won - each.lost, sort_key(each.name)))
