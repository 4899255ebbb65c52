"""From the flyer, through a waiting list and the door, to a timed round."""

import re
from datetime import timedelta
from io import BytesIO

from django.utils import timezone
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.actions import turn
from tests.browser.chromium import PHONE
from tests.nights import LONG_NAMES, Night
from tests.open_days import OpenDay
from tournaments.events.changes import mark_event_changed
from tournaments.events.models import Event
from tournaments.hall.announcements import announce
from tournaments.hall.clock import start_round

AN_HOUR_FAST = "const trueNow = Date.now; Date.now = () => trueNow() + 3600_000;"


def press(page, name, role="button"):
    expect(page.locator(".tap-shield")).to_have_count(0)
    page.get_by_role(role, name=name).first.click()


def sign_up(screens, address, name):
    phone = screens.open(PHONE)
    phone.goto(address)
    press(phone, re.compile("Sign up|Join the waiting list"), role="link")
    phone.get_by_label("Your name").fill(name)
    phone.keyboard.press("Enter")
    phone.wait_for_url("**/signed-up/**")
    return phone


def test_from_the_flyer_to_a_timed_round(screens, club, laptop, tv):
    day = OpenDay.of(club, cap=2, days_ahead=0, fee=1000, games=1)
    day.change(round_minutes=20, about="Lunch is soup. " * 130)
    laptop.goto(day.url("flyer"))
    assert len(PdfReader(BytesIO(laptop.pdf(format="Letter"))).pages) == 1
    address = laptop.locator(".address").inner_text()

    first, absent, third, fourth = [sign_up(screens, address, name) for name in LONG_NAMES[:4]]
    expect(fourth.locator("#status")).to_contain_text("2nd on the waiting list")
    press(first, "Cancel my sign-up")
    expect(third.locator("#status")).to_contain_text("You have a place")

    laptop.goto(day.url("check-in"))
    press(laptop, LONG_NAMES[2])
    press(laptop, "Give up on the 1 who has not come")
    expect(absent.locator("#status")).to_contain_text("no longer on the list")
    expect(fourth.locator("#status")).to_contain_text("You have a place")
    press(laptop, LONG_NAMES[3])
    expect(laptop.locator("#takings")).to_contain_text("2 here")
    press(laptop, "Draw the seats")
    laptop.wait_for_url("**/desk/")
    assert sorted(club.players.values_list("name", flat=True)) == sorted(LONG_NAMES[2:4])

    phone = screens.joined(day, LONG_NAMES[2])
    tv.goto(day.url("tv"))
    press(laptop, "Start round 1")
    for screen in (laptop, phone, tv):
        expect(screen.get_by_role("timer")).to_contain_text(re.compile(r"Round 1\s+19:\d\d"))

    phone.get_by_text("Call the director").click()
    press(phone, "We disagree about a count")
    expect(tv.get_by_text("Director to table 1")).to_be_visible()
    press(laptop, "Judge the count")
    expect(laptop.get_by_role("heading", name="Judge a count")).to_be_visible()
    expect(phone.get_by_text("The director is on the way")).to_be_visible()

    phone.get_by_text("Stopped at time?").click()
    turn(phone).get_by_label("Your score").fill("110")
    turn(phone).get_by_label(LONG_NAMES[3]).fill("70")
    press(phone, "Save these scores")
    expect(phone.locator("#card")).to_contain_text("Won 110–70 at time")
    assert day.cards()[LONG_NAMES[2]] == "2/1 +40"


def test_a_phone_whose_own_clock_is_wrong_keeps_the_servers_time(screens, club):
    night = Night.drawn(club)
    night.change(round_minutes=20)
    phone = screens.joined(night, "Al")
    phone.add_init_script(AN_HOUR_FAST)
    phone.reload()
    start_round(event=night.event, actor=night.director, number=1)
    announce(event=night.event, actor=night.director, text="Tea is served")
    expect(phone.get_by_role("timer")).to_contain_text(re.compile(r"19:\d\d"))
    expect(phone.get_by_text("Tea is served")).to_be_visible()

    soon = timezone.now() + timedelta(seconds=3)
    night.stage.timed_rounds.update(ends_at=soon)
    Event.objects.update(announcement_ends_at=soon)
    mark_event_changed(night.event)
    expect(phone.get_by_role("timer")).to_contain_text("Time!")
    expect(phone.get_by_text("Tea is served")).to_be_hidden()
