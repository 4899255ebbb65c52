import pytest
from playwright.sync_api import expect

from tests.browser.actions import enter_result, fill_in_result, turn
from tests.nights import Night
from tournaments.clubs.models import Receipt

SCORES = "**/play/*/1/"


@pytest.fixture
def al(screens, night):
    return screens.joined(night, "Al")


def als_first_game(night):
    return night.fixtures_of("Al")[0].match.game(1)


def test_the_skunk_and_the_credit_are_shown_before_saving(al):
    preview = turn(al).locator(".preview")
    fill_in_result(al, won=True, score=91)
    expect(preview.locator("strong")).to_have_text("2 points, +30")
    turn(al).get_by_label("Spread").fill("31")
    expect(preview.locator("strong")).to_have_text("Skunk! 3 points, +31")
    expect(turn(al).get_by_label("Loser's score")).to_have_value("90")
    turn(al).get_by_label("I lost").check()
    turn(al).get_by_label("Loser's score").fill("60")
    expect(preview.locator("strong")).to_have_text("Double skunked! 0 points, −61")


def test_an_impossible_score_is_not_even_queued(al):
    enter_result(al, won=True, score=121)
    expect(turn(al)).to_contain_text("Type a score from 0 to 120")
    expect(al.locator("#outbox")).to_be_empty()


def test_an_unsent_score_survives_a_reload(al, night):
    al.route(SCORES, lambda route: route.abort())
    enter_result(al, won=True, score=88)
    al.reload()
    expect(al.get_by_text("Not saved yet.")).to_be_visible()
    expect(turn(al)).to_contain_text("Game 2 of 3")
    al.unroute(SCORES)
    expect(al.get_by_text("Saved:")).to_be_visible()
    assert night.cards()["Al"] == "3/1 +33"


def test_a_score_whose_reply_was_lost_is_counted_once(al, night):
    # The first reply reaches the phone's browser, and is then thrown away.
    al.evaluate("""() => {
        const realFetch = fetch;
        window.posts = 0;
        window.fetch = async (url, options) => {
            const response = await realFetch(url, options);
            if (options.method === "POST" && ++window.posts === 1) throw new TypeError("lost");
            return response;
        };
    }""")
    enter_result(al, won=True, score=88)
    expect(al.get_by_text("Not saved yet.")).to_be_visible()
    expect(al.locator("#outbox")).to_be_empty()
    assert al.evaluate("posts") == 2
    assert (als_first_game(night).reports.count(), Receipt.objects.count()) == (1, 1)


def test_a_wifi_sign_in_page_is_not_taken_for_a_saved_score(al):
    al.route(SCORES, lambda route: route.fulfill(body="<h1>Welcome to the pub's Wi-Fi</h1>"))
    enter_result(al, won=True, score=88)
    expect(al.get_by_text("Not saved yet.")).to_be_visible()


def test_a_queued_score_never_lands_on_other_people_and_the_player_is_told(al, night):
    al.context.set_offline(True)
    enter_result(al, won=True, score=88)
    night.draw(redo=True)
    al.context.set_offline(False)
    expect(al.locator("#outbox")).to_contain_text("the seats have been drawn again")
    expect(al.locator("#outbox")).to_contain_text("121–88")
    assert not night.stage.has_results
    expect(al.get_by_role("button", name="Send it again")).to_have_count(0)
    al.locator("#outbox").get_by_role("button", name="OK").click()
    expect(turn(al)).to_contain_text("Game 1 of 3")


def test_a_player_can_change_their_own_score(al, night):
    enter_result(al, won=True, score=98)
    al.get_by_role("link", name="Change my score").click()
    al.wait_for_url("**/?game=*")
    enter_result(al, won=True, score=89)
    expect(al.locator("#notices")).to_contain_text("121–89, a skunk")
    expect(turn(al)).to_contain_text("Game 2 of 3")
    assert night.cards()["Al"] == "3/1 +32"


def test_the_slower_players_score_cannot_land_on_their_next_game(al, night):
    first = night.fixtures_of("Al")[0]
    (opponent,) = set(night.names_at(first)) - {"Al"}
    night.report(first, opponent, [121, 100])
    expect(turn(al)).to_contain_text("Game 2 of 3")
    expect(turn(al).get_by_label("I lost")).to_be_hidden()
    al.get_by_role("button", name="That is right").click()
    expect(turn(al).get_by_label("I lost")).to_be_visible()


def test_a_score_for_a_game_not_yet_played_can_be_taken_back(al, night):
    enter_result(al, won=True, score=98)
    al.get_by_role("link", name="Change my score").click()
    al.get_by_role("button", name="We have not played this game yet").click()
    expect(turn(al)).to_contain_text("Game 1 of 3")
    expect(turn(al)).to_contain_text("You play")
    assert not night.stage.has_results


def test_confirming_is_one_tap(screens, club):
    night = Night.drawn(club, 2, 1, "confirm")
    bea = screens.joined(night, "Bea")
    night.report(night.fixture(), "Al", [121, 100])
    bea.get_by_role("button", name="That is right").click()
    expect(bea.get_by_text("Saved:")).to_be_visible()
    assert night.fixture().match.game(1).status == "confirmed"
