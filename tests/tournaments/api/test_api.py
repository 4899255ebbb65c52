import pytest
from rest_framework.test import APIClient

from tests.nights import Night, api_as_director, found_club

API = "/api/v1"
ROTATION = {"name": "Tuesday", "stages": [{"format": "rotation", "games": 3}]}


@pytest.fixture
def api(club):
    return api_as_director(club)


def send(method, path, body=None, **headers):
    return method(f"{API}/{path}", body, format="json", headers=headers)


def game_path(night):
    return f"matches/{night.fixture().pk}/games/1/"


def test_a_program_runs_a_whole_night(api):
    slug = send(api.post, "events/", ROTATION | {"scheme": "traditional"}).json()["slug"]
    for name in ("Al", "Bea", "Cy", "Dot"):
        player = send(api.post, "players/", {"name": name}).json()
        entry = send(api.post, f"events/{slug}/entries/", {"players": [player["id"]]})
        assert (entry.status_code, entry.json()["name"]) == (201, name)
    assert send(api.post, f"events/{slug}/draw/").status_code == 200
    assert send(api.post, f"events/{slug}/draw/").status_code == 409

    ready = send(api.get, f"events/{slug}/matches/", {"status": "ready", "stage": 1}).json()
    assert (set(ready), ready["count"]) == ({"count", "next", "results"}, 6)
    for match in ready["results"]:
        first = min(side["name"] for side in match["sides"])
        scores = [121 if side["name"] == first else 90 for side in match["sides"]]
        send(api.put, f"matches/{match['id']}/games/1/", {"scores": scores})

    assert send(api.post, f"events/{slug}/finish/").json()["finished"] is True
    table = send(APIClient().get, f"events/{slug}/standings/").json()["results"]
    assert [(row["rank"], row["name"], row["points"], row["spread"]) for row in table] == [
        (1, "Al", 6, 93),
        (2, "Bea", 4, 31),
        (3, "Cy", 2, -31),
        (4, "Dot", 0, -93),
    ]


def test_a_match_before_and_after_its_game(night, api):
    path = f"matches/{night.fixture().pk}/"
    before = send(api.get, path).json()
    assert (before["status"], before["outcome"], before["winner"]) == ("ready", None, None)
    assert send(api.get, f"{path}games/1/").json()["status"] == "open"
    assert send(api.get, f"{path}games/2/").status_code == 404

    game = send(api.put, f"{path}games/1/", {"scores": [88, 124]}).json()
    assert (game["status"], game["scores"], game["credits"]) == ("confirmed", [88, 121], [0, 3])
    after = send(api.get, path).json()
    assert (after["status"], after["outcome"], after["games"]) == ("done", "played", [game])
    assert (after["winning_side"], after["winner"]) == (1, before["sides"][1]["entry"])
    assert send(api.put, f"{path}games/2/", {"scores": [88, 121]}).status_code == 409


def test_players_dispute_and_the_director_settles(night, api):
    one, other = (night.api_as(name) for name in night.names_at(night.fixture()))
    path = game_path(night)
    assert send(one.put, path, {"scores": [121, 109]}).json()["status"] == "confirmed"
    assert send(other.put, path, {"scores": [121, 100]}).json()["status"] == "disputed"
    assert send(api.put, path, {"scores": [121, 100]}).json()["status"] == "confirmed"
    late = send(one.put, path, {"scores": [121, 109]}, **{"Idempotency-Key": "late"})
    assert (late.status_code, late.json()["code"]) == (409, "settled")
    assert len(night.fixture().match.game(1).objections) == 1


def test_a_correction_needs_a_reason_and_a_current_version(night, api):
    path = game_path(night)
    opened = send(api.get, path).json()["version"]
    ruled = send(api.put, path, {"scores": [121, 91], "version": opened}).json()["version"]
    assert "reason" in send(api.put, path, {"scores": [121, 90]}).json()["fields"]
    correction = {"scores": [121, 90], "reason": "Slip"}
    assert send(api.put, path, correction | {"version": opened}).status_code == 409
    assert send(api.put, path, correction | {"version": ruled}).json()["credits"] == [3, 0]


