"""What the room has seen stands."""

from dataclasses import replace

import pytest

from games.refusals import Conflict
from scoring.rules import Rules
from scoring.variants import THREE_HANDED
from tests.formats import (
    change_stage,
    games_played,
    in_the_playoffs,
    most_meetings,
    play_rounds,
    round_robin,
    seating,
    swiss,
    type_cards,
)
from tests.nights import Night, api_as_director, names
from tests.pages import confirm, form_with, press, text_of
from tournaments.events.entries.fixed_seats import seat_warnings, set_fixed_seats
from tournaments.events.models import Event
from tournaments.events.play import drawing
from tournaments.events.setup.consolation import open_consolation
from tournaments.events.setup.editing import change_event
from tournaments.events.setup.plans import EventPlan
from tournaments.events.standings.final_places import final_places_from
from tournaments.events.standings.table import standings


def qualifiers(night):
    return [row.name for row in standings(night.event.first_stage).rows if row.qualifies]


def places_after(round_number, night, name):
    """Each table, and side of it, that they have in the later rounds."""
    later = [each for each in night.fixtures_of(name) if each.round > round_number]
    return {(each.table, night.names_at(each).index(name)) for each in later}


def test_a_latecomer_before_any_score_changes_one_game_a_round(desk, club):
    night = Night.drawn(club, 14, 9)
    drawn, first_round = seating(night), seating(night, up_to=1)

    preview = desk.post(night.url("late-arrival"), {"name": "Zed"})
    assert "Which round is the room playing?" in text_of(preview)
    assert form_with(preview, "Yes, do it")[1]["room_round"] == ["1"]
    confirm(desk, preview)

    assert first_round <= seating(night)
    assert len(drawn - seating(night)) <= 8 + 7
    night.play_out()
    assert (set(games_played(night).values()), most_meetings(night)) == ({9}, 1)


def test_the_director_can_say_that_play_has_not_begun(desk, night):
    drawn = seating(night)
    preview = desk.post(night.url("late-arrival"), {"name": "Zed", "room_round": 0})
    confirm(desk, preview)
    assert not drawn & seating(night)
    assert len(night.fixtures_of("Zed")) >= 3


@pytest.mark.parametrize("tap", ["here:on", ""])
def test_a_tap_at_the_door_after_the_draw_is_previewed(desk, night, tap):
    zed, drawn = night.club.players.create(name="Zed"), seating(night)
    form = {"player": zed.id, "tap": tap} if tap else {"name": "Zed"}

    in_the_background = desk.post(night.url("door-tap"), form, HTTP_ACCEPT="application/json")
    preview = desk.post(night.url("door-tap"), form)

    assert (in_the_background.json()["code"], seating(night)) == ("already_drawn", drawn)
    first_round = seating(night, up_to=1)
    assert "7 here" in text_of(confirm(desk, preview))
    assert first_round <= seating(night)


def test_ticks_from_before_the_draw_cannot_change_it(desk, night):
    drawn = seating(night)
    page = desk.post(night.url("check-in"), {"name": "Zed", "step": "draw"}, follow=True)
    assert "The seats are drawn, so nothing was changed" in text_of(page)
    assert (seating(night), night.club.players.count()) == (drawn, 6)


@pytest.mark.parametrize("shown_by", ["phone", "cards", "seating", "tv"])
def test_a_draw_that_was_printed_or_shown_stands_through_the_api_too(desk, night, shown_by):
    if shown_by == "phone":
        night.phone("Al").get(night.url("play"))
    else:
        desk.get(night.url("printout", "cards") if shown_by == "cards" else night.url(shown_by))
    first_round, zed = seating(night, up_to=1), night.club.players.create(name="Zed")

    api_as_director(night.club).post(night.url("api:entries"), {"players": [zed.id]}, "json")

    assert "Zed" in night.rows()
    assert first_round <= seating(night)


