"""A single knockout, which may have a third-place match and a plate."""

from collections.abc import Sequence

from tournaments.draws import brackets
from tournaments.draws.brackets import Node
from tournaments.events.formats.elimination import Elimination, rounds_to_a_champion
from tournaments.events.models import Stage
from tournaments.events.setup.plans import StagePlan


class Knockout(Elimination):
    in_plain_words = "A knockout: lose a match and you are out."
    settings = frozenset({"third_place", "plate", "final_length"})
    has_two_lives = False
    has_rated_playoffs = True

    def likely_rounds(self, plan: StagePlan, field_size: int) -> float:
        return rounds_to_a_champion(field_size)

    def nodes(self, stage: Stage, field_size: int) -> Sequence[Node]:
        return brackets.knockout(field_size, third_place=stage.third_place, plate=stage.plate)


FORMAT = Knockout()
