"""What someone asks to do on the pegboard, and who they are at that table."""

from dataclasses import dataclass
from typing import Any

from games.models import Match, Move
from games.refusals import Invalid
from scoring.showing import Showing

Kind = Move.Kind
NEEDS = {
    Kind.PEG: ("side", "points"),
    Kind.COUNT: ("side", "showing", "points"),
    Kind.PLAY: ("side", "showing", "points"),
    Kind.MUGGINS: ("side", "points"),
    Kind.ACCEPT: ("side",),
    Kind.UNDO: (),
    Kind.DEAL: ("side",),
    Kind.HEELS: ("side",),
    Kind.PENALTY: ("side", "points", "reason"),
}
PEGBOARD_KINDS = [kind.value for kind in NEEDS]
IN_WORDS = {
    "side": "the side that it is for",
    "points": "a number of points",
    "showing": "the cards",
    "reason": "a reason",
}


@dataclass(frozen=True)
class Action:
    seq: int
    kind: Kind
    side: int | None = None
    points: int | None = None
    """Pegged, announced or called."""
    showing: Showing | None = None
    reason: str = ""

    def move_fields(self) -> dict[str, Any]:
        """What this kind of move keeps of it, as ``Move`` stores that."""
        given = {
            "side": self.side,
            "points": self.points,
            "showing": self.showing.to_data() if self.showing else None,
            "reason": self.reason.strip() or None,
        }
        for name in NEEDS[self.kind]:
            if given[name] is None:
                raise Invalid(f"That move needs {IN_WORDS[name]}.")
        return {"seq": self.seq, "kind": self.kind} | {
            name: given[name] for name in NEEDS[self.kind]
        }


@dataclass(frozen=True)
class Mover:
    side: int | None = None
    is_judge: bool = False

    def sides_in(self, match: Match) -> set[int]:
        """The sides that they can move for."""
        every_side = set(range(match.rules.variant.sides))
        if self.side is None:
            return every_side if self.is_judge else set()
        return every_side if sharing_sides(match) == every_side else {self.side}


SPECTATOR = Mover()
JUDGE = Mover(is_judge=True)


def sharing_sides(match: Match) -> set[int]:
    return set(match.sides.filter(shares_phone=True).values_list("number", flat=True))
