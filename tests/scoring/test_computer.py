from dataclasses import replace
from random import Random

import pytest

from scoring import parse_cards, rank_discards
from scoring.board import Board
from scoring.cards import DECK, written
from scoring.computer import Level, choose_card, choose_discard
from scoring.game import Deal, Game, Phase
from scoring.rules import Rules
from scoring.sight import Sight
from scoring.variants import LOWBALL


def to_play(hand, pile="", score=0, rules=None):
    own, laid = tuple(parse_cards(hand)), tuple(parse_cards(pile))
    theirs = tuple(card for card in DECK if card not in own + laid)[:3]
    game = Game(Board.new(rules or Rules(), (score, 60)), 1, 0, Phase.PLAY, pile=laid)
    game = replace(game, hands=(own, theirs + laid), unplayed=(own, theirs), discards=((), ()))
    return str(choose_card(Sight.of(game, 0), Level.STRONG, Random(1)))


def to_discard(hand, score):
    dealt = Game(Board.new(Rules(), (score, 60)), dealer=0, turn=0).after(Deal(0, DECK))
    sight = Sight.of(replace(dealt, hands=(tuple(parse_cards(hand)), ())), 0)
    return choose_discard(sight, Level.STRONG, Random(1))


@pytest.mark.parametrize(
    ("hand", "pile", "card"),
    [("5H KD", "", "KD"), ("5H 4D", "", "4D"), ("AH 7D", "KS QS", "7D"), ("5H 9D", "KS", "5H")],
)
def test_it_pegs_with_a_look_at_the_reply(hand, pile, card):
    assert to_play(hand, pile) == card


def test_near_the_target_it_takes_sure_points_that_it_would_otherwise_pass_up():
    """A run of three here invites a longer one."""
    choices = [to_play("2H 8D", "3C 4S", score) for score in (0, 117)]

    assert choices[0] != choices[1] == "2H"


def test_in_lowball_it_avoids_points():
    assert to_play("5H 9D", "KS", rules=Rules.of(LOWBALL)) == "9D"


def test_it_discards_as_the_coach_does_until_a_hand_is_sure_to_go_out():
    hand = "5H 5D 7C 8S 9D KC"

    assert to_discard(hand, 0) == rank_discards(sorted(parse_cards(hand)), True)[0].discard
    assert written(to_discard(hand, 0)) == "5D 5H"
    assert "5" not in written(to_discard(hand, 115))


def test_a_sight_is_the_same_whatever_the_hidden_cards_are():
    swapped = (DECK[40], *DECK[1:40], DECK[0], *DECK[41:])
    games = [Game.new(Rules()).after(Deal(0, deck)) for deck in (DECK, swapped)]

    for seat, is_the_same in ((0, True), (None, True), (1, False)):
        assert (Sight.of(games[0], seat) == Sight.of(games[1], seat)) == is_the_same
