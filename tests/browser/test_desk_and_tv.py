from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.nights import LONG_NAMES, Night, game_now
from tournaments.clubs.roster import edit_player

NAMES_THAT_ARE_CUT = """() => [...document.querySelectorAll(".showing .name")]
    .filter((name) => name.scrollWidth > name.clientWidth)
    .map((name) => name.textContent)"""


def row(laptop, fixture):
    return laptop.locator(f"#table-{fixture.pk}")


def scores_of(night, round_number):
    fixtures = night.stage.fixtures.filter(round=round_number)
    return [game_now(fixture).scores for fixture in fixtures]


def test_round_after_round_is_typed_without_the_mouse(laptop, night):
    laptop.goto(night.url("desk"))
    laptop.keyboard.type("88\n\n121\n100\n+18\n\n")
    expect(row(laptop, night.fixture(2, 1)).get_by_role("textbox").first).to_be_focused()
    laptop.keyboard.press("ArrowDown")
    laptop.keyboard.type("\n-7\n")
    expect(row(laptop, night.fixture(2, 2))).to_have_class("done")
    assert scores_of(night, 1) == [[88, 121], [121, 100], [121, 103]]
    assert scores_of(night, 2) == [None, [121, 114], None]


def test_a_bad_score_is_explained_in_its_row_and_kept(laptop, night):
    laptop.goto(night.url("desk"))
    laptop.keyboard.type("118")
    laptop.keyboard.press("Tab")
    laptop.keyboard.type("110\n")
    expect(row(laptop, night.fixture())).to_contain_text("nobody reached 121")
    expect(row(laptop, night.fixture()).get_by_role("textbox").last).to_have_value("110")


def test_a_typo_does_not_send_the_next_tables_score_to_the_wrong_table(laptop, night):
    laptop.goto(night.url("desk"))
    laptop.keyboard.type("9o\n\n")
    expect(row(laptop, night.fixture())).to_contain_text("“9o” is not a whole number")
    laptop.keyboard.type("100\n121\n77\n\n")
    expect(row(laptop, night.fixture(1, 3))).to_have_class("done")
    expect(row(laptop, night.fixture(1, 2))).to_have_class("done")
    assert scores_of(night, 1) == [None, [100, 121], [77, 121]]


def test_a_phones_result_does_not_disturb_or_misplace_what_is_being_typed(laptop, night):
    first, second = night.fixture(1, 1), night.fixture(1, 2)
    laptop.goto(night.url("desk"))
    laptop.keyboard.type("8")
    for fixture in (first, second):
        night.report(fixture, night.names_at(fixture)[0], [121, 100])
    expect(row(laptop, second)).to_have_class("done")
    laptop.keyboard.type("8\n\n")
    expect(row(laptop, first)).to_contain_text("already has a different result")
    assert scores_of(night, 1) == [[121, 100], [121, 100], None]


def test_paper_cards_are_typed_from_the_keyboard(laptop, club):
    night = Night.undrawn(club, 2, 9)
    laptop.goto(night.url("totals"))
    laptop.get_by_label("Game points for Al").focus()
    laptop.keyboard.type("6\n3\n-74\n13\n6\n74\n\n")
    expect(laptop.get_by_text("Every result is in.")).to_be_visible()
    assert night.cards() == {"Bea": "13/6 +74", "Al": "6/3 −74"}


def test_the_tv_pages_through_a_big_field_by_itself_and_every_row_fits(tv, club):
    night = Night.drawn(club, 45, 2, cut="quarter")
    night.rule(night.fixture(), [121, 100])
    tv.clock.install()
    tv.goto(night.url("tv"))
    seen = {"standings": [], "seating": []}
    for _ in range(9):
        slide = tv.locator(".slide:visible")
        seen[slide.get_attribute("data-kind")] += slide.locator(".name").all_inner_texts()
        expect(slide.locator(".name").last).to_be_in_viewport(ratio=1)
        tv.clock.fast_forward(10_000)
    assert seen["standings"] == list(night.rows())
    assert seen["seating"] == 3 * sorted(night.rows())


def test_a_new_round_brings_the_seats_up_at_once_and_no_name_is_cut(tv, club):
    night = Night.drawn(club, 22, 2)
    for player, name in zip(club.players.all(), LONG_NAMES, strict=False):
        edit_player(player=player, actor=night.director, name=name)
    *others, last = night.stage.fixtures.filter(round=1)
    for fixture in others:
        night.rule(fixture, [121, 100])
    tv.goto(night.url("tv"))
    expect(tv.locator(".slide:visible")).to_contain_text("Standings")
    assert tv.evaluate(NAMES_THAT_ARE_CUT) == []

    night.rule(last, [121, 100])

    expect(tv.get_by_text("Round 2 ·")).to_be_visible()
    assert "Who plays where" in tv.locator(".slide:visible").inner_text()
    assert tv.evaluate(NAMES_THAT_ARE_CUT) == []


def test_the_tv_asks_to_stay_awake_where_the_browser_allows(tv, night):
    tv.add_init_script("navigator.wakeLock = { request: async (kind) => (window.held = kind) }")
    tv.goto(night.url("tv"))
    assert tv.evaluate("window.held") == "screen"


def test_a_phone_at_the_desk_has_keys_for_a_spread(screens, night):
    phone, fixture = screens.signed_in(PHONE), night.fixture()
    phone.goto(night.url("desk"))
    next_table = row(phone, night.fixture(1, 2)).bounding_box()
    row(phone, fixture).get_by_role("textbox").first.tap()
    phone.keyboard.type("1")
    phone.get_by_role("button", name="won by").tap()
    phone.keyboard.type("8")
    assert row(phone, night.fixture(1, 2)).bounding_box()["height"] == next_table["height"]
    row(phone, fixture).get_by_role("button", name="Save").tap()
    expect(row(phone, fixture)).to_have_class("done")
    assert game_now(fixture).scores == [121, 103]


def test_a_phone_at_the_desk_has_a_key_for_a_win_with_no_score(screens, club):
    night, phone = Night.seeded(club, 4), screens.signed_in(PHONE)
    phone.goto(night.url("desk"))
    phone.locator(".side input").nth(1).tap()
    phone.get_by_role("button", name="W, won").tap()
    phone.get_by_role("button", name="Save").tap()
    expect(phone.locator("#played .winner")).to_contain_text("4")
