"""A director types without looking, while phones report."""

import re

import pytest
from playwright.sync_api import expect

from scoring.rules import Rules
from scoring.variants import THREE_HANDED
from tests.browser.test_desk_and_tv import row, scores_of
from tests.nights import Night, game_now


def by_phone(night, fixture, scores, number=1):
    night.report(fixture, night.names_at(fixture)[0], scores, number=number)


def catch_up(page):
    """What the next poll would do, without the wait."""
    page.evaluate("import('/static/skunkline/js/live.js').then((live) => live.refresh())")


def first_box(laptop, fixture):
    return row(laptop, fixture).get_by_role("textbox").first


def expect_all_answered(laptop):
    expect(laptop.locator(".tables :is(.sending, .saved)")).to_have_count(0)


def unsaved(laptop):
    return laptop.locator("#unsaved li")


@pytest.fixture
def at_desk(laptop):
    def open_desk(night):
        laptop.goto(night.url("desk"))
        expect(laptop.locator(".side input").first).to_be_focused()
        return laptop

    return open_desk


@pytest.mark.parametrize("table", [1, 2, 3])
def test_a_table_that_reports_still_takes_its_own_score(at_desk, night, table):
    laptop = at_desk(night)
    by_phone(night, night.fixture(1, table), [121, 100])
    expect(row(laptop, night.fixture(1, table))).to_contain_text("already in")

    laptop.keyboard.type("88\n\n95\n\n70\n\n")

    expect(first_box(laptop, night.fixture(2, 1))).to_be_focused()
    expected = [[88, 121], [95, 121], [70, 121]]
    typed, expected[table - 1] = expected[table - 1][0], [121, 100]
    assert scores_of(night, 1) == expected
    expect(unsaved(laptop)).to_contain_text(f"Round 1, table {table}")
    expect(unsaved(laptop).get_by_role("textbox").first).to_have_value(str(typed))


def test_a_round_that_phones_finish_takes_its_own_scores_and_then_turns(at_desk, night):
    laptop = at_desk(night)
    laptop.keyboard.type("8")
    for table, loser in enumerate([88, 95, 70], 1):
        by_phone(night, night.fixture(1, table), [loser, 121])
    expect(laptop.get_by_text("All of these tables have a score.")).to_be_visible()

    laptop.keyboard.type("8\n\n95\n\n70\n\n")

    expect(first_box(laptop, night.fixture(2, 1))).to_be_focused()
    expect(unsaved(laptop)).to_have_count(0)
    assert scores_of(night, 2) == [None, None, None]


def test_escape_turns_the_round_and_a_half_typed_score_stays_with_its_table(at_desk, night):
    laptop = at_desk(night)
    laptop.keyboard.type("8")
    for table in (1, 2, 3):
        by_phone(night, night.fixture(1, table), [121, 100])
    catch_up(laptop)

    laptop.keyboard.press("Escape")

    expect(first_box(laptop, night.fixture(2, 1))).to_be_focused()
    expect(first_box(laptop, night.fixture(2, 1))).to_have_value("")
    expect(unsaved(laptop).get_by_role("textbox").first).to_have_value("8")


def test_the_cursor_turns_with_the_round_for_someone_who_is_only_watching(at_desk, night):
    laptop = at_desk(night)
    for table in (1, 2, 3):
        by_phone(night, night.fixture(1, table), [121, 100])

    expect(first_box(laptop, night.fixture(2, 1))).to_be_focused()
    laptop.keyboard.type("88\n\n")

    expect(row(laptop, night.fixture(2, 1))).to_have_class("done")
    assert scores_of(night, 2) == [[88, 121], None, None]


def test_a_desk_left_alone_follows_the_room_and_takes_no_keys_blindly(laptop, at_desk, night):
    laptop.clock.install()
    at_desk(night)
    by_phone(night, night.fixture(1, 1), [121, 100])
    catch_up(laptop)
    laptop.clock.fast_forward(61_000)
    expect(laptop.get_by_text("The cursor is waiting")).to_be_visible()
    for table in (2, 3):
        by_phone(night, night.fixture(1, table), [121, 100])
    expect(laptop.get_by_role("heading", name="Round 2")).to_be_visible()

    laptop.keyboard.type("\n88\n")

    expect(laptop.get_by_text("Not entered, as the cursor was at no table: 88")).to_be_visible()
    laptop.keyboard.press("ArrowDown")
    expect(first_box(laptop, night.fixture(2, 1))).to_be_focused()
    assert scores_of(night, 2) == [None, None, None]


