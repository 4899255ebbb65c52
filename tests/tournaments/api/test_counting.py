import pytest
from rest_framework.test import APIClient

from games import friendlies
from games.models import Match
from tournaments.clubs.models import History

TWENTY_NINE = {"hand": "5H 5D 5C JS", "starter": "5S"}


def post(path, body, key=None):
    headers = {"Authorization": f"Player {key}"} if key else {}
    return APIClient().post(f"/api/v1/{path}", body, format="json", headers=headers)


def test_anyone_can_have_a_hand_itemised_without_a_database():
    reply = post("count/", TWENTY_NINE).json()
    assert reply["total"] == sum(each["points"] for each in reply["combinations"]) == 29
    assert reply["combinations"][-1] == {"kind": "nobs", "cards": ["JS"], "points": 1}


@pytest.mark.parametrize(
    ("claim", "outcome"),
    [
        ({"claimed": 28}, ("under", 29, 0)),
        ({"claimed": 28, "muggins": True}, ("under", 28, 0)),
        ({"claimed": 20, "call": 9, "holes_left": 22}, ("under", 20, 2)),
    ],
)
def test_a_claim_is_judged(claim, outcome):
    reply = post("count/", TWENTY_NINE | claim).json()
    assert (reply["verdict"], reply["to_counter"], reply["to_opponent"]) == outcome


def test_a_pegging_sequence_is_scored():
    assert post("count/", {"cards": "4C 6D 5H"}).json()["spoken"] == (
        "fifteen two, and a run of three is five"
    )


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"hand": "5H 5D 5C JS"},
        TWENTY_NINE | {"call": 2},
        TWENTY_NINE | {"claimed": -1},
        TWENTY_NINE | {"starter": "5S 6S"},
        TWENTY_NINE | {"claimed": 8, "holes_left": 0},
    ],
)
def test_a_bad_question_is_400(body):
    assert post("count/", body).json()["code"] == "invalid"


@pytest.mark.django_db
class TestFriendlies:
    def test_a_match_is_played_with_its_keys_and_touches_no_club(self):
        started = post(
            "friendlies/", {"names": ["Al", "Bea", "Cy"], "variant": "three_handed", "first_to": 5}
        ).json()
        key = started["sides"][2]["key"]
        move = {"seq": 0, "kind": "peg", "side": 2, "points": 121}
        games = [post(f"matches/{started['match']}/games/{n}/moves/", move, key) for n in (1, 2)]
        assert [game.json()["credits"] for game in games] == [[0, 0, 3]] * 2
        assert (Match.objects.get().winning_side, History.objects.count()) == (2, 0)

    def test_it_is_hidden_from_those_without_its_keys(self):
        ours, theirs = (post("friendlies/", {"names": ["Al", "Bea"]}).json() for _ in range(2))
        path = f"matches/{ours['match']}/games/1/"
        move = {"seq": 0, "kind": "peg", "side": 0, "points": 2}
        assert APIClient().get(f"/api/v1/{path}").status_code == 404
        assert post(f"{path}moves/", move, theirs["sides"][0]["key"]).status_code == 404
        assert post(f"{path}moves/", move, ours["sides"][1]["key"]).status_code == 403

    def test_starting_them_is_rate_limited_by_address(self, monkeypatch):
        monkeypatch.setattr(friendlies, "AN_HOUR_FROM_ONE_ADDRESS", 2)
        body = {"names": ["Al", "Bea"]}
        assert [post("friendlies/", body).status_code for _ in range(3)] == [201, 201, 429]
        elsewhere = APIClient(REMOTE_ADDR="127.0.0.2")
        assert elsewhere.post("/api/v1/friendlies/", body, format="json").status_code == 201
