from dataclasses import replace

import pytest
from rest_framework.test import APIClient

from games.models import Move
from games.refusals import Conflict
from scoring.rules import Rules
from scoring.variants import FIVE_CARD
from tests.nights import ACC, Night
from tests.pegboards import TWELVE, Pegboard

MUGGINS = replace(ACC, muggins=True)


@pytest.fixture
def board(night):
    return Pegboard(night)


@pytest.fixture
def muggins(club):
    return Pegboard(Night.drawn(club, rules=MUGGINS))


def test_pegging_out_reports_the_result_with_its_skunk(board):
    board.peg(1, 88)
    assert (board.peg(0, 115).json()["status"], board.scores) == ("open", [115, 88])
    game = board.count_twelve(0, 12).json()
    assert (game["status"], game["scores"], game["credits"]) == ("confirmed", [121, 88], [3, 0])
    assert next(iter(board.night.cards().values())) == "3/1 +33"
    assert board.peg(1, 2).json()["code"] == "game_over"


@pytest.mark.parametrize(
    ("reporting", "by", "status"),
    [("confirm", 0, "reported"), ("director", 0, "reported"), ("director", None, "confirmed")],
)
def test_the_result_is_reported_as_the_mover_would_have(club, reporting, by, status):
    assert Pegboard(Night.drawn(club, reporting=reporting)).peg(by, 121).json()["status"] == status


def test_a_repeated_move_changes_nothing_and_a_different_one_is_refused(board):
    assert [board.peg(0, 4, seq=0).status_code for _ in range(2)] == [200, 200]
    assert [board.peg(0, 5, seq=seq).status_code for seq in (0, 7)] == [409, 409]
    assert (board.scores, board.game["next_seq"]) == ([4, 0], 1)


def test_the_winning_move_can_be_repeated_too(board):
    assert [board.peg(None, 121, seq=0).status_code for _ in range(2)] == [200, 200]


def test_an_ordinary_peg_does_not_refresh_the_whole_hall(board):
    board.peg(0, 2)
    version = board.night.event.version
    board.peg(1, 2)
    assert board.night.event.version == version


def test_a_game_on_the_board_protects_the_draw(board):
    board.peg(0, 2)
    with pytest.raises(Conflict, match="Results are in"):
        board.night.draw(redo=True)


def test_a_player_moves_for_the_other_side_only_while_both_agree(board):
    board.share(0)
    assert board.peg(0, 2, side=1).status_code == 403
    board.share(1)
    assert board.peg(0, 2, side=1).status_code == 200
    board.share(1, agreed=False)
    assert board.peg(0, 2, side=1).status_code == 403


def test_without_muggins_the_truth_is_shown_and_pegged_at_once(board):
    game = board.count_twelve(0, 8).json()
    assert (game["scores"], game["last_count"]["actual"], game["awaits_call"]) == (
        [12, 0],
        12,
        False,
    )
    assert board.move(1, "muggins", points=4).json()["code"] == "no_open_call"


def test_the_play_is_verified_with_or_without_its_go(board):
    board.move(0, "play", cards="4C 6D 5H", claimed=5)
    board.move(1, "play", cards="KC 9D 9H", claimed=3, go=True)
    assert board.scores == [5, 3]


@pytest.mark.parametrize(
    ("claimed", "answer", "scores"),
    [
        (8, {"kind": "muggins", "points": 6}, [8, 4]),
        (8, {"kind": "accept"}, [8, 0]),
        (8, {"kind": "peg", "points": 2}, [8, 2]),
        (12, {"kind": "muggins", "points": 2}, [14, 0]),
    ],
)
def test_an_opponents_answer_settles_the_count_and_shows_the_truth(
    muggins, claimed, answer, scores
):
    muggins.count_twelve(0, claimed)
    game = muggins.move(1, **answer).json()
    assert (game["scores"], game["last_count"]["actual"], game["awaits_call"]) == (
        scores,
        12,
        False,
    )
    assert muggins.move(1, "muggins", points=4).status_code == 409


def test_an_overcount_is_settled_at_once_even_with_muggins(muggins):
    game = muggins.count_twelve(0, 14).json()
    assert (game["scores"], game["awaits_call"]) == ([12, 2], False)


@pytest.mark.parametrize(
    "attempt",
    [
        {"kind": "accept"},
        {"kind": "accept", "side": 1},
        {"kind": "muggins", "points": 4},
        {"kind": "undo"},
        {"kind": "deal", "side": 1},
        {"kind": "heels"},
        {"kind": "peg", "points": 121},
        {"kind": "penalty", "points": 121, "reason": "Mine"},
        {"kind": "count", "claimed": 12, **TWELVE},
    ],
    ids=str,
)
def test_nothing_that_the_counter_does_ends_the_chance_to_call(muggins, attempt):
    muggins.count_twelve(0, 8)
    assert muggins.move(0, **attempt).status_code in (403, 409)
    assert muggins.move(1, "muggins", points=4).json()["scores"] == [8, 4]


