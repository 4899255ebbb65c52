"""The events that are explored. Small fields keep it quick, and odd ones make it awkward."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scenario:
    players: int
    halfway: int
    """How many games have been played when it is explored as half played."""
    settings: dict
    """What the director chooses on the page for a new event."""
    signed_up: tuple = ()
    """Who has signed up, for two places, and not yet come."""


FIRST_TO_TWO = {"scheme": "traditional", "match": "first_to", "length": 2}
BY_PEGS_ALONE = {"measure_1": "pegged", **{f"measure_{later}": "" for later in range(2, 6)}}
PLAYOFFS = {"cut": "number", "cut_places": 4, "playoff_format": "knockout", "playoff_length": 2}

SCENARIOS = {
    "rotation_with_playoffs": Scenario(7, 4, {"format": "rotation", "games": 3, **PLAYOFFS}),
    "round_robin_both_confirm": Scenario(
        4,
        2,
        {"format": "round_robin", "reporting": "confirm", "round_minutes": 20},
        signed_up=("Nora", "Dot", "Margaret Featherstone-Hough", "Nora", "Otto"),
    ),
    "swiss": Scenario(5, 5, {"format": "swiss", "rounds": 3, **FIRST_TO_TWO}),
    "knockout_with_plate_and_boards": Scenario(
        7, 6, {"format": "knockout", "plate": "on", "boards": 2, **FIRST_TO_TWO}
    ),
    "double_knockout": Scenario(5, 3, {"format": "double_knockout"}),
    "changing_partners": Scenario(
        7, 2, {"format": "changing_partners", "games": 3, **BY_PEGS_ALONE}
    ),
    "open_play": Scenario(4, 3, {"format": "open_play", "games": 2, "minimum_games": 1}),
    "pairs": Scenario(8, 2, {"format": "rotation", "games": 3, "variant": "partnership"}),
    "three_handed": Scenario(6, 2, {"format": "rotation", "games": 3, "variant": "three_handed"}),
}
