"""A double knockout: nobody is out until they have lost twice."""

from collections.abc import Sequence

from tournaments.draws import brackets
from tournaments.draws.brackets import Node
from tournaments.events.formats.elimination import Elimination, rounds_to_a_champion
from tournaments.events.models import Stage
from tournaments.events.setup.plans import StagePlan


class DoubleKnockout(Elimination):
    in_plain_words = "A double knockout: you are out once you have lost two matches."
    settings = frozenset({"final_length"})
    has_two_lives = True

    def likely_rounds(self, plan: StagePlan, field_size: int) -> float:
        """The second final is needed half of the time."""
        return 2 * rounds_to_a_champion(field_size) + 0.5

    def nodes(self, stage: Stage, field_size: int) -> Sequence[Node]:
        return brackets.double_knockout(field_size)


FORMAT = DoubleKnockout()
