"""A preview is a contract."""

import pytest

from tests.formats import opponent_of, play_rounds, seating, type_cards, with_playoffs
from tests.nights import Night, add_scorer, api_as_director, game_now, signed_in_as
from tests.pages import confirm, press, text_of
from tests.stored import everything_stored


def previewed(api, url, body=None, method="post"):
    return getattr(api, method)(f"{url}?preview=true", body or {}, "json").json()


def finished_best_of_three(club):
    night = Night.seeded(club, 2, first_to=2)
    night.beat("1", "2")
    night.beat("1", "2")
    night.finish()
    return night


def correct(client, night, fixture, number=1, **boxes):
    form = {"reason": "Wrong way round", "version": game_now(fixture, number).version, **boxes}
    return client.post(night.url("game", fixture.pk, number), form)


@pytest.mark.parametrize("stage", [{}, {"format": "knockout", "games": None}])
def test_a_plan_draws_the_lots_that_it_showed(club, stage):
    night, api = Night.undrawn(club, 12, **stage), api_as_director(club)
    url = night.url("api:draw")
    shown = previewed(api, url)

    assert api.post(f"{url}?plan={shown['plan']}").status_code == 200

    for pair in night.ready():
        assert pair.replace("–", " v ") in " ".join(shown["consequences"])


def test_each_preview_draws_lots_of_its_own(club):
    night, api = Night.undrawn(club, 12), api_as_director(club)
    one, other = (previewed(api, night.url("api:draw")) for _ in range(2))
    assert one["consequences"] != other["consequences"]


def test_a_plan_that_no_longer_holds_changes_nothing_and_gives_a_new_one(club):
    night, api = Night.seeded(club, 4), api_as_director(club)
    semi = night.beat("1", "4")
    night.beat("2", "3")
    url = f"/api/v1/matches/{semi.pk}/games/1/"
    body = {"scores": [88, 121], "reason": "Wrong way round", "void_later": True}
    shown = previewed(api, url, body, "put")
    night.beat("1", "2")
    before = everything_stored()

    refused = api.put(f"{url}?plan={shown['plan']}", body, "json")

    assert (refused.status_code, everything_stored()) == (409, before)
    assert any(each.startswith("Voided the final") for each in refused.json()["consequences"])
    assert api.put(f"{url}?plan={refused.json()['plan']}", body, "json").status_code == 200
    assert night.ready() == ["4–2"]


def test_a_plan_that_would_now_be_refused_is_a_conflict_with_the_reason(night):
    api, url = api_as_director(night.club), f"/api/v1/matches/{night.fixture().pk}/forfeit/"
    shown = previewed(api, url, {"side": 0})
    night.rule(night.fixture(), [121, 100])
    refused = api.post(f"{url}?plan={shown['plan']}", {"side": 0}, "json")
    assert (refused.status_code, refused.json()["code"]) == (409, "reason_needed")
    assert refused.json()["consequences"] == [refused.json()["detail"]]


@pytest.mark.parametrize("plan", ["guess", "a-b", "-"])
def test_a_made_up_plan_does_nothing(night, plan):
    url = f"/api/v1/entries/{night.entry('Al').id}/withdraw/?plan={plan}"
    assert api_as_director(night.club).post(url).status_code == 409
    assert not night.entry("Al").withdrawn


def test_a_result_at_another_table_does_not_spoil_a_preview(desk, club):
    night = Night.drawn(club, 8, 5)
    play_rounds(night, 1)
    preview = desk.post(night.url("withdraw"), {"entry": night.entry("Al").id})
    elsewhere = night.stage.fixtures.filter(round=2).exclude(slots__entry=night.entry("Al"))
    night.rule(elsewhere[0], [121, 100])
    assert "Done." in text_of(confirm(desk, preview))


def test_another_answer_about_the_room_is_previewed_before_it_is_done(desk, club):
    night = Night.drawn(club, 8, 5)
    preview, drawn = (
        desk.post(night.url("withdraw"), {"entry": night.entry("Al").id}),
        seating(night),
    )
    again = confirm(desk, preview, room_round=3)
    assert (again.status_code, seating(night)) == (409, drawn)
    confirm(desk, again)
    assert [each.round for each in night.fixtures_of("Al")] == [1, 2]


def test_a_later_game_of_the_match_is_listed_before_it_is_voided(desk, club):
    night = Night.seeded(club, 2, first_to=2)
    match = night.beat("1", "2")
    night.beat("2", "1")
    preview = correct(desk, night, match, score_0="100")
    night.beat("1", "2")
    again = confirm(desk, preview)
    assert "Voided game 3 of final" in text_of(again)
    assert game_now(match, 3).is_confirmed


def test_a_finished_event_can_be_reopened_from_the_desk(desk, club):
    night = finished_best_of_three(club)
    preview = press(desk, desk.get(night.url("desk")), "Reopen it")
    assert (night.event.is_finished, night.event.finishes.count()) == (True, 2)
    confirm(desk, preview)
    assert (night.event.is_finished, night.event.finishes.count()) == (False, 0)


def test_a_correction_that_leaves_a_game_to_play_reopens_the_event(desk, club):
    night = finished_best_of_three(club)
    match = night.stage.fixtures.get()
    preview = correct(desk, night, match, 2, score_0="100")
    assert "Reopened the event, since that leaves a game to be played." in text_of(preview)

    confirm(desk, preview)

    assert (night.event.is_finished, night.event.finishes.count()) == (False, 0)
    assert night.report(match, "2", [100, 121], number=3).is_confirmed
    night.finish()
    assert night.places() == {"2": 1, "1": 2}


def test_a_scorers_preview_keeps_a_player_to_their_initials(club):
    night = Night.seeded(club, 2)
    match = night.beat("1", "2")
    club.players.filter(name="1").update(name="Margaret Featherly", by_initials=True)
    add_scorer(club)
    shown = text_of(correct(signed_in_as("scorer"), night, match, score_0="100"))
    assert "M.F. 121" in shown
    assert "Featherly" not in shown


def test_the_playoffs_are_drawn_only_for_those_who_were_shown_to_qualify(desk, club):
    night = with_playoffs(club, 4, cut=2)
    type_cards(night, 30, 20, -20, -30)
    shown = desk.get(night.url("draw"))
    type_cards(night, 30, -20, 20, -30)

    again = press(desk, shown, "Draw the playoffs")

    assert ("Not drawn" in text_of(again), night.stage.number) == (True, 1)
    press(desk, again, "Draw the playoffs")
    assert night.ready() == ["Al–Cy"]


def test_a_preview_says_that_a_mistyped_name_would_join_the_roster(desk, night):
    preview = desk.post(night.url("late-arrival"), {"name": "Bee"})
    assert "Added Bee to the roster." in text_of(preview)


def test_a_swap_says_that_it_makes_a_repeat(desk, night):
    met_in_round_one = opponent_of(night, "Al")
    form = {
        "one": night.entry(opponent_of(night, "Al", 2)).id,
        "other": night.entry(met_in_round_one).id,
    }
    preview = desk.post(night.url("swap"), form | {"round": 2})
    assert f"{met_in_round_one} and Al also meet in round 1" in text_of(preview)


def test_a_preview_names_the_games_that_a_forfeit_had_kept(desk, club):
    night = Night.seeded(club, 2, first_to=2)
    final = night.beat("1", "2", loser_score=95)
    night.leave("1")

    preview = correct(desk, night, final, ruling="forfeit:both")

    assert "It was: 2 wins by forfeit, after 1 121, 2 95. Now: Both forfeit." in text_of(preview)
