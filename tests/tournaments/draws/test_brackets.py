from collections import Counter
from random import Random

import pytest

from tournaments.draws.brackets import Feed, Takes, double_knockout, knockout, seed_order
from tournaments.draws.progression import NOBODY, State, progress


def played_out(nodes, entrants, choose):
    """Every match's final state, when ``choose`` picks each winning side."""
    feeds = {
        at: [
            Feed(Takes.SEED, NOBODY)
            if feed.takes == Takes.SEED and feed.source > entrants
            else feed
            for feed in node.feeds
        ]
        for at, node in enumerate(nodes)
    }
    settled = {}
    while True:
        states = progress(feeds, settled, {})
        ready = {
            at: state for at, state in states.items() if all(state.sides) and not state.outcome
        }
        if not ready:
            return list(zip(nodes, states.values(), strict=True))
        settled |= {
            at: State(state.sides, "played", choose(state.sides)) for at, state in ready.items()
        }


def at_random(seed):
    random = Random(seed)
    return lambda sides: random.randrange(2)


def test_sixteen_seeds_stand_in_the_printed_order():
    assert seed_order(16) == [1, 16, 8, 9, 5, 12, 4, 13, 3, 14, 6, 11, 7, 10, 2, 15]


@pytest.mark.parametrize(("entrants", "byes"), [(27, 5), (33, 31), (15, 1), (2, 0)])
def test_byes_go_to_the_top_seeds_and_are_all_in_round_one(entrants, byes):
    matches = played_out(knockout(entrants), entrants, at_random(1))
    given = [(node.round, state.winner) for node, state in matches if state.outcome == "bye"]
    assert sorted(given) == [(1, seed) for seed in range(1, byes + 1)]


@pytest.mark.parametrize("entrants", range(2, 41))
def test_in_a_double_knockout_all_but_one_lose_exactly_twice(entrants):
    matches = played_out(double_knockout(entrants), entrants, at_random(entrants))
    losses = Counter(state.loser for _, state in matches if state.outcome == "played")
    assert all(state.outcome for _, state in matches)
    assert sorted(losses[seed] for seed in range(1, entrants + 1))[1:] == [2] * (entrants - 1)


@pytest.mark.parametrize(("entrants", "first_possible"), [(8, 3), (16, 4), (32, 5), (64, 6)])
def test_no_rematch_comes_in_the_early_losers_rounds(entrants, first_possible):
    for seed in range(40):
        met = set()
        for node, state in played_out(double_knockout(entrants), entrants, at_random(seed)):
            if node.bracket == "losers" and node.round < first_possible:
                assert frozenset(state.sides) not in met
            met.add(frozenset(state.sides))


@pytest.mark.parametrize("entrants", range(3, 35))
def test_the_plate_takes_exactly_those_who_lose_their_first_match(entrants):
    matches = played_out(knockout(entrants, plate=True), entrants, at_random(entrants))
    lost_first = {}
    for node, state in matches:
        if node.bracket == "main" and state.outcome == "played":
            lost_first = {state.winner: False, state.loser: True} | lost_first
    in_plate = {
        side for node, state in matches if node.bracket == "plate" for side in state.sides if side
    }
    assert in_plate == {seed for seed, lost in lost_first.items() if lost}
