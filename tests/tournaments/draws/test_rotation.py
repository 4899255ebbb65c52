from collections import Counter
from math import comb

import pytest

from tournaments.draws.rotation import rotate

FIELDS = range(2, 61)
GAME_COUNTS = range(1, 25)


def field(size):
    return list(range(1, size + 1))


def players_in(round_):
    return [player for pair in round_.pairs for player in pair]


def meeting_gap(rounds, size):
    """How many more times the most frequent pair meets than the least frequent."""
    meetings = Counter(frozenset(pair) for round_ in rounds for pair in round_.pairs)
    fewest = min(meetings.values()) if len(meetings) == comb(size, 2) else 0
    return max(meetings.values()) - fewest


@pytest.mark.parametrize("size", FIELDS)
def test_the_promises_hold_for_every_field_and_number_of_games(size):
    for games in GAME_COUNTS:
        rounds = rotate(field(size), games)
        counting = Counter(
            player for round_ in rounds for player in players_in(round_) if player != round_.extra
        )
        assert counting == dict.fromkeys(field(size), games)
        assert meeting_gap(rounds, size) <= 1
        assert all(len(set(players_in(each))) == len(players_in(each)) for each in rounds)
        assert sum(each.extra is not None for each in rounds) == size * games % 2


@pytest.mark.parametrize("size", FIELDS[1::2])
def test_with_byes_everyone_has_a_game_or_a_bye_in_every_round(size):
    for games in GAME_COUNTS:
        rounds = rotate(field(size), games, award_byes=True)
        byes = Counter(round_.bye for round_ in rounds)
        assert len(rounds) == games
        assert all(sorted([*players_in(each), each.bye]) == field(size) for each in rounds)
        assert max(byes.values()) - min(byes[player] for player in field(size)) <= 1
        assert meeting_gap(rounds, size) <= 1


def test_six_players_move_as_clubs_expect():
    assert [round_.pairs for round_ in rotate(field(6), 5)] == [
        ((1, 2), (3, 4), (5, 6)),
        ((1, 4), (2, 6), (3, 5)),
        ((1, 6), (4, 5), (2, 3)),
        ((1, 5), (6, 3), (4, 2)),
        ((1, 3), (5, 2), (6, 4)),
    ]


def test_seventeen_players_and_twelve_games_need_six_make_up_games():
    *regular, make_up = rotate(field(17), 12)
    assert (sum(len(round_.pairs) for round_ in regular), len(make_up.pairs)) == (96, 6)
