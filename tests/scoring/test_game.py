import os
from functools import reduce
from random import Random

import pytest

from scoring import IllegalError, parse_cards
from scoring.board import Board
from scoring.cards import DECK
from scoring.game import Cut, Deal, Discard, Game, Phase, Play, Show
from scoring.rules import Rules
from scoring.variants import FIVE_CARD, VARIANTS
from tests.scoring import naive

GAMES_IN_EACH_VARIANT = 2_000 if os.environ.get("CI") else 200


def any_move(game, random):
    seat = game.turn
    if game.phase == Phase.DEAL:
        return Deal(seat, tuple(random.sample(DECK, 52)))
    if game.phase == Phase.DISCARD:
        return Discard(seat, tuple(random.sample(game.hands[seat], game.variant.discarded)))
    if game.phase == Phase.PLAY:
        return Play(seat, random.choice(game.playable(seat)))
    return Cut(seat) if game.phase == Phase.CUT else Show(seat)


def play_one_deal(game, random, log):
    """Gives the game afterwards, and the deal as a referee would be told it."""
    played, cut = [], None
    while cut is None or game.phase not in (Phase.DEAL, Phase.OVER):
        move = any_move(game, random)
        log.append(move)
        game = game.after(move)
        if isinstance(move, Cut):
            cut = game
        elif isinstance(move, Play):
            played.append(move.card)
    return game, (cut.hands, cut.crib, cut.starter, played)


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS)
def test_whole_games_score_as_a_naive_referee_scores_them(name):
    random, rules = Random(name), Rules.of(VARIANTS[name])
    for number in range(GAMES_IN_EACH_VARIANT):
        dealer = number % rules.variant.seats
        start = game = Game.new(rules, dealer)
        referee, log = naive.Referee(name, dealer), []
        while game.phase != Phase.OVER:
            game, (hands, crib, starter, played) = play_one_deal(game, random, log)
            referee.deal(hands, crib, starter, played)
            assert list(game.board.scores) == referee.scores
            assert len(crib) == 4
        assert sorted(game.board.scores)[-2] < max(game.board.scores) == rules.target
        assert reduce(Game.after, log, start) == game


def after_the_cut(non_dealer, dealer, starter, crib="2C 3C 9C KC", scores=(0, 0), rules=None):
    """Seat 0 deals. The hands are what is left once ``crib`` has been given."""
    crib_cards = parse_cards(crib)
    given = [tuple(crib_cards[:2]), tuple(crib_cards[2:])]
    hands = [[*parse_cards(non_dealer), *given[1]], [*parse_cards(dealer), *given[0]]]
    top = [card for pair in zip(*hands, strict=True) for card in pair] + parse_cards(starter)
    deck = (*top, *(card for card in DECK if card not in top))
    moves = [Deal(0, deck), Discard(0, given[0]), Discard(1, given[1]), Cut(1)]
    return reduce(Game.after, moves, Game(Board.new(rules or Rules(), scores), dealer=0, turn=0))


def after_playing(game, cards):
    for card in parse_cards(cards):
        game = game.after(Play(game.turn, card))
    return game


def test_a_dealer_on_119_who_turns_a_jack_wins_at_the_cut():
    game = after_the_cut("AH 2H 3H 4H", "AD 2D 3D 4D", "JS", scores=(119, 120))
    assert (game.phase, game.board.scores) == (Phase.OVER, (121, 120))
    with pytest.raises(IllegalError, match="The game is over"):
        after_playing(game, "AH")


def test_his_heels_can_stop_counting_near_the_end():
    rules = Rules(no_heels_from=116)
    cuts = [
        after_the_cut("AH 2H 3H 4H", "AD 2D 3D 4D", "JS", scores=(hole, 0), rules=rules)
        for hole in (115, 116)
    ]
    assert [game.board.scores[0] for game in cuts] == [117, 116]


def test_the_non_dealer_counts_first_and_can_win_first():
    game = after_the_cut("TH TD QH QS", "KH KD KS QD", "QC", scores=(115, 114))
    game = after_playing(game, "TH KH QH KD TD KS QS QD")
    assert (game.phase, game.board.scores) == (Phase.SHOW, (119, 115))
    assert game.after(Show(1)).board.scores == (119, 121)


def test_whoever_did_not_play_last_leads_the_next_count():
    game = after_playing(after_the_cut("KH 9H 8H 7H", "QD 8D 7D 6D", "AS"), "KH QD 9H")
    assert (game.pile, game.turn, game.board.scores) == ((), 0, (0, 1))


def test_a_card_that_passes_31_is_refused():
    game = after_playing(after_the_cut("KH 9H 8H 7H", "QD 5D 2D 6D", "AS"), "KH QD 9H")
    with pytest.raises(IllegalError, match="make 34"):
        after_playing(game, "5D")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Play(0, parse_cards("AD")[0]), "seat 1's turn to play"),
        (Play(1, parse_cards("AD")[0]), "does not hold the ace of diamonds"),
        (Show(1), "seat 1's turn to play"),
    ],
)
def test_a_move_out_of_turn_is_refused(move, reason):
    with pytest.raises(IllegalError, match=reason):
        after_the_cut("AH 2H 3H 4H", "AD 2D 3D 4D", "9S").after(move)


def test_the_crib_takes_exactly_its_cards_from_each_player_once():
    game = Game.new(Rules()).after(Deal(0, DECK))
    with pytest.raises(IllegalError, match="exactly 2"):
        game.after(Discard(0, game.hands[0][:1]))
    game = game.after(Discard(0, game.hands[0][:2]))
    with pytest.raises(IllegalError, match="no cards to give"):
        game.after(Discard(0, game.hands[0][:2]))


def test_in_five_card_the_first_non_dealer_starts_on_three():
    assert Game.new(Rules.of(FIVE_CARD), dealer=1).board.scores == (3, 0)
