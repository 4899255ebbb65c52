import copy
import pickle
from itertools import combinations_with_replacement
from random import Random

import pytest

from scoring import Card, IllegalError, UnreadableError, count_hand, parse_cards, score_play
from scoring.cards import DECK, written
from scoring.speech import sentence
from tests.scoring import naive


def counted(text, crib=False):
    *hand, starter = parse_cards(text)
    return count_hand(hand, starter, crib=crib)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("10d, qS", "TD QS"),
        ("1H", "AH"),
        ("9♣️K♡", "9C KH"),
        ("2s3s10s", "2S 3S TS"),
        ("SA D10", "AS TD"),
        ("Ace of Spades and six hearts", "AS 6H"),
        ("5-H / J-C", "5H JC"),
        ("  ", ""),
    ],
)
def test_cards_as_people_type_them(typed, meant):
    assert written(parse_cards(typed)) == meant


@pytest.mark.parametrize("typed", ["555J", "5 5 5 J", "5H 5D 5C J", "10 10"])
def test_ranks_alone_are_asked_for_their_suits(typed):
    with pytest.raises(UnreadableError, match="needs suits"):
        parse_cards(typed)


@pytest.mark.parametrize("typed", ["5X", "11H", "0S", "joker", "H", "5H ?"])
def test_other_text_is_not_a_card(typed):
    with pytest.raises(UnreadableError, match="is not a card"):
        parse_cards(typed)


def test_a_card_cannot_be_there_twice():
    with pytest.raises(IllegalError, match="five of hearts is there twice"):
        parse_cards("5H 6S 5h")
    with pytest.raises(IllegalError, match="five of hearts is there twice"):
        count_hand(parse_cards("5H 6S 7D 8C"), Card(5, "H"))


def test_a_card_is_a_value():
    card = Card(10, "D")
    assert card == parse_cards("TD")[0] == copy.deepcopy(card) == pickle.loads(pickle.dumps(card))
    with pytest.raises(AttributeError):
        card.rank = 5
    with pytest.raises(IllegalError):
        Card(14, "D")


@pytest.mark.parametrize(
    ("cards", "crib", "total"),
    [
        ("5H 5D 5C JS 5S", False, 29),
        ("2C 4D 6S 8H JH", False, 0),
        ("2H 4H 6H 8S QH", False, 0),
        ("QS KS AS 2S 8D", True, 0),
        ("QS KS AS 2S 8D", False, 4),
        ("2S 4S 6S 8S QS", True, 5),
        ("5H 5C TH QC JC", False, 17),
        ("2H 4H 6H QS", False, 3),
        ("2H 4H 6H QH", False, 4),
    ],
)
def test_the_show(cards, crib, total):
    assert counted(cards, crib).total == total


@pytest.mark.parametrize(
    ("cards", "crib"), [("2H 4H 6H", False), ("2H 4H 6H QS", True), ("AH 2H 3H 4H 5H 6H", False)]
)
def test_the_wrong_number_of_cards_is_refused(cards, crib):
    with pytest.raises(IllegalError, match="besides the starter"):
        counted(cards, crib)


def test_the_combinations_add_up_to_the_total_that_a_naive_count_gives():
    random = Random(29)
    for _ in range(5_000):
        *hand, starter = random.sample(DECK, random.choice([4, 5]))
        crib = len(hand) == 4 and random.random() < 0.5
        count = count_hand(hand, starter, crib=crib)
        itemised = sum(combination.points for combination in count.combinations)
        assert count.total == itemised == naive.show(hand, starter, crib)


@pytest.mark.parametrize("size", [4, 5])
def test_every_set_of_ranks_counts_as_it_does_naively(size):
    for ranks in combinations_with_replacement(range(1, 14), size):
        *hand, starter = cards = [Card(rank, "CDHS"[at % 4]) for at, rank in enumerate(ranks)]
        if len(set(cards)) == size:
            assert count_hand(hand, starter).total == naive.show(hand, starter, False)


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("2C 4D 6S 8H QH", "nothing"),
        ("5C KD 2S 8H QH", "fifteen two, fifteen four, fifteen six"),
        (
            "9H TH JH 2H 7H",
            "a run of three is three, a flush is eight, and one for his nob is nine",
        ),
        ("2C 2D 2S 8H 8C", "three of a kind is six, and a pair is eight"),
    ],
)
def test_a_count_is_said_in_the_players_order(cards, said):
    assert sentence(counted(cards).combinations) == said


@pytest.mark.parametrize(
    ("cards", "go", "total"),
    [
        ("4C 6D 5H", False, 5),
        ("6C 5D 6H 5S", False, 0),
        ("KC QD 2H 2S 4C 3D", False, 5),
        ("KC QD 2H 2S 4C 3D", True, 5),
        ("6C 7D 8H 6S", False, 3),
        ("7C 6D 8H 6S", False, 0),
        ("7C 8D", True, 3),
        ("2C 2D 2H 2S", False, 12),
    ],
)
def test_the_play(cards, go, total):
    assert score_play(parse_cards(cards), go=go).total == total


@pytest.mark.parametrize(("cards", "reason"), [("KC QD 9H 5S", "make 34"), ("", "Give the cards")])
def test_an_impossible_play_is_refused(cards, reason):
    with pytest.raises(IllegalError, match=reason):
        score_play(parse_cards(cards))