def test_standings_answer_304_until_a_score_or_a_name_changes(night, api):
    def poll(etag):
        return send(
            APIClient().get, f"events/{night.event.slug}/standings/", **{"If-None-Match": etag}
        )

    etag = poll("")["ETag"]
    assert poll(etag).status_code == 304
    night.rule(night.fixture(), [121, 91])
    assert poll(etag).status_code == 200
    etag = poll("")["ETag"]
    send(api.patch, f"players/{night.player('Al').id}/", {"name": "Albert"})
    assert "Albert" in poll(etag).content.decode()


def test_figures_that_totals_do_not_give_are_null(club, api):
    night = Night.undrawn(club, 2, 9)
    send(
        api.put, f"entries/{night.entry('Bea').id}/totals/", {"points": 13, "wins": 6, "spread": 74}
    )
    top = send(api.get, f"events/{night.event.slug}/standings/").json()["results"][0]
    assert (top["name"], top["points"]) == ("Bea", 13)
    assert [top[name] for name in ("played", "plus", "skunks", "double_skunks")] == [None] * 4


def test_a_repeat_with_the_same_key_has_no_further_effect(club, api):
    key = {"Idempotency-Key": "abc"}
    first, second = (send(api.post, "players/", {"name": "Al"}, **key) for _ in range(2))
    assert (second.status_code, second.json()) == (201, first.json())
    assert send(api.post, "players/", {"name": "Bea"}, **key).json()["code"] == "key_reused"
    assert club.players.count() == 1


def test_a_late_repeat_does_not_undo_a_newer_report(night):
    player = night.api_as(night.names_at(night.fixture())[0])
    for key, loser in (("first", 98), ("second", 89), ("first", 98)):
        send(player.put, game_path(night), {"scores": [121, loser]}, **{"Idempotency-Key": key})
    assert night.fixture().match.game(1).scores == [121, 89]


def test_a_key_is_the_senders_own_and_is_not_used_up_by_a_refusal(api):
    key = {"Idempotency-Key": "abc"}
    assert send(api.post, "players/", {"name": ""}, **key).status_code == 400
    ours = send(api.post, "players/", {"name": "Al"}, **key).json()
    outsider = api_as_director(found_club("Other", "other"))
    assert send(outsider.post, "players/", {"name": "Al"}, **key).json()["id"] != ours["id"]


def test_a_token_acts_in_one_club_even_if_its_holder_directs_two(club, api):
    other = found_club("Other", "other")
    other.memberships.create(user=club.memberships.first().user)
    assert send(api.post, f"events/{Night.undrawn(other).event.slug}/draw/").status_code == 403


def test_a_personal_link_lasts_until_it_is_revoked(night, api):
    path = f"players/{night.player('Al').id}/link/"
    link = send(api.get, path).json()
    assert link == send(api.get, path).json()
    assert link["key"] in link["url"]
    player = APIClient(headers={"Authorization": f"Player {link['key']}"})
    assert send(player.get, "events/").status_code == 200
    send(api.delete, path)
    assert send(player.get, "events/").status_code == 401


def test_an_event_can_have_its_own_values_lines_and_order(api):
    scheme = {"win": 3, "skunk": 4, "double_skunk": 6}
    stage = {"format": "round_robin", "tie_breaks": ["wins", "skunks"], "cut": "quarter"}
    body = {"name": "Ours", "scheme": scheme, "skunk_line": 90, "stages": [stage]}
    event = send(api.post, "events/", body).json()
    assert (event["scheme"], event["skunk_line"], event["double_skunk_line"]) == (scheme, 90, 61)
    assert event["stages"][0].items() >= stage.items()