def test_a_swiss_latecomer_plays_the_bye_before_any_score(desk, club):
    night = swiss(club, 5, 3)
    (bye,) = night.stage.fixtures.filter(match__outcome="bye")
    (holder,) = night.names_at(bye)
    others = seating(night, without=holder)
    confirm(desk, desk.post(night.url("late-arrival"), {"name": "Zed"}))
    assert others < seating(night)
    assert f"{holder}–Zed" in night.ready()


def test_a_full_knockout_says_that_it_needs_a_new_draw(desk, club):
    night = Night.seeded(club, 4)
    refusal = desk.post(night.url("late-arrival"), {"name": "Zed"})
    assert "so it needs a new draw" in text_of(refusal)
    assert len(night.rows()) == 4
    confirm(desk, press(desk, refusal, "Show what that would do", room_round=0))
    assert len(night.rows()) == 5


def test_rounds_that_are_still_on_paper_stand_when_someone_leaves(club):
    night = Night.drawn(club, 8, 7)
    play_rounds(night, 1, 2)
    on_paper, their_own = seating(night, up_to=4, without="Al"), seating(night, up_to=3)

    url = f"/api/v1/entries/{night.entry('Al').id}/withdraw/"
    api_as_director(club).post(url, {"room_round": 4}, "json")

    assert on_paper | their_own <= seating(night)
    night.play_out()
    assert games_played(night) == dict.fromkeys(names(8), 7) | {"Al": 3}


@pytest.mark.parametrize(
    "make", [lambda club: Night.drawn(club, 6, 5), lambda club: round_robin(club, 6)]
)
def test_a_leaver_can_finish_the_round_first(club, make):
    night = make(club)
    play_rounds(night, 1)
    night.leave("Al", room_round=2, plays_this_round=True)
    assert [each.round for each in night.fixtures_of("Al") if not each.match.is_done] == [2]
    assert "Still to be scored for Al: round 2" in night.history()[-1].what


def test_the_guess_takes_in_a_round_that_has_only_begun(club):
    night = Night.drawn(club, 16, 9)
    play_rounds(night, 1)
    for fixture in [
        *night.stage.fixtures.filter(round=2)[:7],
        *night.stage.fixtures.filter(round=3)[:3],
    ]:
        night.rule(fixture, [121, 100])
    begun = seating(night, up_to=3, without="P000")
    night.leave("P000")
    assert begun <= seating(night)


def test_a_leaver_from_a_big_enough_field_moves_nobody_else(club):
    night = Night.drawn(club, 30, 5)
    play_rounds(night, 1)
    others = seating(night, without="P000")
    night.leave("P000")
    assert others <= seating(night)


def test_a_table_of_three_plays_on_as_two_and_takes_in_a_latecomer(club):
    night = Night.drawn(club, 9, 4, rules=Rules.of(THREE_HANDED))
    play_rounds(night, 1)
    others = seating(night, without="Al")
    night.leave("Al")
    night.arrive("Zed", make_up=False)
    assert others <= seating(night)
    night.play_out()
    assert games_played(night) == dict.fromkeys(names(9), 4) | {"Al": 1, "Zed": 2}


def test_a_fixed_seat_stays_when_another_keeper_leaves(club):
    for name in ("Al", "Bea"):
        club.players.create(name=name, keeps_seat=True)
    night = Night.drawn(club, 10, 7)
    play_rounds(night, 1, 2)
    night.leave("Al")
    assert places_after(3, night, "Bea") == {(2, 0)}


def test_a_seat_can_be_fixed_in_play_and_no_opponent_changes(desk, club):
    night = Night.drawn(club, 10, 7)
    play_rounds(night, 1, 2)
    being_played = seating(night, up_to=3)
    pairings = {(seat[1], frozenset(seat[3:])) for seat in seating(night)}
    assert "Fixed seats" in text_of(desk.get(night.url("check-in")))

    confirm(desk, desk.post(night.url("fixed-seats"), {f"{night.entry('Cy').id}-seat": 4}))

    assert being_played <= seating(night)
    assert {(seat[1], frozenset(seat[3:])) for seat in seating(night)} == pairings
    assert places_after(3, night, "Cy") == {(2, 1)}
    assert len({seat[1:3] for seat in seating(night)}) == 35


