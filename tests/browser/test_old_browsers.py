"""A browser that is too old for the site's scripts, or runs none, gets plain forms."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import turn
from tests.browser.chromium import LAPTOP, PHONE, TV
from tests.nights import Night, game_now
from tests.pegboards import Pegboard

AS_BEFORE_SAFARI_15_4 = "delete SubmitEvent.prototype.submitter"


def aged(page, url):
    page.add_init_script(AS_BEFORE_SAFARI_15_4)
    page.goto(url)
    assert page.locator("script[type=module]").count() == 0
    return page


@pytest.mark.parametrize("has_scripts", [True, False])
def test_check_in_the_draw_and_a_score_at_the_desk(screens, club, has_scripts):
    night = Night.undrawn(club, 0)
    club.players.create(name="Al")
    laptop = aged(screens.signed_in(LAPTOP, java_script_enabled=has_scripts), night.url("check-in"))
    laptop.get_by_role("button", name="Al", exact=True).click()
    expect(laptop.get_by_text("1 here.")).to_be_visible()
    laptop.get_by_label("Find or add a name").fill("Bea")
    laptop.get_by_role("button", name="Draw the seats").click()

    laptop.locator(".side input").first.fill("+18")
    laptop.keyboard.press("Enter")

    expect(laptop.get_by_role("heading", name="Round 2")).to_be_visible()
    assert game_now(night.fixture()).scores == [121, 103]


def test_a_phone_saves_a_score_and_reloads_for_news_but_not_under_typing(screens, night):
    first, second, _ = night.fixtures_of("Al")
    phone = aged(screens.joined(night, "Al"), night.url("play"))
    night.rule(first, [121, 100])
    phone.get_by_role("button", name="OK").click()
    expect(turn(phone)).to_contain_text("Game 2 of 3")
    turn(phone).get_by_label("I won").check()
    turn(phone).get_by_label("Spread").fill("12")

    with phone.expect_response(lambda reply: reply.request.resource_type == "xhr" and reply.ok):
        night.change(name="Renamed")
    turn(phone).get_by_role("button", name="Save").click()

    expect(turn(phone)).to_contain_text("Game 3 of 3")
    assert sorted(game_now(second).scores) == [109, 121]


def test_a_low_score_is_queried_there_too(screens, night):
    phone, asked = aged(screens.joined(night, "Al"), night.url("play")), []
    phone.on("dialog", lambda dialog: asked.append(dialog.message))
    turn(phone).get_by_label("I won").check()
    turn(phone).get_by_label("Loser's score").fill("12")
    turn(phone).get_by_role("button", name="Save").click()
    expect(turn(phone)).to_contain_text("Game 2 of 3")
    assert "a score of only 12" in asked[0]


def test_the_pegboard(screens, night):
    board = Pegboard(night)
    name = night.names_at(board.fixture)[0]
    phone = aged(screens.joined(night, name, PHONE), night.url("board", board.fixture.pk, 1))
    phone.get_by_role("button", name=name, exact=True).click()
    phone.get_by_role("button", name="4", exact=True).click()
    expect(phone.locator(".pegged").first).to_have_text("4")
    assert board.scores == [4, 0]


def test_a_tv_reloads_and_keeps_its_place(screens, club):
    night = Night.drawn(club, 40, 2)
    tv = aged(screens.open(TV), night.url("tv"))
    tv.get_by_role("button", name="Pause").click()
    tv.get_by_role("button", name="Next").click()

    night.rule(night.fixture(), [121, 100])

    expect(tv.get_by_text("1 of 20 in")).to_be_visible(timeout=30_000)
    expect(tv.locator(".slide:visible")).to_contain_text("2 of 2")


def test_a_tv_with_no_scripts_shows_its_first_slide(screens, night):
    tv = screens.open(TV, java_script_enabled=False)
    tv.goto(night.url("tv"))
    expect(tv.locator(".slide:visible")).to_contain_text("Who plays where")