def test_the_counter_can_peg_on_and_the_call_stays_open(muggins):
    muggins.count_twelve(0, 8)
    assert muggins.peg(0, 1).json()["last_count"]["actual"] is None
    assert muggins.move(1, "muggins", points=4).json()["scores"] == [9, 4]


def test_the_counter_cannot_end_the_call_by_reporting_a_score(muggins):
    muggins.count_twelve(0, 8)
    refused = muggins.clients[0].put(muggins.url, {"scores": [121, 0]}, format="json")
    assert (refused.status_code, muggins.game["last_count"]["actual"]) == (409, None)


def test_nobody_sees_the_truth_and_then_has_another_go_unaided(muggins):
    muggins.count_twelve(0, 8)
    muggins.move(1, "accept")
    assert muggins.move(1, "undo").status_code == 403
    assert muggins.move(0, "undo").status_code == 200
    assert muggins.move(0, "undo").status_code == 403
    assert muggins.move(1, "undo").json()["scores"] == [0, 0]


def test_a_count_that_was_taken_back_keeps_its_secret(muggins):
    muggins.count_twelve(0, 8)
    muggins.move(1, "undo")
    first, _ = APIClient().get(f"{muggins.url}moves/").json()["results"]
    assert (first["undone"], first["count"]["actual"]) == (True, None)


def test_your_own_pegs_are_yours_alone_to_take_back(board):
    board.peg(0, 4)
    assert board.move(1, "undo").status_code == 403
    assert board.move(0, "undo").json()["scores"] == [0, 0]
    assert board.move(0, "undo").json()["code"] == "nothing_to_undo"


def test_undoing_the_winning_peg_takes_the_result_back(board):
    board.peg(0, 121)
    assert board.move(0, "undo").json()["status"] == "open"
    assert set(board.night.cards().values()) == {"0/0 0"}


def test_a_result_that_the_director_set_cannot_be_undone_by_a_player(board):
    board.peg(0, 121)
    board.night.rule(board.fixture, [121, 0])
    assert board.move(0, "undo").json()["code"] == "settled"


def test_a_penalty_is_the_judges_and_needs_a_reason(board):
    assert board.move(None, "penalty", side=1, points=4).status_code == 400
    assert board.move(None, "penalty", side=1, points=4, reason="Renege").json()["scores"] == [0, 4]
    assert board.night.history()[-1].why == "Renege"
    assert board.move(1, "undo").status_code == 403


def test_the_deal_passes_after_the_crib_and_five_card_gives_its_head_start(club):
    board = Pegboard(Night.drawn(club, rules=Rules.of(FIVE_CARD)))
    assert board.move(1, "deal", side=0).json()["scores"] == [0, 3]
    assert board.count_twelve(0, 12).status_code == 400
    assert board.count_twelve(0, 12, crib=True).json()["dealer"] == 1


def test_a_stored_move_is_never_judged_again(board):
    board.count_twelve(0, 12)
    Move.objects.update(showing={"part": "hand", "cards": "2C 4D 6S 8H QH", "go": False})
    assert board.scores == [12, 0]


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ({"kind": "peg"}, "needs a number of points"),
        ({"kind": "peg", "points": -2}, "1 to 121 holes"),
        ({"kind": "peg", "points": 10**20}, "1 to 121 holes"),
        ({"kind": "peg", "points": 2, "side": 2}, "no side 2"),
        ({"kind": "count", "claimed": 19, **TWELVE}, "Do you mean 0?"),
        ({"kind": "count", "claimed": 8, "hand": "555J", "starter": "5S"}, "needs suits"),
        ({"kind": "count", "claimed": 8, "hand": "5H 5D 5C 5S", "starter": "5S"}, "twice"),
        ({"kind": "count", **TWELVE}, "count that was announced"),
        ({"kind": "play", "claimed": 2, "cards": "KC QD 9H 5S"}, "make 34"),
    ],
)
def test_a_bad_move_names_its_cause_and_changes_nothing(board, move, words):
    reply = board.move(0, **move)
    assert (reply.status_code, board.game["next_seq"]) == (400, 0)
    assert words in reply.json()["detail"]


def test_a_judgement_says_where_the_pegs_go_and_is_listed(muggins):
    body = {"side": 0, "claimed": 8, "call": 6, "pegs_before": [111, 60], **TWELVE}
    found = muggins.clients[None].post(f"{muggins.url}judgements/", body, format="json").json()
    assert (found["pegs"], found["count"]["verdict"]) == ([119, 62], "under")
    (listed,) = APIClient().get(muggins.night.url("api:counts")).json()["results"]
    assert (listed["count"]["call"], muggins.game["next_seq"]) == (6, 0)
