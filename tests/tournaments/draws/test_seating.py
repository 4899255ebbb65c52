from collections import Counter
from random import Random

import pytest

from tournaments.draws.rotation import rotate
from tournaments.draws.seating import (
    SeatingError,
    home_seats,
    seat_number,
    seat_rounds,
    starting_order,
    table_of,
)


def drawn(size, games, wishes, seed=0):
    homes = home_seats(wishes, size // 2)
    rounds = rotate(starting_order(range(size), homes, Random(seed)), games)
    return homes, rounds, seat_rounds([each.pairs for each in rounds], homes)


def seats_in(tables):
    return {
        player: seat_number(table, side)
        for table, pair in tables.items()
        for side, player in enumerate(pair)
    }


@pytest.mark.parametrize("size", range(2, 61))
def test_any_number_of_fixed_seats_leaves_the_pairings_alone(size):
    random = Random(size)
    for games in range(1, 25):
        keepers = random.sample(range(size), random.randint(0, size))
        _, rounds, seated = drawn(size, games, dict.fromkeys(keepers), seed=games)
        for round_, tables in zip(rounds, seated, strict=True):
            assert sorted(map(sorted, tables.values())) == sorted(map(sorted, round_.pairs))
            assert set(tables) <= set(range(1, size // 2 + 1))


@pytest.mark.parametrize("size", range(2, 61))
def test_someone_with_a_table_of_their_own_moves_only_to_meet_another_such(size):
    random = Random(size)
    for games in range(1, 25):
        keepers = random.sample(range(size), random.randint(1, size // 2))
        homes, _, seated = drawn(size, games, dict.fromkeys(keepers), seed=games)
        for tables in seated:
            seats = seats_in(tables)
            for pair in tables.values():
                at_home = [player for player in pair if homes.get(player) == seats[player]]
                assert len(at_home) == (1 if homes.keys() & pair else 0)


def test_one_fixed_seat_is_the_anchor_and_everyone_else_moves_as_usual():
    _, rounds, seated = drawn(8, 7, {5: None})
    assert all(tables[1][0] == 5 for tables in seated)
    assert [tuple(tables.values()) for tables in seated] == [each.pairs for each in rounds]


def test_a_seat_that_was_asked_for_is_the_one_given():
    homes, _, seated = drawn(9, 9, {0: 6, 1: None})
    assert homes[0] == 6
    assert table_of(homes[1]) != table_of(6)
    assert Counter(seats_in(tables).get(0) for tables in seated).most_common(1)[0][0] == 6


def test_two_who_meet_again_take_turns_to_move():
    homes, _, seated = drawn(4, 6, {0: None, 1: None})
    moves = [
        player for tables in seated for player in homes if seats_in(tables)[player] != homes[player]
    ]
    assert sorted(moves) == [0, 1]


@pytest.mark.parametrize(
    ("wishes", "reason"), [({0: 3, 1: 3}, "more than one player"), ({0: 7}, "no seat 7")]
)
def test_seats_that_cannot_be_given_are_refused(wishes, reason):
    with pytest.raises(SeatingError, match=reason):
        home_seats(wishes, table_count=3)
