"""Changing partners and open play, from their templates to the standings."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.actions import enter_result, standings_on, turn
from tests.browser.test_accessibility import SMALL_PHONE, faults_on
from tests.nights import LONG_NAMES, Night
from tournaments.events.entries.entering import check_in


def started_from(template, laptop, club, button):
    laptop.goto(reverse("club-office", args=[club.id]))
    laptop.get_by_role("link", name=template).click()
    laptop.locator("main form button.primary").click()
    expect(laptop.get_by_role("button", name=button)).to_be_visible()
    night = Night(club.events.get().id, club)
    check_in(event=night.event, actor=night.director, walk_ins=LONG_NAMES)
    laptop.get_by_role("button", name=button).click()
    laptop.wait_for_url("**/desk/")
    return night


def test_a_partner_reports_for_the_table_and_the_pegs_rank(screens, laptop, club):
    night = started_from("Social", laptop, club, "Draw the seats")
    fixture = night.stage.fixtures.filter(slots__is_partner=True).first()
    first, partner, *_ = night.names_at(fixture)
    phone = screens.joined(night, partner, SMALL_PHONE)
    expect(turn(phone)).to_contain_text(f"With {first}")
    assert faults_on(phone) == []

    turn(phone).get_by_label("We lost").check()
    phone.keyboard.type("98")
    expect(turn(phone).locator("output")).to_contain_text("98 pegged")
    turn(phone).get_by_role("button", name="Save").click()
    expect(phone.get_by_text("Saved:")).to_be_visible()

    laptop.goto(night.url("event"))
    assert [row[1] for row in standings_on(laptop)] == ["121", "121", "98", "98", "0", "0"]


def test_two_who_both_enter_their_game_have_one(screens, laptop, club):
    night = started_from("Office or family contest", laptop, club, "Open play")
    one, other = LONG_NAMES[:2]
    phones = [screens.joined(night, name, SMALL_PHONE) for name in (one, other)]
    for phone in phones:
        phone.get_by_role("link", name="Enter a game").click()
    assert faults_on(phones[0]) == []

    phones[0].get_by_role("button", name=other).click()
    enter_result(phones[0], won=True, score=95)
    expect(phones[0].get_by_text("Saved:")).to_be_visible()
    phones[1].get_by_role("button", name=one).click()
    expect(phones[1].locator("#notices")).to_contain_text("95")

    assert night.stage.fixtures.count() == 1
    laptop.get_by_role("link", name="Enter a game").click()
    assert faults_on(laptop) == []
