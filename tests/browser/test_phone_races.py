"""A player's phone, while someone else acts or the Wi-Fi fails."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from scoring.rules import Rules
from scoring.variants import PARTNERSHIP
from tests.browser.actions import enter_result, fill_in_result, turn
from tests.formats import opponent_of
from tests.nights import Night, game_now, names
from tests.pegboards import Pegboard
from tournaments.clubs.roster import find_or_add_player
from tournaments.events.entries.entering import enter, substitute
from tournaments.events.setup.editing import delete_event

LOSE_EVERY_REPLY = """() => {
    const realFetch = fetch;
    window.mendTheWifi = () => (window.fetch = realFetch);
    window.fetch = async (url, options) => {
        const isAScore = options.method === "POST" && !url.endsWith("/take-back/");
        if (isAScore) await realFetch(url, options);
        throw new TypeError("lost");
    };
}"""


@pytest.fixture
def al(screens, night):
    return screens.joined(night, "Al")


def won_by(night, fixture, winner, loser_score):
    return [121 if name == winner else loser_score for name in night.names_at(fixture)]


def test_a_score_that_the_desk_has_just_entered_cannot_land_on_the_next_game(al, night):
    first, second, _ = night.fixtures_of("Al")
    night.rule(first, won_by(night, first, "Al", 100))

    expect(al.get_by_text("The director entered:")).to_be_visible()
    expect(turn(al).get_by_label("I won")).to_be_hidden()
    al.get_by_role("button", name="OK").click()
    expect(turn(al).get_by_label("I won")).to_be_visible()
    assert game_now(second).is_open


def test_a_score_being_typed_stays_with_its_own_game(al, night):
    first, second, _ = night.fixtures_of("Al")
    fill_in_result(al, won=True, score=10)
    night.rule(first, won_by(night, first, "Al", 100))
    expect(al.get_by_text("The director entered:")).to_be_visible()

    al.keyboard.type("0\n")

    expect(turn(al)).to_contain_text("Game 2 of 3")
    expect(turn(al).get_by_label("I won")).to_be_visible()
    assert (game_now(second).is_open, night.cards()["Al"]) == (True, "2/1 +21")


def test_two_partners_cannot_win_a_best_of_three_in_one_game(screens, club):
    night = Night.undrawn(club, 0, None, format="knockout", first_to=2, rules=Rules.of(PARTNERSHIP))
    players = [club.players.create(name=name).id for name in names(4)]
    for pair in (players[:2], players[2:]):
        enter(event=night.event, actor=night.director, player_ids=pair)
    night.draw()
    al, bea = screens.joined(night, "Al"), screens.joined(night, "Bea")

    enter_result(al, won=True, score=100)

    expect(bea.get_by_text("Your partner entered:")).to_be_visible()
    expect(turn(bea).get_by_label("I won")).to_be_hidden()
    expect(turn(bea).get_by_text("Finished the match?")).to_be_hidden()


def test_that_is_not_right_takes_a_score_without_a_connection(al, night):
    first = night.fixtures_of("Al")[0]
    night.report(first, opponent_of(night, "Al"), won_by(night, first, "Al", 110))
    expect(al.get_by_role("button", name="That is right")).to_be_visible()
    al.context.set_offline(True)

    al.get_by_role("link", name="That is not right").click()
    enter_result(al, won=True, score=88)

    expect(al.get_by_text("Not saved yet.")).to_be_visible()
    expect(turn(al)).to_contain_text("Game 2 of 3")
    expect(turn(al).get_by_label("I won")).to_be_visible()
    al.context.set_offline(False)
    expect(al.get_by_text("entered different scores")).to_be_visible()
    assert game_now(first).status == "disputed"


def test_news_can_be_answered_without_a_connection(al, night):
    first = night.fixtures_of("Al")[0]
    night.rule(first, won_by(night, first, "Al", 100))
    expect(al.get_by_role("button", name="OK")).to_be_visible()
    al.context.set_offline(True)
    al.get_by_role("button", name="OK").click()
    enter_result(al, won=False, score=110)
    al.context.set_offline(False)
    expect(al.get_by_text("Saved:")).to_be_visible()
    assert (night.cards()["Al"], night.entry("Al").notices.count()) == ("2/1 +10", 0)


@pytest.mark.parametrize("enters_it_again", [False, True])
def test_a_slip_whose_reply_was_lost_is_taken_back(al, night, enters_it_again):
    first, second, _ = night.fixtures_of("Al")
    al.evaluate(LOSE_EVERY_REPLY)
    enter_result(al, won=True, score=118)
    expect(al.get_by_text("Not saved yet.")).to_be_visible()
    assert game_now(first).is_confirmed

    al.get_by_role("button", name="I made a slip").click()
    expect(turn(al)).to_contain_text("Game 1 of 3")
    if enters_it_again:
        enter_result(al, won=True, score=81)
    al.evaluate("mendTheWifi()")

    expect(al.locator("#outbox")).to_be_empty()
    assert night.cards()["Al"] == ("3/1 +40" if enters_it_again else "0/0 0")
    assert game_now(second).is_open


def test_a_peg_that_was_waiting_to_be_sent_outlasts_a_reload(al, night):
    first = night.fixtures_of("Al")[0]
    board = Pegboard(night, first)
    board.move(None, "deal")
    al.goto(night.url("board", first.pk, 1))
    al.route(
        "**/boards/**",
        lambda route: route.abort() if route.request.method == "POST" else route.continue_(),
    )
    al.get_by_role("button", name="5", exact=True).click()
    expect(al.get_by_text("Not saved yet.")).to_be_visible()

    al.reload()
    expect(al.get_by_text("Not saved yet.")).to_be_visible()
    al.unroute("**/boards/**")

    expect(al.get_by_text("Not saved yet.")).to_have_count(0)
    assert sorted(board.scores) == [0, 5]


def test_a_peg_that_was_waiting_is_sent_from_the_players_own_page(al, night):
    first = night.fixtures_of("Al")[0]
    board = Pegboard(night, first)
    board.move(None, "deal")
    al.goto(night.url("board", first.pk, 1))
    al.route("**/boards/**", lambda route: route.abort())
    al.get_by_role("button", name="5", exact=True).click()
    expect(al.get_by_text("Not saved yet.")).to_be_visible()

    al.goto(night.url("play"))
    expect(al.get_by_text("Your last move on the pegboard.")).to_be_visible()
    al.unroute("**/boards/**")

    expect(al.get_by_text("Your last move on the pegboard.")).to_have_count(0)
    assert sorted(board.scores) == [0, 5]


def put_una_in_for(night, name):
    una = find_or_add_player(club=night.club, actor=night.director, name="Una")
    change = {"leaving": night.player(name).id, "joining": una.id}
    substitute(entry=night.entry(name), actor=night.director, **change)


def test_a_waiting_score_is_shown_when_its_player_has_been_replaced(al, night):
    al.context.set_offline(True)
    enter_result(al, won=True, score=99)
    expect(al.get_by_text("Not saved yet.")).to_be_visible()
    put_una_in_for(night, "Al")
    al.context.set_offline(False)

    expect(al.locator("#left-behind")).to_contain_text("121–99")
    al.get_by_role("button", name="Una").click()
    expect(turn(al)).to_contain_text("Game 1")
    expect(al.locator("#left-behind")).to_contain_text("121–99")
    al.get_by_role("button", name="I have shown the director").click()
    al.reload()
    expect(turn(al)).to_contain_text("Game 1")
    expect(al.get_by_text("Not counted.")).to_have_count(0)


def test_a_half_typed_score_outlasts_a_change_to_its_form(al, night):
    fill_in_result(al, won=True, score=9)
    put_una_in_for(night, opponent_of(night, "Al"))
    al.clock.set_system_time(timezone.now() + timedelta(minutes=1))

    expect(turn(al)).to_contain_text("You play Una")
    al.keyboard.type("5")

    expect(turn(al).locator(".preview")).to_contain_text("You beat Una 121–95")


def test_a_score_that_has_just_been_agreed_is_no_longer_offered_back(al, night):
    first = night.fixtures_of("Al")[0]
    enter_result(al, won=True, score=100)
    expect(al.get_by_text("Saved:")).to_be_visible()
    form = al.locator("#notices template")
    assert "We have not played" in form.inner_html()
    form.evaluate("template => template.dataset.old = ''")

    night.report(first, opponent_of(night, "Al"), won_by(night, first, "Al", 100))

    expect(al.locator("#notices template[data-old]")).to_have_count(0)
    al.get_by_role("link", name="Change my score").click()
    expect(turn(al)).to_contain_text("Change the score")
    expect(al.get_by_text("We have not played")).to_have_count(0)


def test_a_phone_does_not_wait_for_an_event_that_has_been_deleted(al, night):
    delete_event(event=night.event, actor=night.director)
    expect(al.get_by_text("or it has been deleted")).to_be_visible()