def test_a_keeper_keeps_their_seat_through_a_late_arrival(club):
    night = Night.undrawn(club, 11, 9)
    set_fixed_seats(event=night.event, actor=night.director, seats={night.entry("Cy").id: 8})
    night.draw()
    night.arrive("Zed", room_round=1)
    assert places_after(1, night, "Cy") == {(4, 1)}


def test_a_withdrawal_in_the_playoffs_lifts_nobody_over_the_line(club):
    night = in_the_playoffs(club, 6, cut=4)
    Event.objects.update(rating={"step": 5, "playoff_step": 7, "bases": {"3": 3}})
    night.leave("Bea")
    rated = {
        each.entry_id: each.rating_points
        for each in final_places_from(standings(night.event.first_stage))
    }
    assert qualifiers(night) == ["Al", "Bea", "Cy", "Dot"]
    assert rated[night.entry("Ed").id] == 0 < rated[night.entry("Dot").id]


def test_an_event_from_the_first_edition_keeps_its_line(club):
    night = in_the_playoffs(club, 6, cut=4)
    night.event.stages.update(edition=1)
    night.leave("Bea")
    assert qualifiers(night) == ["Al", "Cy", "Dot", "Ed"]


@pytest.mark.parametrize("is_drawn", [False, True])
def test_someone_who_qualifies_after_all_leaves_the_consolation(desk, club, is_drawn):
    night = in_the_playoffs(club, 8, cut=4)
    consolation = Night(open_consolation(event=night.event, actor=night.director).id, club)
    if is_drawn:
        consolation.draw()
    drawing.undo_draw(event=night.event, actor=night.director)
    type_cards(night, 7, 5, 3, -1, 1, -3, -5, -7)
    assert "Ed is through in this event, but also" in text_of(desk.get(night.url("draw")))

    night.draw()

    assert "Ed" in night.rows()
    assert consolation.entry("Ed").withdrawn


def test_the_desk_says_when_a_correction_puts_someone_in_both(desk, club):
    night = in_the_playoffs(club, 6, cut=4)
    semi = night.beat("Al", "Dot")
    open_consolation(event=night.event, actor=night.director)
    night.rule(semi, [100, 121], reason="Wrong way round")
    page = desk.get(night.url("desk"))
    confirm(desk, press(desk, page, "Withdraw them from the consolation"))
    assert "also has a place" in text_of(page)
    assert "also has a place" not in text_of(desk.get(night.url("desk")))


@pytest.mark.parametrize(("players", "games"), [(8, 6), (8, 3), (9, 6), (9, 3)])
def test_a_rotation_can_gain_or_lose_games_once_it_has_begun(club, players, games):
    night = Night.drawn(club, players, 5)
    play_rounds(night, 1, 2)
    being_played = seating(night, up_to=3)

    body = {"stages": [{"games": games}]}
    reply = api_as_director(club).patch(night.url("api:event"), body, "json")

    assert reply.json()["stages"][0]["games"] == games
    assert being_played <= seating(night)
    night.play_out()
    assert (set(games_played(night).values()), most_meetings(night)) == ({games}, 1)


def test_a_game_that_is_being_played_cannot_be_dropped(night):
    play_rounds(night, 1, 2)
    with pytest.raises(Conflict, match="has reached game 3"):
        change_stage(night, games=2)


@pytest.mark.parametrize(
    "make", [lambda club: Night.drawn(club, 8, 5), lambda club: round_robin(club, 8)]
)
def test_a_leavers_game_that_is_still_to_be_scored_outlasts_the_next_change(club, make):
    night = make(club)
    play_rounds(night, 1)
    night.leave("Al", room_round=3, plays_this_round=True)
    being_played = seating(night, up_to=3)
    night.arrive("Zed", room_round=3)
    night.leave("Zed", room_round=3)
    assert being_played <= seating(night)


