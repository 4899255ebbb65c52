from contextlib import contextmanager
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scoring.rules import Rules
from scoring.variants import VARIANTS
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

# In the page, since a test's own tap could come late on a busy machine.
TAP_WHAT_APPEARS = """(label) => document.addEventListener("live:updated", () => {
  const button = [...document.querySelectorAll("button")].find((each) => each.innerText === label);
  if (button && !document.body.dataset.tapped) {
    button.scrollIntoView();
    const { x, y } = button.getBoundingClientRect();
    document.elementFromPoint(x + 20, y + 20).click();
    document.body.dataset.tapped = "yes";
  }
})"""


@contextmanager
def polls_lost(phone):
    """The page hears no news, but its own moves get through."""

    def lose_a_poll(route):
        return route.abort() if route.request.method == "GET" else route.continue_()

    phone.route(phone.url, lose_a_poll)
    yield
    phone.unroute(phone.url)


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


def called_upon(screens, club, players=2, rules=ACC):
    """The second player's phone, with a count of 8 for 12 waiting for its answer."""
    board = Pegboard(Night.drawn(club, players, 1, rules=replace(rules, muggins=True)))
    board.move(0, "deal")
    board.count_twelve(0, 8)
    phone = screens.joined(board.night, board.night.names_at(board.fixture)[1])
    phone.get_by_role("link", name="Use the pegboard").click()
    expect(phone.get_by_label("Muggins for")).to_be_visible()
    return board, phone


def test_agreeing_after_typing_a_call_brings_the_pegs_back_at_once(screens, club):
    _, phone = called_upon(screens, club)
    expect(phone.get_by_text("Announce a count")).to_be_hidden()
    phone.get_by_label("Muggins for").fill("4")
    phone.get_by_role("button", name="Agreed").click()
    expect(phone.get_by_role("button", name="Agreed")).to_have_count(0, timeout=5_000)
    expect(phone.locator(".peg-pad")).to_be_visible()


def test_a_call_being_typed_survives_the_counters_peg(screens, club):
    board, phone = called_upon(screens, club)
    phone.get_by_label("Muggins for").fill("4")
    board.peg(0, 1)
    expect(pegs_on(phone)).to_have_text(["9", "0"])
    phone.get_by_role("button", name="Call it").click()
    expect(pegs_on(phone)).to_have_text(["9", "4"])


def test_a_call_typed_for_one_count_never_lands_on_the_next(screens, club):
    board, phone = called_upon(screens, club, 3, Rules.of(VARIANTS["three_handed"]))
    phone.get_by_label("Muggins for").fill("4")
    with polls_lost(phone):
        board.move(2, "accept")
        board.count_twelve(0, 12, crib=True)
        phone.get_by_role("button", name="Call it").click()
        expect(phone.get_by_text("Another move came first")).to_be_visible()
    expect(phone.get_by_role("button", name="Agreed: 12")).to_be_visible()
    expect(phone.get_by_label("Muggins for")).to_have_value("")
    assert (board.scores, board.game["awaits_call"]) == ([20, 0, 0], True)


def test_a_tap_on_its_way_does_not_agree_a_count_that_has_just_appeared(screens, club):
    board, phone = called_upon(screens, club, 3, Rules.of(VARIANTS["three_handed"]))
    phone.get_by_label("Muggins for").fill("4")
    phone.evaluate(TAP_WHAT_APPEARS, "Agreed: 12")
    board.move(2, "accept")
    board.count_twelve(0, 12, crib=True)
    phone.locator("body[data-tapped]").wait_for()
    phone.get_by_label("Muggins for").fill("2")
    phone.get_by_role("button", name="Call it").click()
    expect(pegs_on(phone)).to_have_text(["22", "0", "0"])


def test_an_opponent_without_a_phone_calls_muggins_on_the_counters(screens, club):
    night = Night.drawn(club, 2, 1, rules=replace(ACC, muggins=True))
    counter, caller = night.names_at(night.fixture())
    phone = screens.joined(night, counter)
    phone.get_by_role("link", name="Use the pegboard").click()
    phone.get_by_role("button", name=caller, exact=True).click()
    phone.get_by_text("Announce a count").click()
    pick(phone, TWELVE)
    phone.get_by_label("I count").fill("8")
    phone.get_by_role("button", name="Announce it").click()
    phone.get_by_role("button", name="I am the opponent").click()
    phone.get_by_label("Muggins for").fill("4")
    phone.get_by_role("button", name="Call it").click()
    expect(pegs_on(phone)).to_have_text(["8", "4"])


@pytest.mark.parametrize(
    "typed",
    ["seven of clubs, Eight Diamonds and 8h", "7♣️ 8♦ 8♡", "C7 D8 H8", "7c8d8h", "7 c, 8-D (8H)"],
)
def test_tapping_a_card_keeps_those_that_were_typed(phone, typed):
    phone.goto("/count/")
    box = phone.get_by_label("Or type them")
    box.fill(typed)
    pick(phone, TWELVE[3:])
    expect(box).to_have_value(f"{typed} KS 6C")
    phone.get_by_role("button", name="Put back the eight of diamonds").click()
    pick(phone, ["eight of spades"])
    phone.get_by_role("button", name="Count it").click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("That hand counts 12")


def test_tapping_a_card_keeps_even_what_cannot_be_read(phone):
    phone.goto("/count/")
    phone.get_by_label("Or type them").fill("555J")
    pick(phone, TWELVE[:1])
    expect(phone.get_by_label("Or type them")).to_have_value("555J 7C")


def test_the_judge_changes_something_and_takes_the_verdict_back(laptop, club):
    night = Night.drawn(club, 2, 1)
    counter, other = night.names_at(night.fixture())
    laptop.goto(night.url("judge", night.fixture().pk, 1))
    laptop.get_by_role("radio", name=counter, exact=True).check()
    laptop.get_by_label("The play").check()
    laptop.get_by_label("Or type them").fill("7H 8D")
    laptop.get_by_label("What was announced").fill("2")
    for name in (counter, other):
        laptop.get_by_role("textbox", name=name, exact=True).fill("10")
    laptop.get_by_role("button", name="Show the cards").click()
    laptop.get_by_role("button", name="No, change something").click()
    expect(laptop.get_by_label("It was a go")).not_to_be_checked()
    laptop.get_by_role("button", name="Show the cards").click()
    laptop.get_by_role("button", name="Both agree").click()
    expect(laptop.get_by_text("That is right.")).to_be_visible()
    laptop.get_by_role("button", name="Take back this verdict").click()
    expect(laptop.get_by_text("The verdict is taken back.")).to_be_visible()