def test_a_score_begun_before_the_round_has_turned_is_not_cut_in_half(at_desk, night):
    laptop, delayed = at_desk(night), []
    laptop.keyboard.type("88\n\n95\n\n")
    expect_all_answered(laptop)
    laptop.route(re.compile(night.url("enter-score", night.fixture(1, 3).pk, 1)), delayed.append)
    with laptop.expect_request(lambda request: request.method == "POST"):
        laptop.keyboard.type("70\n\n10")
    expect(laptop.get_by_text("at no table: 10")).to_be_visible()
    delayed[0].continue_()
    expect(laptop.get_by_role("heading", name="Round 2")).to_be_visible()

    laptop.keyboard.type("5\n\n")

    expect(laptop.get_by_text("at no table: 105")).to_be_visible()
    assert scores_of(night, 2) == [None, None, None]


def test_the_cursor_waits_if_phones_have_begun_the_next_round(at_desk, night):
    by_phone(night, night.fixture(2, 1), [121, 100])
    laptop = at_desk(night)
    laptop.keyboard.type("88\n\n95\n\n70\n\n")
    expect(laptop.get_by_text("The cursor is waiting")).to_be_visible()
    laptop.keyboard.press("ArrowDown")
    expect(first_box(laptop, night.fixture(2, 2))).to_be_focused()


@pytest.mark.parametrize(("choice", "stands"), [("Keep theirs", 98), ("Use mine", 99)])
def test_a_clash_shows_both_scores_until_one_is_chosen(laptop, at_desk, night, choice, stands):
    laptop.clock.install()
    at_desk(night).keyboard.type("99")
    first = night.fixture()
    loser, winner = night.names_at(first)
    by_phone(night, first, [98, 121])
    laptop.keyboard.type("\n\n")
    both = re.compile(rf"{loser}\s98, {winner}\s121\. You typed {loser} 99\.")
    expect(row(laptop, first)).to_contain_text(both)
    catch_up(laptop)
    laptop.clock.fast_forward(3_600_000)
    expect(unsaved(laptop)).to_contain_text(both)
    laptop.reload()

    unsaved(laptop).get_by_role("button", name=choice).click()

    expect(unsaved(laptop)).to_have_count(0)
    expect(first_box(laptop, night.fixture(1, 2))).to_be_focused()
    assert game_now(first).scores == [stands, 121]


def test_a_clash_is_settled_in_its_row(at_desk, night):
    laptop, first = at_desk(night), night.fixture()
    night.rule(first, [98, 121])
    laptop.keyboard.type("99\n\n")
    row(laptop, first).get_by_role("button", name="Use mine").click()
    expect(row(laptop, first).get_by_role("link", name="Change")).to_be_visible()
    assert game_now(first).scores == [99, 121]


def test_an_unsent_score_outlasts_its_round_and_can_be_sent_again(at_desk, night):
    laptop, first = at_desk(night), night.fixture()
    address = re.compile(night.url("enter-score", first.pk, 1))
    laptop.route(address, lambda route: route.abort())
    laptop.keyboard.type("88\n\n")
    expect(row(laptop, first)).to_contain_text("Not saved")
    laptop.unroute(address)
    by_phone(night, first, [88, 121])
    laptop.keyboard.type("95\n\n70\n\n")

    unsaved(laptop).get_by_role("button", name="Save").click()

    expect(unsaved(laptop)).to_have_count(0)
    assert game_now(first).is_set_by_judge


