import pytest
from hypothesis import given
from hypothesis import strategies as some

from scoring.results import judge_game
from scoring.rules import Rules
from scoring.schemes import SCHEMES
from tournaments.ranking.totals import Totals, imbalance_warning, why_impossible, why_not_a_card

ACC = Rules(scheme=SCHEMES["acc"])


@pytest.mark.parametrize(
    ("totals", "reason"),
    [
        (Totals(21, 6, 53), "6 wins cannot earn 21 game points"),
        (Totals(11, 6, 53), "6 wins cannot earn 11 game points"),
        (Totals(2, 0, -50), "0 wins cannot earn 2 game points"),
        (Totals(20, 10, 90), "10 wins cannot come from 9 games"),
        (Totals(0, 0, 5), "a spread of +5 does not fit"),
        (Totals(18, 9, -5), "a spread of −5 does not fit"),
        (Totals(12, 6, 50, plus=40), "plus points cannot be less than the spread"),
    ],
)
def test_an_impossible_card_is_explained(totals, reason):
    assert reason in why_impossible(totals, ACC, games=9)


def test_a_total_between_the_extremes_can_still_be_impossible():
    doubling = Rules(scheme=SCHEMES["doubling"])
    possible = [
        points for points in range(10) if not why_impossible(Totals(points, 2, 9), doubling)
    ]
    assert possible == [2, 3, 4, 5, 6, 8]


@given(
    some.sampled_from(list(SCHEMES.values())),
    some.lists(some.tuples(some.integers(0, 1), some.integers(0, 120)), max_size=22),
)
def test_a_card_from_real_games_is_never_called_impossible(scheme, games):
    rules = Rules(scheme=scheme)
    results = [(side, judge_game([121, loser], rules)) for side, loser in games]
    totals = Totals(
        points=sum(result.credits[side] for side, result in results),
        wins=sum(result.winner == side for side, result in results),
        spread=sum(result.spreads[side] for side, result in results),
    )
    assert why_impossible(totals, rules, games=len(games)) is None


@pytest.mark.parametrize("totals", [Totals(-1, 0, 0), Totals(2, 1, 10**9), Totals(2, 10**6, 1)])
def test_some_figures_are_not_a_card_at_all(totals):
    assert why_not_a_card(totals)


def test_spreads_should_cancel_apart_from_what_is_allowed_for():
    assert imbalance_warning([30, -10, -20]) is None
    assert imbalance_warning([30, -10], expected=20) is None
    assert imbalance_warning([30, -10], leeway=121) is None
    assert "add up to +20, not 0" in imbalance_warning([30, -10])
