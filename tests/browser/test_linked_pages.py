"""A laptop is linked to its site, takes an event to the hall, and followers see the results."""

from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.test_accessibility import faults_on
from tests.nights import LONG_NAMES, Night, found_club
from tournaments.transfer.models import SiteLink
from tournaments.transfer.publisher import Publisher


def test_from_a_code_to_a_result_at_home(screens, club, port):
    night, hall_club = Night.undrawn(club, 0), found_club("The hall's laptop", "hall")
    for name in LONG_NAMES[:4]:
        night.arrive(name)
    night.draw()
    site, hall = (screens.signed_in(LAPTOP, name) for name in ("director", "hall"))
    publisher, faults = Publisher(), []

    site.get_by_role("link", name="Linking and event files").click()
    site.get_by_text("Codes for laptops").click()
    site.get_by_role("button", name="Make a code").click()
    hall.get_by_role("link", name="Linking and event files").click()
    hall.get_by_label("The site's address").fill(f"http://127.0.0.1:{port}")
    hall.get_by_label("The code").fill(site.get_by_label("The code").input_value())
    hall.get_by_role("button", name="Link it").click()
    expect(hall.locator("#linked")).to_contain_text("Linked to Test Club")
    faults += faults_on(site) + faults_on(hall)

    hall.get_by_role("link", name="Take an event to the hall").click()
    hall.get_by_role("button", name="Take it").click()
    hall.wait_for_url("**/desk/")
    follower = screens.open(PHONE)
    follower.goto(night.url("event"))
    in_the_hall = Night(hall_club.events.get().id, hall_club)
    in_the_hall.rule(in_the_hall.fixture(), [121, 88])
    while publisher.step(SiteLink.objects.get()):
        pass
    expect(follower.locator("#table")).to_contain_text("+33")
    expect(follower.locator("#freshness")).to_contain_text("From the hall")
    expect(hall.locator("#publishing")).to_contain_text("Published just now")

    site.goto(night.url("desk"))
    expect(site.locator("#elsewhere")).to_contain_text("on the laptop “Hall laptop”")
    assert faults + faults_on(site) == []
