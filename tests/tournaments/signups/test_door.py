"""Signed up, paid and arrived are three things."""

import pytest
from bs4 import BeautifulSoup

from tests.nights import api_as_director
from tests.open_days import OpenDay, as_holder_of, route_of
from tests.pages import confirm, press, text_of
from tests.tournaments.signups.test_places import PAIRS
from tournaments.clubs.roster import edit_player
from tournaments.erasing import erase_player
from tournaments.prizes.book import prize_book
from tournaments.signups import managing
from tournaments.signups.arriving import give_up_on
from tournaments.signups.overview import held_ahead, rows_of


@pytest.fixture
def day(club):
    return OpenDay.of(club, cap=4, days_ahead=0, fee=2000)


def tap(desk, day, button, **answers):
    return press(desk, desk.get(day.url("check-in")), button, **answers)


def choices(desk, day):
    page = BeautifulSoup(desk.get(day.url("check-in")).text, "html.parser")
    return [option.text for option in page.select("#arrivals option")]


def test_one_tap_enters_a_member_or_adds_a_stranger_with_their_details(day, desk):
    day.club.players.create(name="Al Lee", email="own@example.org", retired=True)
    day.sign_up("LEE, al", email="typed@example.org")
    day.sign_up("Bea Cole", email="bea@example.org", phone="555-0100")
    day.sign_up("Cy Young")
    assert day.club.players.count() == 1

    for name in ("Al Lee", "Bea Cole"):
        page = tap(desk, day, name)
    assert day.entered() == ["Al Lee", "Bea Cole"]
    assert list(day.club.players.values_list("email", "phone", "retired")) == [
        ("own@example.org", "", False),
        ("bea@example.org", "555-0100", False),
    ]
    assert "2 here. 1 more signed up." in text_of(page)


def test_two_helpers_who_tap_one_name_enter_one_person(day, desk):
    day.sign_up("Al Lee")
    page = desk.get(day.url("check-in"))
    for key in ("one", "other"):
        reply = press(desk, page, "Al Lee", idempotency_key=key)
    assert (day.entered(), day.club.players.count()) == (["Al Lee"], 1)
    assert "already" not in text_of(reply)


@pytest.mark.parametrize(
    ("roster", "offered"),
    [
        (["Margaret Featherley"], ["Margaret Featherley"]),
        (["Margaret Featherly"] * 2, ["Margaret Featherly (1)", "Margaret Featherly (2)"]),
    ],
)
def test_nobody_is_merged_or_split_without_asking(day, desk, roster, offered):
    *_, meant = [day.club.players.create(name=name) for name in roster]
    day.sign_up("Margaret Featherly")
    assert choices(desk, day) == ["Who is Margaret Featherly?", *offered, "Someone new"]
    assert "Say whether Margaret Featherly is" in text_of(tap(desk, day, "signed up"))

    tap(desk, day, "signed up", who_0=meant.id)
    assert day.event.entries.get().player_ids == [meant.id]
    assert choices(desk, day) == []


def test_a_former_name_is_known_but_an_erased_player_is_not_brought_back(day, desk):
    renamed, erased = [day.club.players.create(name=name) for name in ("Ann Old", "Zed Gone")]
    edit_player(player=renamed, actor=day.director, name="Ann New")
    erase_player(player=erased, actor=day.director)
    for name in ("Ann Old", "Zed Gone"):
        day.sign_up(name)
        tap(desk, day, "signed up")
    assert day.entered() == ["Ann New", "Zed Gone"]
    assert day.player("Zed Gone") != erased


def test_two_namesakes_who_both_come_are_two_players(day, desk):
    for email in ("one@example.org", "other@example.org"):
        day.sign_up("Al Lee", email=email)
    for _ in range(2):
        tap(desk, day, "signed up")
    assert day.entered() == ["Al Lee", "Al Lee"]


@pytest.mark.parametrize("how", ["tapped", "typed"])
def test_money_paid_ahead_is_counted_once_and_follows_a_slip_back(day, desk, how):
    def money():
        return held_ahead(day.event), prize_book(day.event).accounts.in_hand

    managing.set_paid_ahead(signup=day.sign_up("Al Lee"), actor=day.director, has_paid=True)
    assert money() == (2000, 0)
    page = tap(desk, day, "Al Lee") if how == "tapped" else tap(desk, day, "Add", name="al lee")
    assert (money(), "Paid $20" in text_of(page)) == ((0, 2000), True)

    press(desk, page, "al lee" if how == "typed" else "Al Lee")
    assert (money(), day.entered()) == ((2000, 0), [])
    tap(desk, day, "signed up")
    assert money() == (0, 2000)


