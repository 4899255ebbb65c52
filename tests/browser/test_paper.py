from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.chromium import PHONE
from tests.nights import Night
from tournaments.prizes import keeping


def type_card(laptop, name, *spreads):
    laptop.get_by_label("A whole card").fill(name)
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_label("Spread against").first).to_be_focused()
    for spread in spreads:
        laptop.keyboard.type(spread)
        laptop.keyboard.press("Enter")


def test_two_cards_are_typed_by_keyboard_cross_checked_and_ruled_on(laptop, club):
    night = Night.drawn(club, 2, 2)
    laptop.goto(night.url("totals"))

    type_card(laptop, "al", "33", "17")
    expect(laptop.locator("#card-total")).to_have_text("5/2 +50")
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_text("Al's card is saved: 5/2 +50.")).to_be_visible()
    type_card(laptop, "bea", "-33", "-16")
    expect(laptop.locator("tbody output")).to_have_text(["✓ agrees", "Al has +17"])
    laptop.keyboard.press("Enter")
    laptop.get_by_role("link", name="Rule on it").click()
    laptop.get_by_role("button", name="Make the ruling").click()

    expect(laptop.get_by_text("The ruling is on both cards.")).to_be_visible()
    assert night.cards() == {"Al": "5/2 +49", "Bea": "0/0 −50"}


def test_the_field_is_added_up_as_totals_are_typed(laptop, club):
    laptop.goto(Night.undrawn(club, 2, 3).url("totals"))

    laptop.get_by_label("Spread for Al").fill("+20")
    laptop.get_by_label("Spread for Bea").fill("(18)")

    expect(laptop.locator("#balance")).to_have_text("2 of 2 typed. The spreads add up to +2.")


def test_the_door_on_a_phone(screens, club):
    night = Night.undrawn(club, 0)
    for name in ("Al", "Zoë"):
        club.players.create(name=name)
    keeping.set_fees(event=night.event, actor=night.director, entry_fee=500)
    keeping.save_pool(event=night.event, actor=night.director, pool_id=None, name="Q", fee=200)
    phone = screens.signed_in(PHONE)
    phone.goto(night.url("check-in"))

    phone.get_by_role("button", name="Al", exact=True).click()
    expect(phone.locator("#takings")).to_contain_text("1 here.")
    phone.get_by_label("Find or add a name").fill("zoe")
    expect(phone.locator("#arrivals li:visible")).to_have_count(1)
    phone.get_by_role("button", name="Take $5").click()
    expect(phone.locator("#takings")).to_contain_text("$5 taken.")
    phone.get_by_role("button", name="Q").click()
    phone.get_by_label("Find or add a name").fill("Cy")
    phone.get_by_role("button", name="Add", exact=True).click()

    expect(phone.locator("#takings")).to_contain_text("3 here. $7 taken. 2 still to pay $10.")


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_printouts_fill_whole_pages_and_keep_their_accents(laptop, club, paper):
    night = Night.drawn(club, 9, 9)
    club.players.filter(name="Al").update(name="Žofia Ångström-Muñoz")
    night.play_out()
    pages = {}

    for kind in ("cards", "signs", "standings", "crosstable"):
        laptop.goto(night.url("printout", kind))
        pages[kind] = PdfReader(BytesIO(laptop.pdf(format=paper, prefer_css_page_size=True))).pages

    assert [len(each) for each in pages.values()] == [3, 2, 1, 1]
    assert "Ångström-Muñoz" in pages["standings"][0].extract_text()
    assert pages["crosstable"][0].mediabox.width > pages["crosstable"][0].mediabox.height
