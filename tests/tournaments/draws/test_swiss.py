from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from tests.tournaments.draws.test_pairing import can_pair_without_rematch
from tournaments.draws import swiss
from tournaments.draws.matching import pairings_by_cost
from tournaments.draws.swiss import Contender, pair_round


def play(entries, rounds, seed, *, looks_ahead=True):
    """Each round's standings and pairing, with results and ties by lot."""
    random, points, byes = Random(seed), Counter(), Counter()
    met = {entry: Counter() for entry in entries}
    for rounds_after in reversed(range(rounds)):
        order = sorted(random.sample(entries, len(entries)), key=lambda entry: -points[entry])
        field = [Contender(each, points[each], met[each].copy(), byes[each]) for each in order]
        paired = pair_round(field, rounds_after=rounds_after if looks_ahead else 0)
        yield field, paired
        byes[paired.bye] += 1
        points[paired.bye] += 2
        for one, other in paired.pairs:
            met[one][other] += 1
            met[other][one] += 1
            points[random.choice((one, other))] += random.choice((2, 2, 3))


def rematches(played):
    meetings = [frozenset(pair) for _, paired in played for pair in paired.pairs]
    return len(meetings) - len(set(meetings))


def round_robin_length(size):
    return size - 1 + size % 2


@pytest.mark.parametrize("rounds_after", [0, 1, 2])
def test_the_bye_goes_to_the_lowest_who_has_had_none_and_not_to_the_leader(rounds_after):
    field = [
        Contender(2, 2, Counter([4, 1])),
        Contender(1, 1, Counter([3, 2])),
        Contender(4, 1, Counter([2, 5])),
        Contender(3, 1, Counter([1]), byes=1),
        Contender(5, 1, Counter([4]), byes=1),
    ]
    paired = pair_round(field, rounds_after=rounds_after)
    assert (paired.bye, paired.pairs) == (4, ((2, 3), (1, 5)))


@pytest.mark.parametrize("block", [2, swiss.BLOCK])
@pytest.mark.parametrize("size", [3, 5, 7, 9])
def test_the_bye_goes_to_the_lowest_whose_rest_leaves_no_rematch(size, block, monkeypatch):
    monkeypatch.setattr(swiss, "BLOCK", block)
    for seed in range(20):
        for field, paired in play(range(size), size, seed, looks_ahead=False):
            fewest = min(each.byes for each in field)
            may_rest = [each.entry for each in field if each.byes == fewest]
            able = [entry for entry in may_rest if can_pair_without_rematch(field, [entry])]
            assert paired.bye in (able[-1:] or may_rest)


@pytest.mark.parametrize("size", range(2, 13))
def test_a_small_field_has_no_rematch_up_to_a_whole_round_robin(size):
    for rounds in range(1, round_robin_length(size) + 1):
        for seed in range(4):
            played = list(play(range(size), rounds, seed))
            byes = [paired.bye for _, paired in played if paired.bye is not None]
            assert rematches(played) == 0
            assert len(set(byes)) == len(byes) == rounds * (size % 2)


def test_six_players_over_four_rounds_have_a_rematch_only_without_looking_ahead():
    def nights_with_one(**options):
        return sum(rematches(play(range(6), 4, seed, **options)) > 0 for seed in range(100))

    assert nights_with_one(looks_ahead=False) > 0
    assert nights_with_one(looks_ahead=True) == 0


@pytest.mark.parametrize("size", range(2, 9))
def test_with_more_rounds_than_opponents_everyone_meets_before_any_rematch(size):
    length = round_robin_length(size)
    played = list(play(range(size), length + 2, seed=size))
    assert rematches(played[:length]) == 0
    assert all(len(paired.pairs) == size // 2 for _, paired in played)


def test_looking_ahead_changes_nothing_while_there_is_room():
    field = [Contender(entry, 6 - entry // 2, Counter()) for entry in range(9)]
    assert pair_round(field, rounds_after=3) == pair_round(field)


@pytest.mark.parametrize("size", [6, 7, 10, 11, 31])
def test_the_pairing_goes_by_the_order_and_not_by_the_ids(size):
    def by_place(entries, seed):
        for _, paired in play(entries, min(size - 1, 9), seed):
            yield [entries.index(entry) for pair in paired.pairs for entry in pair]

    for seed in range(10):
        other_ids = Random(seed).sample(range(10_000), size)
        assert list(by_place(range(size), seed)) == list(by_place(other_ids, seed))


def test_every_pairing_is_given_once_and_the_cheapest_first():
    random = Random(1)
    costs = {pair: random.randrange(9) for pair in combinations(range(6), 2)}
    found = list(pairings_by_cost(6, [(*pair, cost) for pair, cost in costs.items()]))
    every = {
        frozenset(tuple(sorted(order[at : at + 2])) for at in (0, 2, 4))
        for order in permutations(range(6))
    }
    totals = [sum(costs[pair] for pair in pairs) for pairs in found]
    assert Counter(map(frozenset, found)) == Counter(every)
    assert totals == sorted(totals)
