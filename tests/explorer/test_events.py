from random import Random

import pytest

from tests.explorer.arriving import open_room
from tests.explorer.exploring import Explorer
from tests.explorer.life import games_in, live_through
from tests.explorer.playing import play_until
from tests.explorer.scenarios import SCENARIOS
from tournaments.transfer.custody import set_where_kept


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


@pytest.mark.slow
@pytest.mark.parametrize("is_drawn", [False, True])
def test_a_copy_that_is_kept_elsewhere_offers_only_what_works(club, seed, is_drawn):
    room = open_room(club, SCENARIOS["round_robin_both_confirm"], Random(seed))
    play_until(room, lambda event: not is_drawn or games_in(event, 1) >= 2)
    set_where_kept(room.event, "on the laptop “Hall laptop”", is_heard_from=True)
    Explorer(room).explore()
    assert not room.log.faults, room.log.report()
