"""The ways that cribbage is played, as a table of their differences."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Variant:
    name: str
    label: str
    sides: int = 2
    players_per_side: int = 1
    dealt: int = 6
    discarded: int = 2
    target: int = 121
    head_start: int = 0
    """Pegged by the first non-dealer, to make up for not having the first crib."""
    plays_one_count: bool = False
    first_out_wins: bool = True

    @property
    def seats(self) -> int:
        return self.sides * self.players_per_side

    @property
    def is_in_pairs(self) -> bool:
        return self.players_per_side > 1

    @property
    def hand_size(self) -> int:
        return self.dealt - self.discarded

    @property
    def dealt_to_crib(self) -> int:
        """Whatever the discards leave a crib short of four comes from the pack."""
        return 4 - self.seats * self.discarded

    def side_of(self, seat: int) -> int:
        return seat % self.sides


STANDARD = Variant("standard", "Standard")
THREE_HANDED = Variant("three_handed", "Three-handed", sides=3, dealt=5, discarded=1)
PARTNERSHIP = Variant("partnership", "Partnership", players_per_side=2, dealt=5, discarded=1)
FIVE_CARD = Variant(
    "five_card", "Five-card", dealt=5, target=61, head_start=3, plays_one_count=True
)
LOWBALL = Variant("lowball", "Lowball", first_out_wins=False)

VARIANTS = {
    variant.name: variant for variant in (STANDARD, THREE_HANDED, PARTNERSHIP, FIVE_CARD, LOWBALL)
}
