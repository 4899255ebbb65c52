"""Which of a card's figures are shown and typed. Whatever ranks a stage is among them."""

from collections.abc import Sequence
from typing import NamedTuple

from tournaments.ranking.cards import Card, signed

ON_A_PHONE = 3
USUAL = ("points", "wins", "spread", "plus", "skunks", "played")


class Figure(NamedTuple):
    name: str
    heading: str
    label: str

    def on(self, card: Card) -> str:
        value = getattr(card, self.name)
        if value is None or (card.has_only_pegged and self.name != "pegged"):
            return "–"
        if self.name == "win_rate":
            return f"{value:.1%}".replace(".0%", "%") if card.played else "–"
        return signed(value) if self.name == "spread" else str(value)


FIGURES = {
    figure.name: figure
    for figure in (
        Figure("points", "Pts", "Points"),
        Figure("wins", "Wins", "Wins"),
        Figure("spread", "Spread", "Spread"),
        Figure("plus", "Plus", "Plus"),
        Figure("minus", "Minus", "Minus"),
        Figure("skunks", "Skunks", "Skunks"),
        Figure("played", "Played", "Played"),
        Figure("pegged", "Pegged", "Pegged"),
        Figure("win_rate", "Rate", "Win rate"),
        Figure("opponents_points", "Opp.", "Opponents' points"),
    )
}


def is_by_pegs_alone(order: Sequence[str]) -> bool:
    return [name for name in order if name in FIGURES] == ["pegged"]


def figures_shown(order: Sequence[str]) -> list[Figure]:
    """Those that rank come first, so that a narrow screen has them."""
    if is_by_pegs_alone(order):
        return [FIGURES[name] for name in ("pegged", "wins", "played")]
    first = ("win_rate", "wins", "played") if order[0] == "win_rate" else ()
    return [FIGURES[name] for name in dict.fromkeys([*first, *order, *USUAL]) if name in FIGURES]


def figures_to_type(order: Sequence[str]) -> list[str]:
    """Those that a paper card must give. Opponents' points come from the other cards."""
    if is_by_pegs_alone(order):
        return ["pegged"]
    needed_for = {"win_rate": "played", "skunks": "skunks", "pegged": "pegged"}
    return ["points", "wins", "spread", *(needed_for[name] for name in order if name in needed_for)]


def in_short(card: Card, order: Sequence[str]) -> str:
    """As a card is written in a sentence: 13/6 +74, or 826 pegged."""
    if order[0] == "win_rate" and card.played:
        return f"{card.wins} of {card.played} won, {FIGURES['win_rate'].on(card)}"
    if "pegged" not in order or card.pegged is None or card.has_only_pegged:
        return str(card)
    pegged = f"{card.pegged} pegged"
    return pegged if is_by_pegs_alone(order) else f"{card}, {pegged}"
