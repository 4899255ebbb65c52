"""What a player must be able to read and reach on a phone, with real names."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.actions import enter_result, fill_in_result, turn
from tests.browser.chromium import PHONE
from tests.nights import ACC, LONG_NAMES, Night, game_now
from tests.pegboards import Pegboard

NARROW_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}
WORDS_BROKEN_OR_CUT_OFF = """() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
        const text = texts.currentNode;
        const isSeen = !text.parentElement.closest(".unseen, .sideways, .address");
        for (const word of isSeen ? text.data.matchAll(/[\\p{L}\\d]+/gu) : []) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const pieces = range.getClientRects();
            if (pieces.length > 1 || pieces[0]?.right > innerWidth) {
                found.push(word[0]);
            }
        }
    }
    return found;
}"""


@pytest.fixture
def night(club):
    night = Night.undrawn(club, 0, rules=replace(ACC, muggins=True))
    for name in LONG_NAMES:
        night.arrive(name)
    night.draw()
    return night


def test_no_word_of_a_name_is_broken_or_cut_off(screens, night):
    night.rule(night.fixture(), [121, 50])
    phone = screens.signed_in(NARROW_PHONE)
    phone.goto(night.room_link)
    phone.get_by_role("button", name=LONG_NAMES[0]).click()
    phone.wait_for_url("**/play/")
    names = [
        "play",
        "event",
        "seating",
        "boards",
        "desk",
        "check-in",
        "phones",
        "totals",
        "fixed-seats",
    ]
    urls = [night.url(name) for name in names]
    urls += [night.url(name, night.entry(LONG_NAMES[0]).id) for name in ("card", "whole-card")]
    urls += [night.url("board", fixture.pk, 1) for fixture in night.stage.fixtures.filter(round=1)]

    broken = {}
    for url in urls:
        phone.goto(url)
        broken[url] = phone.evaluate(WORDS_BROKEN_OR_CUT_OFF)

    assert not any(broken.values()), "\n".join(
        f"{url} {words}" for url, words in broken.items() if words
    )


@pytest.mark.parametrize(
    ("answer", "losers_score"), [("No, I won by 12", 109), ("Yes, it was 121–12", 12)]
)
def test_a_double_skunk_is_queried(screens, night, answer, losers_score):
    phone = screens.joined(night, night.names_at(night.fixture())[0])
    enter_result(phone, won=True, score=12)
    expect(phone.get_by_text("Was it really 121–12, a double skunk?")).to_be_visible()
    assert game_now(night.fixture()).scores is None

    phone.get_by_role("button", name=answer).click()

    expect(phone.get_by_text("Saved:")).to_be_visible()
    assert game_now(night.fixture()).scores == [121, losers_score]


def test_one_that_is_typed_as_a_spread_is_not(screens, night):
    phone = screens.joined(night, night.names_at(night.fixture())[0])
    fill_in_result(phone, won=False, score="")
    turn(phone).get_by_label("Spread").fill("70")
    turn(phone).get_by_role("button", name="Save").click()
    expect(phone.get_by_text("51–121").first).to_be_visible()


def test_the_muggins_call_is_in_sight_with_the_cards_and_above_agreed(screens, night):
    board = Pegboard(night)
    board.move(0, "deal", side=1)
    board.count_twelve(0, 8)
    phone = screens.joined(night, night.names_at(board.fixture)[1], NARROW_PHONE)

    phone.goto(night.url("board", board.fixture.pk, 1))

    call, agreed = (phone.get_by_role("button", name=name) for name in ("Call it", "Agreed"))
    expect(call).to_be_in_viewport(ratio=1)
    expect(agreed).to_be_in_viewport(ratio=1)
    expect(phone.locator(".counted .cards")).to_be_in_viewport(ratio=1)
    assert call.bounding_box()["y"] < agreed.bounding_box()["y"]
    phone.evaluate("() => { window.confirm = (question) => { window.asked = question; }; }")
    phone.get_by_label("Muggins for").fill("4")
    agreed.click()
    assert "give up your muggins call for 4" in phone.evaluate("window.asked")
    call.click()
    expect(phone.get_by_text("pegs 4 for muggins").first).to_be_visible()


def test_a_phone_that_asks_for_its_name_goes_on_when_the_desk_allows_it(screens, laptop, night):
    name = LONG_NAMES[0]
    old, new = screens.joined(night, name), screens.open(PHONE)
    laptop.goto(night.url("desk"))
    new.goto(night.room_link)
    new.get_by_role("button", name=name).click()
    expect(laptop.locator("#phone-requests")).to_contain_text(
        new.locator(".request-code").inner_text()
    )

    laptop.get_by_role("button", name="Yes, allow it").click()

    expect(new.get_by_text("You are back in.")).to_be_visible()
    expect(old.get_by_text("is now on another phone")).to_be_visible()
