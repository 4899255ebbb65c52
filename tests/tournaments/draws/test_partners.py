from collections import Counter
from random import Random

import pytest

from tournaments.draws import partners
from tournaments.draws.sections import seeds_with_sections_apart


def tables_of(players, games, apart=()):
    rounds = partners.draw_rounds(range(players), games, apart, Random(1))
    for tables in rounds:
        assert sorted(player for table in tables for player in table) == list(range(players))
        sizes = Counter(map(len, tables))
        assert max(sizes[2], sizes[3]) <= 1
    return [table for tables in rounds for table in tables]


def repeated(pairs_at, tables):
    return partners.repeats(pair for table in tables for pair in pairs_at(table))


@pytest.mark.parametrize(
    "players",
    [4, 7, 22, 200, *(pytest.param(n, marks=pytest.mark.slow) for n in (5, 6, *range(8, 18), 199))],
)
def test_no_partner_repeats_and_the_short_tables_are_shared_out(players):
    tables = tables_of(players, min(7, players - 1))
    short = Counter(player for table in tables if len(table) < 4 for player in table)
    times = [short[player] for player in range(players)]
    assert repeated(partners.partners_at, tables) == 0
    assert max(times) - min(times) <= 1


def test_four_who_play_seven_games_partner_each_other_as_evenly_as_can_be():
    pairs = (pair for table in tables_of(4, 7) for pair in partners.partners_at(table))
    assert set(Counter(map(frozenset, pairs)).values()) == {2, 3}


@pytest.mark.parametrize("players", [24, 48])
def test_in_a_roomy_field_no_opponent_repeats_and_couples_are_kept_apart(players):
    tables = tables_of(players, 7, apart=[frozenset({0, 1})])
    assert repeated(partners.opponents_at, tables) == 0
    assert not [table for table in tables if {0, 1} <= set(table)]


@pytest.mark.parametrize("size", range(2, 17))
def test_section_mates_are_kept_apart_wherever_that_can_be_done(size):
    bracket = 2 ** (size - 1).bit_length()
    for seed in range(30):
        section_of = {entry: Random(f"{seed} {entry}").randrange(3) for entry in range(size)}
        order = seeds_with_sections_apart(range(size), section_of)
        matches = [(order[bracket - 1 - low], order[low]) for low in range(bracket // 2, size)]
        playing = Counter(section_of[entry] for match in matches for entry in match)
        unavoidable = max(0, max(playing.values()) - len(matches))
        assert sorted(order) == list(range(size))
        assert order[: bracket // 2] == list(range(bracket // 2))
        assert sum(section_of[one] == section_of[other] for one, other in matches) == unavoidable