def test_a_sheet_can_be_sent_as_text(api):
    body = {"name": "Open", "sheet": "Winner,Loser,Spread\nAl,Bea,33\n"}
    slug = send(api.post, "imports/", body).json()["slug"]
    assert send(api.get, f"events/{slug}/standings/").json()["results"][0]["points"] == 3


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("players/", {}, "name"),
        ("players/", [], "Expected a dictionary"),
        ("players/", {"name": "A\0"}, "Null characters"),
        ("events/", {"name": "X", "stages": []}, "stages"),
        ("events/", {"name": "X", "stages": [{"format": "ladder"}]}, "stages.0.format"),
        ("events/", {"name": "X", "stages": [{"format": "rotation", "games": 0}]}, "1 to 60 games"),
        ("events/", ROTATION | {"scheme": "generous"}, "Use one of traditional"),
        ("events/", ROTATION | {"scheme": {"win": 2}}, "scheme.skunk"),
        ("events/", ROTATION | {"skunk_line": 200}, "skunk line must be under 121"),
        ("events/tuesday-night/entries/", {"players": [10**6]}, "no player with id"),
        ("events/tuesday-night/entries/", {"players": [10**30]}, "players"),
        ("events/tuesday-night/entries/", {"players": []}, "one player"),
    ],
)
def test_bad_input_gets_a_sentence_and_changes_nothing(night, api, path, body, words):
    changes = night.club.history.count()
    reply = send(api.post, path, body)
    assert (reply.status_code, reply.json()["code"]) == (400, "invalid")
    assert words in reply.json()["detail"]
    assert night.club.history.count() == changes


@pytest.mark.parametrize(
    "scores", [[121, 121], [118, 110], [121, -3], [121], "121-88", [121, 88.5], [True, 121], None]
)
def test_a_bad_score_is_400(night, api, scores):
    reply = send(api.put, game_path(night), {"scores": scores})
    assert reply.status_code == 400
    assert next(iter(reply.json()["fields"])).startswith("scores")


@pytest.mark.parametrize("body", ["{", "[" * 100_000, b"\xff"], ids=["cut", "deep", "bytes"])
def test_a_body_that_is_not_json_is_400(api, body):
    reply = api.post(f"{API}/players/", body, content_type="application/json")
    assert (reply.status_code, reply.json()["code"]) == (400, "parse_error")


@pytest.mark.parametrize(
    "path",
    ["events/none/", f"matches/{10**30}/", "nothing/", "events/tuesday-night/standings/?stage=2"],
)
def test_what_does_not_exist_is_404_in_the_same_shape(night, api, path):
    reply = api.get(f"{API}/{path}")
    assert (reply.status_code, set(reply.json())) == (404, {"code", "detail"})


def test_an_acc_open_goes_from_qualifying_to_a_champion(api):
    stages = [
        {"format": "swiss", "rounds": 1},
        {"format": "knockout", "first_to": 2, "qualifiers": 2},
    ]
    event = send(api.post, "events/", {"name": "Open", "stages": stages}).json()
    assert [stage["scheme"] for stage in event["stages"]] == ["acc", "wins"]
    for name in ("Al", "Bea", "Cy", "Dot"):
        player = send(api.post, "players/", {"name": name}).json()
        send(api.post, "events/open/entries/", {"players": [player["id"]]})
    send(api.post, "events/open/draw/")
    for loser, match in enumerate(send(api.get, "events/open/matches/").json()["results"], 100):
        send(api.put, f"matches/{match['id']}/games/1/", {"scores": [121, loser]})

    foretold = send(api.post, "events/open/draw/?preview=true").json()["consequences"]
    assert foretold[0] == "Drew the bracket for 2 entries."
    assert send(api.post, "events/open/draw/").status_code == 200
    (final,) = send(api.get, "events/open/matches/", {"stage": 2}).json()["results"]
    for number in (1, 2):
        game = send(
            api.put, f"matches/{final['id']}/games/{number}/", {"winning_side": 1, "skunk": 1}
        )
        assert (game.json()["scores"], game.json()["credits"]) == (None, [0, 1])
    top = send(api.get, "events/open/standings/").json()["results"][0]
    assert (top["rank"], top["entry"]) == (1, final["sides"][1]["entry"])


def test_a_player_cannot_ask_for_a_preview(night):
    player = night.api_as(night.names_at(night.fixture())[0])
    assert (
        send(player.put, f"{game_path(night)}?preview=true", {"scores": [121, 88]}).status_code
        == 403
    )
