from random import Random

import pytest

from tests.explorer.arriving import open_room
from tests.explorer.life import live_through
from tests.explorer.scenarios import SCENARIOS


def case(name):
    """The one with both a rotation and a bracket is explored on PostgreSQL."""
    is_broadest = name == "rotation_with_playoffs"
    return pytest.param(name, marks=[pytest.mark.postgresql] if is_broadest else [])


@pytest.mark.slow
@pytest.mark.parametrize("name", [case(name) for name in SCENARIOS])
def test_everything_that_an_events_pages_offer_works(club, name, seed):
    scenario = SCENARIOS[name]
    room = open_room(club, scenario, Random(f"{name} {seed}"))

    live_through(room, scenario)

    if room.log.faults:
        heading = f"{len(room.log.faults)} faults in {name}, with EXPLORER_SEED={seed}"
        pytest.fail(f"{heading}\n\n{room.log.report()}", pytrace=False)
