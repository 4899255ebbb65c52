from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from games.refusals import Conflict, Forbidden, Invalid
from tests.formats import change_stage, games_played
from tests.importing import import_sheet
from tests.nights import Night, api_as_director, found_club, sign_in
from tests.pages import press, text_of
from tests.seasons import season_2026
from tournaments.prizes.book import prize_book
from tournaments.prizes.keeping import set_fees
from tournaments.ranking.tie_breaks import BY_WIN_RATE
from tournaments.results import outcomes
from tournaments.results.open_play import change_day
from tournaments.seasons.tables import table_of
from tournaments.sheets.exports import games_table


def contest(club, **stage):
    stage = {"tie_breaks": BY_WIN_RATE, **stage}
    return Night.drawn(club, 4, stage.pop("games", None), format="open_play", **stage)


def beat(night, winner, loser, score=100, **options):
    fixture = night.add_game(winner, loser, **options)
    night.rule(fixture, [121, score])
    return fixture


@pytest.mark.parametrize("reporting", ["trust", "confirm"])
@pytest.mark.parametrize("is_scored_between", [False, True])
def test_if_both_enter_it_that_is_one_game(club, reporting, is_scored_between):
    night = contest(club, reporting=reporting)
    als = night.add_game("Al", "Bea", by="Al")
    if is_scored_between:
        night.report(als, "Al", [121, 88])
    assert night.add_game("Bea", "Al", by="Bea") == als
    for name in ("Al", "Bea"):
        night.report(als, name, [121, 88])
    assert games_played(night) == {"Al": 1, "Bea": 1, "Cy": 0, "Dot": 0}
    assert night.add_game("Bea", "Al", by="Bea") != als


def test_two_accounts_of_one_game_are_a_dispute_which_holds_up_no_rematch(club):
    night = contest(club)
    game = night.add_game("Al", "Bea", by="Al")
    night.report(game, "Al", [121, 88])
    night.report(night.add_game("Bea", "Al", by="Bea"), "Bea", [121, 98])
    assert night.stage.fixtures.contested().get() == game
    assert night.add_game("Al", "Bea", by="Al") != game


def test_a_player_picks_an_opponent_on_their_phone_and_can_take_a_slip_off(club):
    night = contest(club)
    phone = night.phone("Al")
    turn = press(phone, phone.get(night.url("pick-opponent")), "Cy")
    assert "You play Cy" in text_of(turn)
    assert "Played someone?" in text_of(press(phone, turn, "We are not playing"))
    assert not night.stage.fixtures.exists()
    assert "taken off" in night.entry("Cy").notices.get().words


def test_the_desk_is_asked_before_it_enters_a_game_twice(club):
    night, desk = contest(club), sign_in(Client(), club)
    night.report(night.add_game("Al", "Bea", by="Al"), "Al", [121, 88])
    typed = {"one": night.entry("Bea").id, "other": night.entry("Al").id, "score_1": 95}

    asked = press(desk, desk.get(night.url("add-game")), "Save the game", **typed)
    assert "with 121–88" in text_of(asked)
    assert games_played(night)["Al"] == 1

    saved = press(desk, asked, "Save the game", rematch="on")
    assert "Saved: Bea beat Al 121–95." in text_of(saved)
    assert "Bea 1 1 +7" in text_of(Client().get(night.url("card", night.entry("Al").id)))


@pytest.mark.parametrize("days_ago", [0, 1])
def test_so_is_a_player_who_has_already_agreed_to_it(club, days_ago):
    night, day = contest(club), club.today() - timedelta(days=days_ago)
    game, phone = night.add_game("Al", "Bea", by="Al", played_on=day), night.phone("Bea")
    for name in ("Al", "Bea"):
        night.report(game, name, [121, 88])
    asked = press(phone, phone.get(night.url("pick-opponent")), "Al")
    assert "Is this another game against Al?" in text_of(asked)
    assert night.stage.fixtures.count() == 1
    assert "You play Al" in text_of(press(phone, asked, "Yes, we played again"))


def test_the_same_score_typed_a_day_later_is_asked_about_too(club):
    night, desk = contest(club), sign_in(Client(), club)
    beat(night, "Al", "Bea", 88, played_on=club.today() - timedelta(days=1))
    typed = {"one": night.entry("Bea").id, "other": night.entry("Al").id, "score_0": 88}
    asked = press(desk, desk.get(night.url("add-game")), "Save the game", **typed)
    assert "between these two already" in text_of(asked)


def test_a_game_of_another_day_is_another_game_and_the_phone_says_that_it_is_saved(club):
    night, earlier = contest(club), club.today() - timedelta(days=9)
    being_played = night.add_game("Al", "Bea", by="Al")
    night.report(night.add_game("Al", "Cy", by="Al"), "Al", [121, 100])
    old = night.add_game("Al", "Bea", by="Al", played_on=earlier)
    night.report(old, "Al", [121, 117])
    assert old != being_played
    assert "Saved: you beat Bea 121–117" in text_of(night.phone("Al").get(night.url("play")))


