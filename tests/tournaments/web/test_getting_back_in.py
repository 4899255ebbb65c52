"""A player whose name is on a phone, or in a browser, that they can no longer use."""

import pytest
from django.test import Client

from tests.adapters import plug_in
from tests.nights import Night
from tests.pages import press, text_of
from tournaments.events.setup.consolation import open_consolation

LAPTOP = "192.168.1.20"


@pytest.fixture(autouse=True)
def _in_a_hall(monkeypatch):
    plug_in(monkeypatch, {"Wi-Fi": LAPTOP})


def scan(night, device="192.168.1.31", laptop=LAPTOP):
    """In a browser that has not been here before."""
    browser = Client(headers={"host": f"{laptop}:8000"}, REMOTE_ADDR=device)
    browser.get(night.room_link)
    return browser


def tap(night, browser, name):
    return press(browser, browser.get(night.url("join")), name)


def joined(night, name, **where):
    browser = scan(night, **where)
    tap(night, browser, name)
    return browser


def screen(night, browser):
    return text_of(browser.get(night.url("play"), follow=True))


def is_playing(night, browser):
    return browser.get(night.url("play")).status_code == 200


def test_another_browser_on_the_same_phone_is_let_in_and_told_what_is_missing(night):
    scanner = joined(night, "Al")
    night.rule(night.fixtures_of("Al")[0], [121, 100])

    safari = joined(night, "Al")

    assert "no score yet for games 2 and 3 on your card" in screen(night, safari)
    assert "Al is now on another phone or browser" in screen(night, scanner)
    assert night.history()[-1].what == "Moved to another phone"


def test_a_first_visit_or_a_slip_of_the_finger_brings_no_such_news(night):
    phone = joined(night, "Bea")
    phone.post(night.url("leave"))
    assert "back in" not in screen(night, joined(night, "Bea", device="192.168.1.32"))


def test_phones_that_share_an_address_cannot_take_each_others_names(night):
    al, _ = joined(night, "Al"), joined(night, "Bea")
    assert not is_playing(night, joined(night, "Al"))
    assert is_playing(night, al)


def test_nor_can_they_on_a_hosted_site(night, hosted):
    joined(night, "Al")
    assert not is_playing(night, joined(night, "Al"))


def test_when_the_laptops_address_changes_each_name_is_free_once(desk, night, monkeypatch):
    joined(night, "Al")
    plug_in(monkeypatch, {"Wi-Fi": "10.0.0.7"})
    assert "address has changed. Ask Al to scan this code" in text_of(desk.get(night.url("phones")))

    al = joined(night, "Al", device="10.0.0.31", laptop="10.0.0.7")
    stranger = joined(night, "Al", device="10.0.0.32", laptop="10.0.0.7")

    assert "no score yet for games 1, 2 and 3" in screen(night, al)
    assert not is_playing(night, stranger)
    assert "address has changed" not in text_of(desk.get(night.url("phones")))


@pytest.mark.parametrize("page", ["desk", "phones"])
def test_any_other_phone_asks_the_director_and_shows_the_same_code(desk, night, page):
    old, new = joined(night, "Al"), joined(night, "Al", device="192.168.1.32")
    code = night.event.phone_requests.get().code
    asking = desk.get(night.url(page))
    assert f"to use this phone as Al: {code}" in screen(night, new)
    assert f"Al asks to use another phone. Does theirs show {code}?" in text_of(asking)

    answered = press(desk, asking, "Yes, allow it")

    assert answered.request["PATH_INFO"] == night.url(page)
    assert (is_playing(night, old), is_playing(night, new)) == (False, True)


def test_a_phone_that_is_refused_is_told_and_may_ask_again(desk, night):
    old, new = joined(night, "Al"), joined(night, "Al", device="192.168.1.32")
    desk.post(night.url("answer-phone"), {"request": night.event.phone_requests.get().id})
    assert "said no, so Al stays on another phone" in screen(night, new)
    assert is_playing(night, old)
    assert "Show the director this number" in text_of(tap(night, new, "Al"))


def test_of_two_that_ask_the_director_allows_one_and_the_other_is_told(desk, night):
    joined(night, "Al")
    first, second = (joined(night, "Al", device=f"192.168.1.{host}") for host in (32, 33))
    asking, other_window = desk.get(night.url("desk")), desk.get(night.url("phones"))
    assert text_of(asking).count("Al asks to use another phone") == 2

    press(desk, asking, "Yes, allow it")

    assert is_playing(night, first)
    assert "The director said no" in screen(night, second)
    assert "no longer asking" in text_of(press(desk, other_window, "Yes, allow it"))


def test_one_action_lets_the_whole_room_tap_again(desk, night):
    al, _ = joined(night, "Al"), joined(night, "Bea", device="192.168.1.32")

    press(desk, desk.get(night.url("phones")), "Let everyone tap their name again")

    assert "disconnected this phone from Al" in screen(night, al)
    assert "back in" not in text_of(tap(night, al, "Al"))
    assert "You are back in" in screen(night, joined(night, "Bea", device="192.168.1.40"))


def test_a_name_that_moves_in_the_consolation_moves_in_the_main_event_too(club):
    main = Night.seeded(club, 4)
    main.beat("1", "4")
    main.beat("2", "3")
    old = joined(main, "4")
    consolation = Night(open_consolation(event=main.event, actor=main.director).id, club)

    new = joined(consolation, "4")

    assert (is_playing(main, old), is_playing(main, new)) == (False, True)
    assert is_playing(consolation, new)


def test_a_long_run_of_games_without_a_score_is_not_listed(club):
    night = Night.drawn(club, 10, 9)
    joined(night, "Al")
    night.rule(night.fixtures_of("Al")[0], [121, 100])
    assert "no score yet for game 2 or any later one" in screen(night, joined(night, "Al"))
