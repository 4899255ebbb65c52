from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as some

from tournaments.ranking import rating, shares

PLACES = some.integers(1, 70)
WEIGHTS = some.one_of(
    PLACES.map(shares.graduated),
    PLACES.map(shares.by_round_reached),
    PLACES.map(lambda places: [1] * places),
    some.lists(some.fractions(Fraction(1, 100), 100), min_size=1).map(
        lambda own: sorted(own)[::-1]
    ),
)


@given(
    pool=some.integers(0, 10**7),
    weights=WEIGHTS,
    unit=some.sampled_from([1, 25, 100, 500]),
    in_rounds=some.booleans(),
    ranks=some.lists(some.integers(1, 90), min_size=70, max_size=90).map(sorted),
)
def test_prizes_add_up_and_never_pay_a_lower_place_more(pool, weights, unit, in_rounds, ranks):
    places = shares.by_place(pool, weights, unit, in_rounds=in_rounds)
    prizes = shares.shared_by_ties(places, ranks, unit)

    has_a_lone_winner = not (in_rounds and weights[1:2] == weights[:1])
    assert sum(places) == pool - pool % unit or not has_a_lone_winner
    for amounts in (places, prizes):
        assert amounts == sorted(amounts, reverse=True)
        assert all(amount >= 0 and amount % unit == 0 for amount in amounts)
    assert len(set(zip(ranks, prizes, strict=True))) == len(set(ranks))
    could_not_be_split = unit * (len(ranks) - len(set(ranks)))
    assert sum(places) - could_not_be_split <= sum(prizes) <= sum(places) <= pool


def test_seventeen_at_five_dollars_and_one_in_six():
    places = shares.by_place(17 * 5, shares.graduated(shares.places_paid(17, 6)), unit=5)

    assert places == [40, 30, 15]
    assert shares.shared_by_ties(places, [1, 2, 2, 4], unit=5) == [40, 20, 20, 0]
    assert shares.shared_by_ties(places, [1, 2, 3, 3, 3], unit=5) == [40, 30, 5, 5, 5]


@pytest.mark.parametrize(
    ("qualifiers", "percents"),
    [
        (4, [43, 26, 15.5]),
        (8, [33.9, 22.1, 11.4, 5.3]),
        (15, [25.2, 17.5, 9.8, 4.7, 2.7]),
        (27, [18.1, 13.3, 7.85, 4.1, 2.5, 1.5]),
    ],
)
def test_a_playoff_pays_by_the_round_reached(qualifiers, percents):
    prizes = shares.by_place(10_000, shares.by_round_reached(qualifiers), unit=1, in_rounds=True)

    assert [cents / 100 for cents in dict.fromkeys(prizes)] == percents


@pytest.mark.parametrize(
    ("rank", "game_points", "points"), [(1, 23, 35), (8, 20, 20), (9, 20, 5), (2, 10, 5)]
)
def test_rating_points_in_a_fourteen_game_main_with_fifteen_qualifiers(rank, game_points, points):
    terms = {"step": rating.MAIN["step"], "base": rating.MAIN["bases"]["14"]}

    assert (
        rating.for_qualifying(rank=rank, qualifiers=15, game_points=game_points, **terms) == points
    )