def test_a_score_for_game_one_never_lands_on_game_two(at_desk, club):
    night = Night.seeded(club, 4, first_to=2)
    one, other = night.stage.fixtures.ready().order_by("table")
    laptop = at_desk(night)
    by_phone(night, one, [98, 121])
    expect(row(laptop, one)).to_contain_text("game 1 is in")

    laptop.keyboard.type("99\n\n95\n\n")

    expect(unsaved(laptop)).to_contain_text("Game 1 stands as")
    expect(laptop.get_by_text("The cursor is waiting")).to_be_visible()
    assert [game_now(one, 2).scores, game_now(other).scores] == [None, [95, 121]]
    unsaved(laptop).get_by_role("button", name="Use mine").click()
    laptop.get_by_role("button", name="Yes, do it").click()
    expect(first_box(laptop, one)).to_be_focused()
    expect(unsaved(laptop)).to_have_count(0)
    assert [game_now(one, number).scores for number in (1, 2)] == [[99, 121], None]


def test_game_after_game_of_one_match_is_typed_without_the_mouse(at_desk, club):
    night = Night.seeded(club, 2, first_to=2)
    laptop, final = at_desk(night), night.stage.fixtures.get()
    laptop.keyboard.type("88\n\n")
    expect(row(laptop, final)).to_contain_text("game 2")
    expect(first_box(laptop, final)).to_be_focused()
    laptop.keyboard.type("95\n\n")
    expect(laptop.get_by_text("The champion")).to_be_visible()


def test_a_knockouts_rows_keep_their_order_as_matches_come_and_go(at_desk, club):
    night = Night.seeded(club, 8)
    matches = list(night.stage.fixtures.ready().order_by("table"))
    laptop = at_desk(night)
    by_phone(night, matches[0], [88, 121])
    by_phone(night, matches[1], [95, 121])
    expect(laptop.locator("#in-play li")).to_have_count(5)

    laptop.keyboard.type("88\n\n95\n\n70\n\n65\n\n62\n\n")

    expect(laptop.locator("#in-play li")).to_have_count(2)
    assert [game_now(each).scores[0] for each in matches] == [88, 95, 70, 65]
    assert len(night.ready()) == 2


def test_a_table_of_three_that_reports_still_takes_three_enters(at_desk, club):
    night = Night.drawn(club, 9, 1, rules=Rules.of(THREE_HANDED))
    laptop = at_desk(night)
    by_phone(night, night.fixture(1, 2), [121, 90, 80])
    catch_up(laptop)

    laptop.keyboard.type("88\n77\n\n\n90\n80\n60\n\n50\n")

    expect(laptop.get_by_text("Every result is in.")).to_be_visible()
    assert scores_of(night, 1) == [[88, 77, 121], [121, 90, 80], [60, 121, 50]]


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_control_that_has_just_moved_takes_no_click_and_others_do(laptop, club):
    night = Night.drawn(club, reporting="confirm")
    first = night.fixture()
    by_phone(night, first, [121, 100])
    laptop.clock.install()
    laptop.goto(night.url("desk"))
    laptop.clock.pause_at(laptop.evaluate("Date.now() / 1000 + 2"))
    night.report(first, night.names_at(first)[1], [121, 90])
    catch_up(laptop)
    use_this = middle_of(laptop.get_by_role("button", name="Use this score").first)
    at_point = "([x, y]) => document.elementFromPoint(x, y).tagName"

    laptop.mouse.click(*use_this)

    history = middle_of(laptop.get_by_role("link", name="History"))
    assert laptop.evaluate(at_point, history) == "A"
    laptop.clock.run_for(600)
    assert game_now(first).status == "disputed"
    laptop.mouse.click(*use_this)
    expect(row(laptop, first)).to_have_class("done")


def test_a_control_that_is_redrawn_in_its_place_is_not_shielded(laptop, night):
    night.rule(night.fixture(1, 3), [121, 100])
    laptop.clock.install()
    laptop.goto(night.url("desk"))
    laptop.clock.pause_at(laptop.evaluate("Date.now() / 1000 + 2"))
    night.rule(night.fixture(1, 3), [121, 101], reason="Misread")
    catch_up(laptop)
    expect(row(laptop, night.fixture(1, 3))).to_contain_text("101")

    laptop.mouse.click(*middle_of(laptop.get_by_role("link", name="Change")))

    expect(laptop.get_by_role("heading", name="Round 1, table 3")).to_be_visible()