def test_the_desks_score_goes_to_the_game_that_a_player_began_whichever_name_is_first(club):
    night, desk = contest(club), sign_in(Client(), club)
    night.add_game("Al", "Bea", by="Al")
    typed = {"one": night.entry("Bea").id, "other": night.entry("Al").id, "score_0": 95}
    press(desk, desk.get(night.url("add-game")), "Save the game", **typed)
    assert night.stage.fixtures.get().match.game(1).scores == [121, 95]


def test_a_bad_score_at_the_desk_adds_no_game(club):
    night, desk = contest(club), sign_in(Client(), club)
    typed = {"one": night.entry("Bea").id, "other": night.entry("Al").id}
    press(desk, desk.get(night.url("add-game")), "Save", score_0=100, score_1=99, **typed)
    assert not night.stage.fixtures.exists()


def test_a_game_past_the_set_number_counts_only_for_the_opponent(club):
    night = contest(club, games=2)
    first, _, third = (beat(night, "Al", other) for other in ("Bea", "Cy", "Dot"))
    assert games_played(night) == {"Al": 2, "Bea": 1, "Cy": 1, "Dot": 1}
    assert [slot.counts for slot in third.slots.all()] == [False, True]

    outcomes.call_off(fixture=first, actor=night.director, reason="Never played")
    assert games_played(night) == {"Al": 2, "Bea": 0, "Cy": 1, "Dot": 1}
    assert night.entry("Al").notices.filter(words__contains="games count has changed").exists()


def test_the_first_games_by_date_are_those_that_count(club):
    night = contest(club, games=1)
    beat(night, "Al", "Bea", 100)
    later = beat(night, "Al", "Cy", 95)
    change_day(fixture=later, actor=night.director, played_on=club.today() - timedelta(days=3))
    assert night.cards()["Al"] == "2/1 +26"
    change_stage(night, games=None)
    assert night.cards()["Al"] == "4/2 +47"


def test_those_short_of_the_minimum_are_unranked_and_win_nothing(club):
    season, night = season_2026(club), contest(club, minimum_games=2)
    for winner, loser in [("Cy", "Al"), ("Al", "Bea"), ("Al", "Bea")]:
        beat(night, winner, loser)
    set_fees(event=night.event, actor=night.director, entry_fee=500)

    rows = Client().get(night.url("api:standings")).json()["results"]
    assert [(row["name"], row["rank"]) for row in rows] == [
        ("Al", 1), ("Bea", 2), ("Cy", None), ("Dot", None),
    ]  # fmt: skip
    page = text_of(Client().get(night.url("event")))
    assert "1 Al 66.7% 2 3" in page
    assert "Cy needs 1 more game 100%" in page
    night.finish()
    assert [prize.name for prize in prize_book(night.event).pools[0].prizes] == ["Al"]
    assert {row.name for row in table_of(season).rows} >= {"Al", "Bea", "Cy"}


def test_the_api_adds_dates_and_takes_off_a_game(club):
    api, body = api_as_director(club), {"name": "Office", "stages": [{"format": "open_play"}]}
    made = api.post(reverse("api:events"), body, format="json").json()
    assert made["stages"][0]["tie_breaks"][0] == "win_rate"
    night = Night(club.events.get().id, club)
    entries = {"entries": [night.arrive(name).id for name in ("Al", "Bea", "Cy")][:2]}
    url = night.url("api:matches")
    assert api.post(url, entries, format="json").status_code == 409
    night.draw()

    assert night.api_as("Cy").post(url, entries, format="json").status_code == 403
    first, second = (night.api_as(name).post(url, entries, format="json") for name in ("Al", "Bea"))
    assert (first.status_code, second.status_code, first.json()) == (201, 200, second.json())
    assert (first.json()["table"], first.json()["date"]) == (None, club.today().isoformat())
    match, day = reverse("api:match", args=[first.json()["id"]]), club.today() - timedelta(days=1)
    assert api.patch(match, {"date": day}, format="json").json()["date"] == day.isoformat()
    assert night.api_as("Bea").delete(match).status_code == 204


def test_what_cannot_be_a_game_is_refused(club):
    night = contest(club)
    beat(night, "Cy", "Dot")
    unplayed = night.add_game("Al", "Dot")
    night.leave("Dot")
    assert not night.stage.fixtures.filter(pk=unplayed.pk).exists()
    with pytest.raises(Conflict, match="Dot has withdrawn"):
        night.add_game("Al", "Dot")
    with pytest.raises(Invalid, match="two different"):
        night.add_game("Al", "Al")
    with pytest.raises(Invalid, match="has not come yet"):
        night.add_game("Al", "Bea", played_on=club.today() + timedelta(days=1))
    night.change(reporting="director")
    with pytest.raises(Forbidden, match="the director enters"):
        night.add_game("Al", "Bea", by="Al")
    with pytest.raises(Conflict, match="games are drawn"):
        Night.drawn(club).add_game("Al", "Bea")


def test_its_games_come_back_from_their_sheet(club):
    night = contest(club, games=1)
    for loser, score in [("Bea", 100), ("Bea", 99), ("Cy", 98)]:
        beat(night, "Al", loser, score)
    copy = import_sheet(found_club("Other", "other"), games_table(night.stage).to_csv())
    assert copy.cards().items() <= night.cards().items()
    assert len(copy.cards()) == 3
