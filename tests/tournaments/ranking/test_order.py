import pytest
from hypothesis import given
from hypothesis import strategies as some

from tournaments.ranking.cards import Card
from tournaments.ranking.cut import places_above_line, qualifiers
from tournaments.ranking.order import rank, reach_head_to_head
from tournaments.ranking.tie_breaks import USUAL_ORDER, Decision, Record


def card(entry, points=12, wins=6, spread=40, **figures):
    return Card(entry, points, wins, spread, **figures)


def outcome(cards, order=USUAL_ORDER, **record):
    return [
        (placing.card.entry, placing.rank, placing.ahead_on and placing.ahead_on.name)
        for placing in rank(cards, order, Record(**record))
    ]


def test_the_usual_order_is_points_wins_spread_then_plus_and_says_which_it_was():
    cards = [
        card(5, wins=5, spread=10, plus=50),
        card(4, wins=5, spread=10, plus=60),
        card(3, wins=5, spread=99, plus=100),
        card(2, spread=-20, plus=10),
        card(1, points=13, wins=5, spread=-50, plus=10),
    ]
    assert outcome(cards) == [
        (1, 1, None),
        (2, 2, "wins"),
        (3, 3, "spread"),
        (4, 4, "plus"),
        (5, 5, None),
    ]


def test_level_cards_share_a_rank_and_the_next_is_skipped():
    cards = [card(1, points=14), card(2), card(3), card(4, points=10)]
    assert [place for _, place, _ in outcome(cards)] == [1, 2, 2, 4]


@pytest.mark.parametrize(
    ("measure", "better", "worse"),
    [
        ("skunks", {"skunks": 2}, {"skunks": 1}),
        ("minus", {"plus": 50}, {"plus": 90}),
        ("pegged", {"pegged": 1000}, {"pegged": 999}),
    ],
)
def test_directors_can_add_other_measures(measure, better, worse):
    ranked = outcome([card(2, **worse), card(1, **better)], ["points", measure])
    assert ranked == [(1, 1, measure), (2, 2, None)]


def test_directors_can_reorder_the_measures():
    cards = [card(1, points=20, spread=5), card(2, points=10, spread=50)]
    assert outcome(cards, ["spread", "points"]) == [(2, 1, None), (1, 2, None)]


def test_a_figure_that_one_card_lacks_separates_nobody():
    assert outcome([card(1), card(2, plus=80)]) == [(1, 1, None), (2, 1, None)]


def test_head_to_head_ignores_games_against_those_who_are_not_tied():
    cards = [card(1), card(2), card(3, points=2)]
    ranked = outcome(cards, beaten={1: [3, 3], 2: [1]})
    assert ranked == [(2, 1, "head_to_head"), (1, 2, None), (3, 3, None)]


def test_head_to_head_needs_all_of_the_tied_to_have_met():
    ranked = outcome([card(1), card(2), card(3)], beaten={1: [2, 3]})
    assert [place for _, place, _ in ranked] == [1, 1, 1]


def test_head_to_head_leaves_a_circle_level():
    ranked = outcome([card(1), card(2), card(3)], beaten={1: [2], 2: [3], 3: [1]})
    assert [place for _, place, _ in ranked] == [1, 1, 1]


def test_head_to_head_looks_again_at_those_still_tied():
    beaten = {1: [3, 4], 2: [1, 3], 3: [4], 4: [2]}
    ranked = outcome([card(entry) for entry in (1, 2, 3, 4)], beaten=beaten)
    assert [(entry, place) for entry, place, _ in ranked] == [(2, 1), (1, 2), (3, 3), (4, 4)]


@given(some.lists(some.tuples(some.integers(0, 2), some.sampled_from([None, 0, 1])), max_size=8))
def test_whoever_is_still_level_at_head_to_head_has_their_games_read(figures):
    cards = [Card(entry, points, 0, 0, plus=plus) for entry, (points, plus) in enumerate(figures)]

    level = {placing.card.entry for placing in rank(cards, ["points", "plus"]) if placing.shared}

    assert level <= set(reach_head_to_head(cards, ["points", "plus", "head_to_head"]))


def test_a_decision_orders_only_cards_that_are_still_level():
    decisions = [Decision("lots", [2, 1])]
    assert outcome([card(1), card(2)], decisions=decisions) == [(2, 1, "lots"), (1, 2, None)]
    assert outcome([card(1, spread=41), card(2)], decisions=decisions)[0] == (1, 1, "spread")
    three_level = outcome([card(1), card(2), card(3)], decisions=decisions)
    assert [place for _, place, _ in three_level] == [1, 1, 1]


@given(some.lists(some.tuples(*[some.integers(0, 2)] * 3), max_size=12))
def test_a_rank_is_one_more_than_the_number_of_better_cards(figures):
    cards = [Card(entry, *each) for entry, each in enumerate(figures)]
    for placing in rank(cards):
        assert placing.rank == 1 + sum(other > figures[placing.card.entry] for other in figures)


@pytest.mark.parametrize(
    ("cut", "field", "places"),
    [
        ("quarter", 108, 27),
        ("quarter", 132, 33),
        ("quarter", 61, 16),
        ("quarter", 4, 2),
        (8, 5, 5),
        (None, 20, 0),
    ],
)
def test_how_many_qualify(cut, field, places):
    assert places_above_line(cut, field) == places


def test_everyone_level_across_the_line_is_above_it():
    placings = rank([card(1, points=20), card(2), card(3), card(4, points=2)])
    assert qualifiers(placings, 2) == {1, 2, 3}