def test_the_guess_never_falls_behind_what_the_director_last_said(desk, club):
    night = Night.drawn(club, 8, 5)
    play_rounds(night, 1)
    night.leave("Al", room_round=4)
    preview = desk.post(night.url("withdraw"), {"entry": night.entry("Bea").id})
    assert form_with(preview, "Yes, do it")[1]["room_round"] == ["4"]


@pytest.mark.parametrize(
    ("setting", "tables"), [({"boards": 3}, {None}), ({"first_table": 11}, {11, 12, 13, 14})]
)
def test_fewer_boards_or_new_numbers_begin_after_the_rooms_round(club, setting, tables):
    night = Night.drawn(club, 8, 5)
    play_rounds(night, 1)
    being_played = seating(night, up_to=3)
    plan = replace(EventPlan.of(night.event), **setting)

    change_event(event=night.event, actor=night.director, plan=plan, room_round=3)

    assert being_played <= seating(night)
    assert {each.table for each in night.stage.fixtures.filter(round__gt=3)} == tables
    play_rounds(night, 3)
    assert night.stage.fixtures.filter(round=4).exclude(table=None).count() == setting.get(
        "boards", 4
    )


def test_draw_again_from_an_old_page_leaves_a_later_round_alone(desk, club):
    night = swiss(club, 4, 3)
    old_page = desk.get(night.url("desk"))
    night.play_out()
    night.draw()
    drawn = seating(night)
    assert "Not drawn" in text_of(press(desk, old_page, "Draw again"))
    assert seating(night) == drawn


def test_a_knockouts_latecomer_stops_a_match_only_if_they_must_and_it_is_said(club):
    night = Night.seeded(club, 6)
    night.beat("3", "6")
    night.arrive("Yan")
    assert "3–2" in night.ready()
    night.arrive("Zed")
    assert any("at table 2, which may have begun" in item.what for item in night.history())


@pytest.mark.parametrize("boards", [None, 4])
def test_the_queue_ends_when_there_are_boards_enough_again(club, boards):
    night = Night.drawn(club, 8, 4)
    play_rounds(night, 1)
    for count in (2, boards):
        plan = replace(EventPlan.of(night.event), boards=count)
        change_event(event=night.event, actor=night.director, plan=plan, room_round=2)

    for number in (2, 3, 4):
        tables = night.stage.fixtures.filter(round=number).values_list("table", flat=True)
        assert sorted(tables) == [1, 2, 3, 4]


def test_a_seat_past_the_last_board_is_warned_of(club):
    night = Night.drawn(club, 10, 4)
    night.change(boards=2)
    set_fixed_seats(event=night.event, actor=night.director, seats={night.entry("Al").id: 9})
    assert seat_warnings(night.event) == [
        "Seats 9 and 10 are past the last of the boards, so they cannot be kept"
    ]


@pytest.mark.parametrize(("players", "games"), [(10, 5), (8, 7), (14, 9), (6, 9)])
@pytest.mark.parametrize("room_round", [2, 4])
def test_a_withdrawal_that_is_taken_back_at_once_leaves_every_card_as_printed(
    club, players, games, room_round
):
    night = Night.drawn(club, players, games)
    play_rounds(night, 1)
    printed = {seat[1:] for seat in seating(night)}
    leaver = names(players)[0]

    night.leave(leaver, room_round=room_round)
    night.arrive(leaver, room_round=room_round)

    assert {seat[1:] for seat in seating(night)} == printed


@pytest.mark.parametrize("back_in", [2, 4])
def test_someone_who_comes_back_to_an_odd_field_changes_no_game_that_has_begun(club, back_in):
    night = Night.drawn(club, 11, 6)
    play_rounds(night, 1)
    night.leave("Al", room_round=2)
    begun = seating(night, up_to=back_in)

    night.arrive("Al", room_round=back_in)

    assert begun <= seating(night)
    night.play_out()
    assert {row.card.played for row in night.rows().values()} == {6}
