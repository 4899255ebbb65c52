"""Rules to start a league from. Each is modelled on a real league's, as it was reported."""

from typing import Any, NamedTuple

from tournaments.leagues.setup import Terms
from tournaments.ranking.league_rules import ON_TABLES, PAIRS, SINGLES


class Preset(NamedTuple):
    name: str
    about: str
    terms: Terms


def tables(count: int, kind: str, legs: int, *, best_of: bool = False) -> list[dict[str, Any]]:
    return [{"kind": kind, "legs": legs, "best_of": best_of}] * count


PRESETS = {
    "three-pairs": Preset(
        "Three pairs",
        "Five legs each. 2 points for a win, and ties go by legs. As at Ledbury.",
        Terms(card=tables(3, PAIRS, 5), points={"win": 2}, needs_half_the_matches=True),
    ),
    "every-leg": Preset(
        "Every leg counts",
        "Three pairs, five legs each. 2 for a win and ½ a leg. As in the Village Invitation.",
        Terms(card=tables(3, PAIRS, 5), points={"win": 2, "leg": 0.5}),
    ),
    "every-table": Preset(
        "Every table counts",
        "Three pairs, five legs each. 2 for a win and 1 a table. As in the Border league.",
        Terms(
            card=tables(3, PAIRS, 5),
            points={"win": 2, "table": 1},
            won_on=ON_TABLES,
            walkover_legs=[9, 0],
        ),
    ),
    "singles-and-pairs": Preset(
        "Singles and pairs",
        "Five tables, five legs each. 2 for a win and 1 for a draw. As at Waterside.",
        Terms(
            card=tables(3, SINGLES, 5) + tables(2, PAIRS, 5),
            points={"win": 2, "draw": 1},
            won_on=ON_TABLES,
            tie_breaks=["legs", "tables", "head_to_head"],
            walkover_legs=[15, 10],
            walkover_tables=[3, 2],
        ),
    ),
    "best-of-three": Preset(
        "Best of three",
        "A leg for each pair, then three pairs and six singles. 1 for a win. As at Bere Regis.",
        Terms(
            card=tables(3, PAIRS, 1)
            + tables(3, PAIRS, 3, best_of=True)
            + tables(6, SINGLES, 3, best_of=True),
            points={"win": 1},
            won_on=ON_TABLES,
        ),
    ),
    "seven-legs": Preset(
        "Seven legs",
        "2 for a win, and ties go by leg difference. Teams meet three times. As at Failsworth.",
        Terms(
            card=tables(7, SINGLES, 1),
            points={"win": 2},
            tie_breaks=["leg_difference"],
            meetings=3,
        ),
    ),
}
