"""Captains' phones, on a pub's signal."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.leagues import AWAY_WIN, Pubs, afresh, card
from tournaments.leagues.squads import add_to_squad


@pytest.fixture
def pubs(club):
    pubs = Pubs.drawn(club)
    for name in ("Margaret Featherstone-Haugh", "Margaret Featherly", "Ada Pegg"):
        add_to_squad(team=tonight(pubs).home, actor=pubs.secretary, who=name)
    return pubs


def tonight(pubs):
    return pubs.league.fixtures.first()


def open_card(page, pubs):
    page.goto(pubs.link(tonight(pubs).home.name))
    page.get_by_role("link", name="Fill in the card").click()
    page.wait_for_url(f"**/{tonight(pubs).id}/")


def tap(page, table, *labels):
    for label in labels:
        page.locator(".card-table").nth(table - 1).get_by_label(label, exact=True).tap()


def sign(page, table, name):
    side = page.locator(".card-table").nth(table - 1).locator("[data-team]").first
    side.get_by_text("New player").tap()
    side.get_by_label("Their full name").fill(name)
    side.get_by_role("button", name="Add").tap()


def test_a_card_sent_with_no_signal_reaches_the_other_captain_and_the_table(screens, phone, pubs):
    other, follower = screens.open(PHONE), screens.open(PHONE)
    other.goto(pubs.link(tonight(pubs).away.name))
    follower.goto(pubs.url("league"))
    open_card(phone, pubs)
    phone.context.set_offline(True)

    tap(phone, 1, "Ada Pegg", "Margaret Featherly", "Margaret Featherstone-Haugh", "3–2")
    sign(phone, 2, "Bo Hart")
    tap(phone, 2, "Ada Pegg", "2–3")
    tap(phone, 3, "3–2")
    phone.get_by_role("button", name="Send the card").tap()
    expect(phone.locator("#sending")).to_contain_text("No signal")
    phone.context.set_offline(False)

    expect(phone.get_by_text("Sent. It counts now")).to_be_visible()
    expect(follower.locator(".league-table tbody tr").first).to_contain_text("8–7")
    other.get_by_role("button", name="Yes, that is right").tap()
    expect(phone.get_by_text("Both captains confirmed")).to_be_visible()
    seats = tonight(pubs).settled.appearances.values_list("table", "player__name")
    assert sorted(seats) == [
        (0, "Margaret Featherly"),
        (0, "Margaret Featherstone-Haugh"),
        (1, "Ada Pegg"),
        (1, "Bo Hart"),
    ]


def test_a_half_filled_card_outlasts_its_page_and_reaches_another_phone(screens, phone, pubs):
    open_card(phone, pubs)
    phone.context.set_offline(True)
    sign(phone, 1, "Bo Hart")
    tap(phone, 1, "4–1")
    address = phone.url
    phone.goto("about:blank")
    phone.context.set_offline(False)

    with phone.expect_response(lambda reply: reply.request.method == "POST"):
        phone.goto(address)
    deputy = screens.open(PHONE)
    deputy.goto(address)

    for page in (phone, deputy):
        for label in ("Bo Hart", "4–1"):
            expect(page.get_by_label(label, exact=True).first).to_be_checked()

    for page, table in ((deputy, 2), (phone, 3)):
        with page.expect_response(lambda reply: reply.request.method == "POST"):
            tap(page, table, "0–5")
    phone.get_by_role("button", name="Send the card").tap()
    expect(phone.get_by_role("alert")).to_contain_text("Another of your team's phones")
    phone.get_by_role("button", name="Send the card").tap()
    expect(deputy.get_by_text("This match has changed")).to_be_visible()
    assert tonight(pubs).score.legs == (4, 11)


def test_a_waiting_card_does_not_undo_a_ruling_and_is_not_lost(phone, pubs):
    fixture = tonight(pubs)
    open_card(phone, pubs)
    phone.context.set_offline(True)
    for table in (1, 2, 3):
        tap(phone, table, "5–0")
    phone.get_by_role("button", name="Send the card").tap()
    expect(phone.locator("#sending")).to_contain_text("No signal")
    pubs.enter(card(AWAY_WIN), fixture)
    phone.context.set_offline(False)

    expect(phone.get_by_role("alert")).to_contain_text("has changed since you opened it")
    expect(phone.get_by_label("5–0", exact=True).first).to_be_checked()
    assert afresh(fixture).status == "confirmed"


def test_a_phone_that_stays_open_does_not_bring_back_what_another_threw_away(screens, phone, pubs):
    def is_a_post(reply):
        return reply.request.method == "POST"

    deputy = screens.open(PHONE)
    open_card(phone, pubs)
    tap(phone, 1, "5–0")
    expect(phone.locator("[name=touched]")).to_have_value("")
    deputy.goto(phone.url)
    with deputy.expect_response(is_a_post):
        deputy.get_by_role("button", name="Start again").tap()

    with phone.expect_response(is_a_post):
        tap(phone, 2, "3–2")

    assert list(tonight(pubs).drafts.get().answers) == ["legs-1"]


def test_a_table_with_both_sides_short_shows_no_score(phone, pubs):
    open_card(phone, pubs)
    for side, scores in enumerate([["0–5"], []]):
        phone.get_by_label("A player short").nth(side).tap()
        expect(phone.locator(".leg-scores :checked + span")).to_have_text(scores)
