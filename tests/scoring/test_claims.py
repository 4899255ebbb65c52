import pytest

from scoring import IllegalError, settle_count
from scoring.board import Board, Reason
from scoring.calls import Claim, announce, call_muggins
from scoring.claims import check_announcement
from scoring.match import next_first_dealer
from scoring.results import judge_game
from scoring.rules import Rules
from scoring.variants import LOWBALL, THREE_HANDED


def announced(rules, scores, actual, claimed, side=0):
    board = Board.new(rules, scores)
    claim = Claim(side, actual, claimed, board.holes_left(side))
    return (*announce(board, claim), claim)


@pytest.mark.parametrize(
    ("actual", "claimed", "call", "holes_left", "pegged"),
    [
        (12, 8, 4, None, (8, 4)),
        (12, 8, 2, None, (8, 2)),
        (12, 8, 6, None, (8, 4)),
        (12, 8, None, None, (8, 0)),
        (8, 8, 2, None, (10, 0)),
        (8, 12, None, None, (8, 4)),
        (8, 12, 6, None, (8, 4)),
        (8, 2, 6, 5, (2, 3)),
        (8, 6, 2, 5, (5, 0)),
        (8, 12, None, 5, (5, 0)),
    ],
)
def test_with_muggins(actual, claimed, call, holes_left, pegged):
    settled = settle_count(
        actual=actual, claimed=claimed, muggins=True, call=call, holes_left=holes_left
    )
    assert (settled.to_counter, settled.to_opponent) == pegged


@pytest.mark.parametrize(
    ("claimed", "settings", "pegged"),
    [
        (8, {}, (12, 0)),
        (8, {"call": 4}, (12, 0)),
        (8, {"undercount_stands": True}, (8, 0)),
        (14, {}, (12, 2)),
        (14, {"overcount_penalty": False}, (12, 0)),
        (12, {"muggins": True, "call": 2, "wrong_call_penalty": False}, (12, 0)),
    ],
)
def test_the_house_settings(claimed, settings, pegged):
    settled = settle_count(actual=12, claimed=claimed, **settings)
    assert (settled.to_counter, settled.to_opponent) == pegged


def test_a_claim_of_nineteen_is_asked_about():
    with pytest.raises(IllegalError, match="Do you mean 0"):
        check_announcement(19)


def test_a_false_claim_of_game_can_cost_fifteen():
    rules = Rules(false_claim_penalty=True)
    assert announced(rules, (110, 50), actual=8, claimed=12)[0].scores == (103, 54)
    assert announced(rules, (100, 50), actual=8, claimed=12)[0].scores == (108, 54)
    assert announced(Rules(), (110, 50), actual=8, claimed=12)[0].scores == (118, 54)


def test_an_overcounts_excess_can_win_but_its_true_count_wins_first():
    assert announced(Rules(), (100, 119), actual=8, claimed=12)[0].scores == (108, 121)
    assert announced(Rules(), (115, 119), actual=8, claimed=12)[0].scores == (121, 119)


def test_three_handed_each_opponent_takes_the_excess_from_the_offenders_left():
    rules = Rules.of(THREE_HANDED)
    assert announced(rules, (0, 0, 0), 8, 12, side=1)[0].scores == (4, 8, 4)
    assert announced(rules, (119, 0, 119), 8, 12, side=1)[0].scores == (119, 8, 121)


@pytest.mark.parametrize("claimed", [4, 8, 12])
def test_in_lowball_the_true_count_is_pegged_and_nothing_else(claimed):
    board, may_call, _ = announced(Rules.of(LOWBALL, muggins=True), (0, 0), 8, claimed)
    assert (board.scores, may_call) == ((8, 0), False)


def test_a_call_can_win_and_is_never_the_counters_own():
    board, may_call, claim = announced(Rules(muggins=True), (50, 118), actual=12, claimed=8)
    assert may_call
    assert call_muggins(board, claim, caller=1, points=4).scores == (58, 121)
    with pytest.raises(IllegalError, match="Only an opponent"):
        call_muggins(board, claim, caller=0, points=4)


def test_the_pegs_leapfrog_and_stop_at_the_target():
    board = Board.new(Rules()).peg(0, 100, Reason.PEG).peg(0, 29, Reason.PEG).peg(1, 5, Reason.PEG)
    assert (board.scores, board.back_pegs) == ((121, 0), (100, 0))
    assert [award.points for award in board.awards] == [100, 21]


@pytest.mark.parametrize(("loser_deals", "dealer"), [(True, 1), (False, 0)])
def test_who_deals_the_next_game(loser_deals, dealer):
    rules = Rules(loser_deals=loser_deals)
    assert next_first_dealer(rules, judge_game([121, 100], rules), last_first_dealer=1) == dealer
