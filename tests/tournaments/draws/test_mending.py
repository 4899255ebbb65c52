"""Whoever comes or goes, and whenever, everyone gets their games and few cards change."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from tournaments.draws.mending import Remainder, mend_rotation
from tournaments.draws.owed_games import Sitting
from tournaments.draws.rotation import rotate

CHANGES = {
    "a leaver": lambda field, games: (field[1:], games),
    "a latecomer": lambda field, games: ([*field, 999], games),
    "one of each": lambda field, games: ([*field[1:], 999], games),
    "one game more": lambda field, games: (field, games + 1),
    "one game fewer": lambda field, games: (field, games - 1),
}


def drawn_rounds(field, games):
    order = Random(len(field)).sample(field, len(field))
    return [
        [tuple(Sitting(entry, entry != each.extra) for entry in pair) for pair in each.pairs]
        for each in rotate(order, games)
    ]


def entries_in(games):
    return [sitting.entry for game in games for sitting in game]


def meetings(games):
    return Counter(
        frozenset(pair) for game in games for pair in combinations(entries_in([game]), 2)
    )


def counting_games(games):
    return Counter(sitting.entry for game in games for sitting in game if sitting.counts)


def mended(size, games, room_round, change):
    """What was left to play after the change, and the rounds that it became."""
    field = list(range(1, size + 1))
    rounds = drawn_rounds(field, games)
    field, games = CHANGES[change](field, games)
    being_played, *later = (
        [game for game in each if set(entries_in([game])) <= set(field)]
        for each in rounds[room_round - 1 :]
    )
    standing = [game for each in rounds[: room_round - 1] for game in each] + being_played
    had = counting_games(standing)
    remainder = Remainder(
        owed={entry: games - had[entry] for entry in field},
        met=meetings(standing),
        busy=[set(entries_in(being_played))],
        drawn=[[], *later],
    )
    return remainder, mend_rotation(remainder, Random(1))


@pytest.mark.parametrize("change", CHANGES)
def test_everyone_gets_what_they_are_owed_with_one_game_a_round(change):
    for size, room_round in product([3, 4, 7, 12, 13], [1, 3]):
        remainder, rounds = mended(size, 5, room_round, change)
        assert counting_games(game for games in rounds for game in games) == +Counter(
            remainder.owed
        )
        assert remainder.busy[0].isdisjoint(entries_in(rounds[0] if rounds else []))
        for games in rounds:
            assert len(set(entries_in(games))) == len(entries_in(games))


@pytest.mark.parametrize("change", CHANGES)
def test_a_club_night_gains_no_repeat(change):
    for size, room_round in product([14, 15, 20, 21], [1, 4, 7]):
        remainder, rounds = mended(size, 9, room_round, change)
        every_meeting = remainder.met + meetings(game for games in rounds for game in games)
        assert max(every_meeting.values()) == 1


@pytest.mark.parametrize("change", ["a leaver", "a latecomer"])
def test_in_a_big_field_at_most_one_game_a_round_changes(change):
    remainder, rounds = mended(100, 22, 4, change)
    for before, after in zip(remainder.drawn, rounds, strict=False):
        assert len(set(before) - set(after)) <= 1
