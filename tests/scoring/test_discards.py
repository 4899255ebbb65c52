from itertools import combinations
from statistics import mean

import pytest

from scoring import IllegalError, count_hand, parse_cards, rank_discards
from scoring.cards import DECK, written


def by_brute_force(cards, discard):
    """Every starter, with everything that others could give the crib."""
    unseen = [card for card in DECK if card not in cards]
    keep = [card for card in cards if card not in discard]
    cribs = [
        count_hand([*discard, *others], starter, crib=True).total
        for others in combinations(unseen, 4 - len(discard))
        for starter in unseen
        if starter not in others
    ]
    return mean(count_hand(keep, starter).total for starter in unseen), sum(cribs) / len(cribs)


@pytest.mark.parametrize(
    ("dealt", "variant"), [("JH 5H 4H 6H JS 5C", "standard"), ("JD QD 5D 5S 5C", "five_card")]
)
def test_every_option_equals_a_brute_force_count(dealt, variant):
    cards = parse_cards(dealt)

    options = rank_discards(cards, own_crib=False, variant=variant)

    assert {option.discard for option in options} == set(combinations(cards, 2))
    for option in options:
        hand, crib = by_brute_force(cards, option.discard)
        assert (option.expected_hand, option.expected_crib) == (hand, crib)
        assert option.net == pytest.approx(hand - crib)
    assert [each.net for each in options] == sorted((each.net for each in options), reverse=True)


def test_a_single_discard_equals_a_brute_force_count():
    cards = parse_cards("JH 5H 4H 6H 9S")
    options = rank_discards(cards, own_crib=True, variant="three_handed")

    (jack,) = (option for option in options if written(option.discard) == "JH")

    assert (jack.expected_hand, jack.expected_crib) == by_brute_force(cards, jack.discard)


def test_whose_crib_it_is_changes_the_advice_and_lowball_inverts_it():
    cards = parse_cards("5H 5D 7C 8S 9D KC")

    def best(own_crib, **options):
        return rank_discards(cards, own_crib, **options)[0]

    assert written(best(True).discard) == "5H 5D"
    assert written(best(False).discard) != "5H 5D"
    assert best(True, variant="lowball").net == rank_discards(cards, True)[-1].net


@pytest.mark.parametrize(
    ("cards", "variant", "words"),
    [(DECK[:5], "standard", "deals 6"), (DECK[:1] * 6, "standard", "twice"), (DECK[:6], "", "are")],
)
def test_an_impossible_deal_is_refused(cards, variant, words):
    with pytest.raises(IllegalError, match=words):
        rank_discards(cards, True, variant=variant)