def test_no_shows_places_go_to_those_waiting_but_not_that_of_one_who_has_just_come(day, desk):
    for name in ("Al", "Bea", "Cy", "Dot", "Ed", "Flo", "Gus"):
        day.sign_up(name)
    tap(desk, day, "Al")
    page = desk.get(day.url("check-in"))
    day.arrive("Bea")
    assert "Given a place: Ed and Flo." in text_of(press(desk, page, "3 who have not come"))
    assert list(day.statuses().values()) == ["in"] * 2 + ["cancelled"] * 2 + ["in"] * 2 + [
        "waiting"
    ]

    tap(desk, day, "Dot")
    assert (day.statuses()["Dot"], day.entered()) == ("in", ["Al", "Bea", "Dot"])


def test_after_the_draw_an_arrival_is_previewed_and_joins_the_roster_only_when_confirmed(day, desk):
    late = day.sign_up("Quentin")
    for name in ("Al", "Bea", "Cy", "Dot"):
        day.arrive(name)
    day.draw()
    preview = tap(desk, day, "Quentin")
    assert "Added Quentin to the roster" in text_of(preview)
    assert day.club.players.count() == 4
    confirm(desk, preview)
    assert len(day.fixtures_of("Quentin")) >= 3
    assert as_holder_of(late).delete(route_of(late)).status_code == 409


def test_a_pair_arrives_together_and_two_who_came_alone_are_made_one(club, desk):
    day = OpenDay.of(club, days_ahead=0, rules=PAIRS, fee=2000)
    day.sign_up("Al", partner="Bea")
    for name in ("Cy", "Dot"):
        managing.set_paid_ahead(signup=day.sign_up(name), actor=day.director, has_paid=True)
    tap(desk, day, "Al & Bea")
    page = tap(desk, day, "Cy", partner="Dot")
    assert day.entered() == ["Al & Bea", "Cy & Dot"]
    assert "2 pairs here. $20 taken. 1 still to pay $20." in text_of(page)


def test_a_program_is_asked_who_it_is_too(day):
    member = day.club.players.create(name="Margaret Featherley")
    api, url = (
        api_as_director(day.club),
        route_of(day.sign_up("Margaret Featherly"), "api:signup-arrive"),
    )
    assert api.post(url).json()["candidates"] == [member.id]
    assert api.post(url, {"players": [0]}, format="json").json()["name"] == "Margaret Featherly"


@pytest.mark.parametrize("called", ["Rob", "Bob"])
def test_one_who_was_checked_in_under_a_like_name_is_no_no_show_and_is_joined_up(day, desk, called):
    managing.set_paid_ahead(
        signup=day.sign_up(f"{called} Vanderhoeven"), actor=day.director, has_paid=True
    )
    entry = day.arrive("Robert Vanderhoeven")
    assert give_up_on(signup_ids=[day.event.signups.get().id], **day.by) == []
    page = tap(desk, day, "may be here already", who_0=entry.player_ids[0])
    assert "1 here. $20 taken." in text_of(page)


def test_someone_waiting_who_is_tapped_by_mistake_goes_back_to_waiting(day, desk):
    for name in ("Al", "Bea", "Cy", "Dot", "Quentin"):
        day.sign_up(name)
    press(desk, tap(desk, day, "Quentin"), "Quentin")
    assert (day.statuses()["Quentin"], day.entered()) == ("waiting", [])


def test_two_who_share_an_entry_are_not_both_shown_as_paying_one_fee(club, desk):
    day = OpenDay.of(club, days_ahead=0, rules=PAIRS, fee=2000)
    day.sign_up("Cy")
    managing.set_paid_ahead(signup=day.sign_up("Dot"), actor=day.director, has_paid=True)
    tap(desk, day, "Cy", partner="Dot")
    assert [row.paid for row in rows_of(day.event)] == [0, 1000]
