from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tournaments.draws import sections, swiss
from tournaments.draws.owed_games import choose_games, pack_rounds
from tournaments.draws.rotation import rotate
from tournaments.draws.swiss import Contender, pair_round
from tournaments.draws.three_handed import three_handed_rounds


def can_pair_without_rematch(field, may_have_bye):
    """By trying every pairing."""
    if len(field) % 2:
        return any(
            can_pair_without_rematch(field[:at] + field[at + 1 :], ())
            for at, each in enumerate(field)
            if each.entry in may_have_bye
        )
    if not field:
        return True
    first, *rest = field
    return any(
        can_pair_without_rematch(rest[:at] + rest[at + 1 :], ())
        for at, other in enumerate(rest)
        if not first.met[other.entry]
    )


@pytest.mark.parametrize("block", [2, 4, swiss.BLOCK])
@pytest.mark.parametrize("size", range(2, 12))
def test_swiss_allows_a_rematch_or_a_second_bye_only_when_it_must(size, block, monkeypatch):
    monkeypatch.setattr(swiss, "BLOCK", block)
    random, points, byes = Random(size), Counter(), Counter()
    met = {entry: Counter() for entry in range(1, size + 1)}
    for _ in range(size + 2):
        field = [Contender(entry, points[entry], met[entry], byes[entry]) for entry in met]
        field.sort(key=lambda each: -each.points)
        fewest_byes = {entry for entry in met if byes[entry] == min(byes[each] for each in met)}
        paired = pair_round(field)
        assert sorted([*sum(paired.pairs, ()), *filter(None, [paired.bye])]) == list(met)
        assert paired.bye is None or paired.bye in fewest_byes
        if any(met[one][other] for one, other in paired.pairs):
            assert not can_pair_without_rematch(field, fewest_byes)
        byes[paired.bye] += 1
        for one, other in paired.pairs:
            met[one][other] += 1
            met[other][one] += 1
            points[random.choice((one, other))] += 2


def test_swiss_pairs_like_with_like():
    field = [Contender(entry, points, Counter()) for entry, points in enumerate([4, 4, 2, 2, 0], 1)]
    assert (pair_round(field).pairs, pair_round(field).bye) == (((1, 2), (3, 4)), 5)


@pytest.mark.parametrize(
    ("field", "wanted", "games", "sizes"),
    [
        (100, 4, 22, [26, 26, 24, 24]),
        (101, 4, 22, [26, 26, 24, 25]),
        (60, 4, 22, [30, 30]),
        (20, 2, 12, [20]),
    ],
)
def test_sections_are_even_and_bigger_than_the_number_of_games(field, wanted, games, sizes):
    assert sections.section_sizes(field, wanted, games) == sizes


def test_couples_go_to_different_sections():
    couples = {player: str(player // 2) for player in range(40)}
    for part in sections.split(range(40), [14, 14, 12], couples, Random(1)):
        assert len({couples[player] for player in part}) == len(part)


def test_a_couple_in_one_section_is_not_drawn_together():
    for seed in range(20):
        options = {"homes": {}, "groups": {0: "a", 1: "a"}, "award_byes": False}
        rounds = sections.rotate_section(range(14), 9, random=Random(seed), **options)
        assert not any({0, 1} == set(pair) for round_ in rounds for pair in round_.pairs)


@pytest.mark.parametrize("size", range(2, 31))
def test_three_handed_rounds_seat_everyone_with_as_few_twos_as_can_be(size):
    rounds = three_handed_rounds(dict.fromkeys(range(size), 5), Counter(), [], Random(size))
    assert len(rounds) == 5
    for tables in rounds:
        assert sorted(sitting.entry for table in tables for sitting in table) == list(range(size))
        assert sum(len(table) == 2 for table in tables) == -size % 3


@pytest.mark.parametrize(
    ("size", "games", "most_repeats"), [(9, 4, 0), (15, 5, 0), (21, 7, 0), (12, 5, 6)]
)
def test_three_handed_meetings_seldom_repeat(size, games, most_repeats):
    rounds = three_handed_rounds(dict.fromkeys(range(size), games), Counter(), [], Random(1))
    met = Counter(
        frozenset(pair) for tables in rounds for table in tables for pair in combinations(table, 2)
    )
    assert sum(met.values()) - len(met) <= most_repeats


@pytest.mark.parametrize("size", range(4, 26))
@pytest.mark.parametrize("change", [-1, 1])
def test_the_rest_of_a_rotation_keeps_games_equal_and_repeats_nobody_needlessly(size, change):
    games = min(9, size - 3)
    played = [pair for round_ in rotate(range(size), games)[: games // 2] for pair in round_.pairs]
    had = Counter(player for pair in played for player in pair)
    owed = {player: games - had[player] for player in range(size + change)}
    met = Counter(map(frozenset, played))

    rounds = pack_rounds(choose_games(owed, met, Random(1)), [], Random(1))

    seated = [[sitting for game in round_ for sitting in game] for round_ in rounds]
    assert Counter(each.entry for round_ in seated for each in round_ if each.counts) == owed
    assert all(len({each.entry for each in round_}) == len(round_) for round_ in seated)
    met.update(frozenset(each.entry for each in game) for round_ in rounds for game in round_)
    assert max(met.values()) == 1
    assert len(rounds) <= max(owed.values()) + 2
