"""Every state has a way on."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.refusals import Conflict
from tests.formats import play_rounds, swiss, with_playoffs
from tests.nights import Night, found_club, names
from tests.pages import confirm, press, text_of
from tests.pegboards import Pegboard
from tournaments.results import outcomes
from tournaments.web.public import pages


def test_a_page_reads_one_moment_while_a_latecomer_is_saved(transactional_db, client, monkeypatch):
    night = Night.drawn(found_club(), 7, 5)
    play_rounds(night, 1)
    read_the_rounds = pages.round_progress

    def arrive():
        night.arrive("Zed")
        connection.close()

    def half_way_through_the_page(stage):
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(arrive).result()
        return read_the_rounds(stage)

    with monkeypatch.context() as patch:
        patch.setattr(pages, "round_progress", half_way_through_the_page)
        during = client.get(night.url("seating"))

    assert during.status_code == 200
    assert "Zed" not in during.text
    assert "Zed" in client.get(night.url("seating")).text


def test_a_cleared_game_loses_its_pegs(night):
    board = Pegboard(night)
    board.peg(1, 50)
    board.peg(0, 121)
    outcomes.clear_result(fixture=board.fixture, actor=night.director, reason="Wrong table")
    assert (board.scores, night.stage.has_results) == ([0, 0], False)
    assert board.peg(1, 2).json()["scores"] == [0, 2]


def test_a_player_is_not_asked_to_confirm_where_only_the_director_can(club):
    night = Night.drawn(club, reporting="director")
    Pegboard(night).peg(0, 121)
    page = text_of(night.phone(night.names_at(night.fixture())[1]).get(night.url("play")))
    assert "Please confirm" not in page
    assert "It counts once the director confirms it." in page


def test_a_late_namesake_is_entered_by_the_name_that_is_suggested(desk, night):
    _, second = (night.club.players.create(name="Zed Lee") for _ in range(2))
    refusal = desk.post(night.url("late-arrival"), {"name": "Zed Lee"}, follow=True)
    assert "Type “Zed Lee (1)” or “Zed Lee (2)”." in text_of(refusal)
    confirm(desk, desk.post(night.url("late-arrival"), {"name": "zed lee (2)"}))
    assert (second.entries.count(), night.club.players.count()) == (1, 8)


def qualifying(club):
    night = with_playoffs(club, 4, cut=2)
    night.draw()
    return night


@pytest.mark.parametrize("make", [qualifying, lambda club: swiss(club, 4, 3)])
@pytest.mark.parametrize("leavers", [3, 4])
def test_an_event_with_too_few_left_to_go_on_can_be_finished(desk, club, make, leavers):
    night = make(club)
    play_rounds(night, 1)
    for name in names(leavers):
        night.leave(name)
    press(desk, desk.get(night.url("desk")), "Finish")
    assert night.event.is_finished


def test_a_result_cleared_in_qualifying_must_be_in_before_the_finish(desk, club):
    night = qualifying(club)
    first = night.fixture()
    night.play_out()
    night.draw()
    night.play_out()
    outcomes.clear_result(fixture=first, actor=night.director, reason="Wrong table")
    with pytest.raises(Conflict, match="no score yet for: round 1, table 1"):
        night.finish()
    assert "An earlier stage is not complete" in text_of(desk.get(night.url("desk")))


@pytest.mark.parametrize("rounds_played", [(), (1,)])
def test_a_leaver_cannot_be_their_own_substitute(desk, night, rounds_played):
    play_rounds(night, *rounds_played)
    night.leave("Al")
    form = {"player": night.player("Al").id, "name": "Al"}
    assert "Name someone else" in text_of(desk.post(night.url("substitute"), form, follow=True))


def test_byes_in_different_rounds_are_not_offered_as_a_swap(desk, club):
    night = Night.seeded(club, 3, "swiss", rounds=2)
    night.play_out()
    night.draw()
    assert "Swap them" in text_of(desk.get(night.url("check-in")))

    night.play_out()

    assert "Swap them" not in text_of(desk.get(night.url("check-in")))
