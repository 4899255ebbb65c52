"""The ways that cribbage is played, as a table of their differences."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Variant:
    name: str
    label: str
    sides: int = 2
    players_per_side: int = 1
    target: int = 121
    first_out_wins: bool = True


STANDARD = Variant("standard", "Standard")
THREE_HANDED = Variant("three_handed", "Three-handed", sides=3)
PARTNERSHIP = Variant("partnership", "Partnership", players_per_side=2)
FIVE_CARD = Variant("five_card", "Five-card", target=61)
LOWBALL = Variant("lowball", "Lowball", first_out_wins=False)

VARIANTS = {
    variant.name: variant for variant in (STANDARD, THREE_HANDED, PARTNERSHIP, FIVE_CARD, LOWBALL)
}
