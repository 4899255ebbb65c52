"""The laws of cribbage, in plain Python. Only the names in ``__all__`` are public."""

from scoring.cards import Card
from scoring.claims import settle_count
from scoring.discards import rank_discards
from scoring.errors import IllegalError, UnreadableError
from scoring.notation import parse_cards
from scoring.play import score_play
from scoring.show import count_hand

__all__ = [
    "Card",
    "IllegalError",
    "UnreadableError",
    "count_hand",
    "parse_cards",
    "rank_discards",
    "score_play",
    "settle_count",
]
