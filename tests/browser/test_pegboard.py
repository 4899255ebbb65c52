from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.actions import standings_on
from tests.browser.chromium import LAPTOP
from tests.nights import ACC, Night
from tests.pegboards import Pegboard

TWELVE = [
    "seven of clubs",
    "eight of diamonds",
    "eight of hearts",
    "king of spades",
    "six of clubs",
]


def pegs_on(page):
    return page.locator(".plate .pegged")


def peg(phone, name, points):
    phone.get_by_label(f"Another number for {name}").fill(str(points))
    phone.get_by_role("region", name=f"Peg for {name}").get_by_role("button", name="Peg").click()
    expect(phone.locator("#news")).to_contain_text(f"{name} pegs {points}.")


def pick(phone, cards):
    for card in cards:
        phone.get_by_role("button", name=card, exact=True).click()


def test_a_game_on_two_phones_is_won_on_a_muggins_call_and_is_a_skunk(screens, club):
    night = Night.drawn(club, 2, 1, rules=replace(ACC, muggins=True))
    counter, caller = night.names_at(night.fixture())
    one, other = (screens.joined(night, name) for name in (counter, caller))
    follower = screens.open(LAPTOP)
    follower.goto(night.url("board", night.fixture().pk, 1))
    for phone in (one, other):
        phone.get_by_role("link", name="Use the pegboard").click()
    one.get_by_role("button", name=caller, exact=True).click()
    peg(one, counter, 70)
    peg(other, caller, 118)

    one.get_by_text("Announce a count").click()
    pick(one, TWELVE)
    one.get_by_label("I count").fill("8")
    one.get_by_role("button", name="Announce it").click()
    expect(one.get_by_text("Waiting for an opponent")).to_be_visible()
    expect(pegs_on(follower)).to_have_text(["78", "118"])
    other.reload()
    expect(other.get_by_text("It counts")).to_have_count(0)
    other.get_by_label("Muggins for").fill("4")
    other.get_by_role("button", name="Call it").click()

    for page in (one, other, follower):
        expect(page.locator(".ending")).to_contain_text(f"{caller} wins 121–78 skunk")
        expect(page.locator("#news")).to_contain_text("It counts 12.")
    follower.get_by_role("link", name="Standings").click()
    follower.wait_for_url(f"**{night.url('event')}")
    assert standings_on(follower) == [(caller, "3", "1", "+43"), (counter, "0", "0", "−43")]


def test_someone_entering_their_own_count_still_gets_their_chance_to_call(screens, club):
    board = Pegboard(Night.drawn(club, 2, 1, rules=replace(ACC, muggins=True)))
    board.move(0, "deal")
    phone = screens.joined(board.night, board.night.names_at(board.fixture)[1])
    phone.get_by_role("link", name="Use the pegboard").click()
    phone.get_by_text("Announce a count").click()
    phone.get_by_label("Or type them").fill("2C 4D 6S 8H QH")
    phone.get_by_label("I count").fill("0")
    board.count_twelve(0, 8)
    expect(phone.get_by_label("Muggins for")).to_be_attached()
    phone.get_by_role("button", name="Announce it").click()
    expect(phone.get_by_text("First agree your opponent's count")).to_be_visible()
    phone.get_by_label("Muggins for").fill("4")
    phone.get_by_role("button", name="Call it").click()
    expect(pegs_on(phone)).to_have_text(["8", "4"])
    expect(phone.get_by_label("Or type them")).to_have_value("2C 4D 6S 8H QH")


def start_friendly(phone):
    phone.goto("/")
    phone.get_by_role("link", name="Play a friendly").click()
    phone.get_by_label("Your name").fill("Al")
    phone.get_by_label("Your opponent's name").fill("Bea")
    phone.get_by_role("button", name="Start").click()
    phone.get_by_role("button", name="Bea", exact=True).click()


def test_the_pegboard_loses_no_move_when_its_script_never_arrives(phone):
    phone.route("**/pegboard.js", lambda route: route.abort())

    start_friendly(phone)
    peg(phone, "Al", 12)
    peg(phone, "Bea", 7)

    expect(pegs_on(phone)).to_have_text(["12", "7"])


def test_a_friendly_on_one_phone_survives_a_double_tap_lost_wifi_and_a_reload(phone):
    start_friendly(phone)
    phone.locator(".peg-pad.side-0").get_by_role("button", name="2").click(click_count=2, delay=60)
    expect(pegs_on(phone)).to_have_text(["2", "0"])

    phone.context.set_offline(True)
    phone.get_by_role("button", name="His heels").click()
    expect(phone.get_by_text("Not saved yet")).to_be_visible()
    phone.context.set_offline(False)
    expect(pegs_on(phone)).to_have_text(["2", "2"])
    phone.reload()
    phone.get_by_role("button", name="Undo").click()
    expect(pegs_on(phone)).to_have_text(["2", "0"])


def test_a_hand_is_checked_in_six_taps(phone):
    phone.goto("/count/")
    pick(phone, TWELVE[:4])
    expect(phone.get_by_role("button", name="seven of clubs", exact=True)).to_be_disabled()
    pick(phone, TWELVE[4:])
    phone.get_by_role("button", name="Count it").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("That hand counts 12")


def test_the_tv_turns_at_once_to_a_twenty_nine(tv, night):
    tv.goto(night.url("tv"))
    tv.get_by_role("button", name="Pause").click()
    Pegboard(night).move(0, "count", hand="5H 5D 5C JS", starter="5S", claimed=29)
    expect(tv.locator(".slide:visible")).to_contain_text("holds a 29!")
