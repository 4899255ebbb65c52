import pytest
from playwright.sync_api import expect

from scoring.rules import Rules
from scoring.variants import PARTNERSHIP
from tests.nights import Night


@pytest.fixture
def tonight(club, night):
    """Nobody is entered yet. Al, Bea, Cy, Dot, Ed and Flo are on the roster."""
    return Night.undrawn(club, 0)


def open_check_in(laptop, night):
    laptop.goto(night.url("check-in"))
    expect(laptop.get_by_label("Find or add a name")).to_be_focused()


def button(laptop, name):
    return laptop.get_by_role("button", name=name, exact=True)


def entered(night):
    return sorted(
        night.event.entries.filter(entrants__stage__number=1).values_list(
            "players__name", flat=True
        )
    )


def test_the_draw_waits_for_every_name_that_was_tapped_or_typed(laptop, tonight):
    open_check_in(laptop, tonight)
    held = []
    laptop.route("**/door/tap/", lambda route: held.append(route), times=1)
    button(laptop, "Al").click()
    button(laptop, "Bea").click()
    laptop.get_by_label("Find or add a name").press_sequentially("Zed\nYol")
    button(laptop, "Draw the seats").click()
    assert not tonight.stage.is_drawn

    held[0].continue_()

    expect(laptop.get_by_text("The seats are drawn.")).to_be_visible()
    assert entered(tonight) == ["Al", "Bea", "Yol", "Zed"]


def test_taps_outlast_a_lost_signal_and_a_reload(laptop, tonight):
    open_check_in(laptop, tonight)
    laptop.route("**/door/tap/", lambda route: route.abort())
    laptop.keyboard.type("Al\nZed\n")
    expect(laptop.get_by_text("Not saved yet: Al, Zed.")).to_be_visible()
    laptop.reload()

    laptop.unroute("**/door/tap/")

    expect(laptop.get_by_text("2 here.")).to_be_visible()
    assert entered(tonight) == ["Al", "Zed"]


def test_a_tap_that_the_draw_overtook_says_so_and_leads_on(laptop, tonight):
    for name in ("Al", "Bea", "Cy", "Dot"):
        tonight.arrive(name)
    open_check_in(laptop, tonight)
    laptop.route("**/door/tap/", lambda route: route.abort())
    button(laptop, "Ed").click()
    expect(laptop.get_by_text("Not saved yet: Ed.")).to_be_visible()
    tonight.draw()
    laptop.unroute("**/door/tap/")

    button(laptop, "See what it would change").click()
    button(laptop, "Yes, do it").click()

    expect(laptop.get_by_text("5 here.")).to_be_visible()


def test_a_name_that_two_share_asks_which_is_here(laptop, club, tonight):
    namesakes = [club.players.create(name="Al Lee") for _ in range(2)]
    open_check_in(laptop, tonight)
    laptop.keyboard.type("al lee\nBea\n")
    expect(laptop.get_by_text("1 here.")).to_be_visible()
    button(laptop, "Draw the seats").click()
    question = laptop.get_by_role("status").filter(has_text="Which al lee is here?")
    expect(question).to_contain_text("Answer this first.")
    laptop.reload()

    button(question, "Al Lee (2)").click()

    expect(laptop.get_by_text("2 here.")).to_be_visible()
    assert tonight.event.entries.filter(players=namesakes[1]).exists()


def test_the_start_of_a_name_adds_nobody_without_asking(laptop, club, tonight):
    open_check_in(laptop, tonight)
    laptop.keyboard.type("be\nFl\n")
    button(laptop.locator("#name-questions"), "Bea").click()
    button(laptop, "Add “Fl” as someone new").click()
    expect(laptop.get_by_text("2 here.")).to_be_visible()
    assert entered(tonight) == ["Bea", "Fl"]


def test_a_name_that_is_here_already_or_differs_by_an_accent_is_queried(laptop, club, tonight):
    tonight.arrive("Al")
    club.players.create(name="José Álvarez")
    open_check_in(laptop, tonight)
    laptop.keyboard.type("Al\n")
    laptop.get_by_label("Find or add a name").fill("Zed\njose alvarez")
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_text("Al is already here.")).to_be_visible()
    expect(laptop.get_by_text("Who is “jose alvarez”?")).to_be_visible()
    expect(laptop.get_by_text("2 here.")).to_be_visible()


def test_walk_ins_stay_ticked_when_their_pairs_are_refused(laptop, club):
    open_check_in(laptop, Night.undrawn(club, 0, rules=Rules.of(PARTNERSHIP)))
    laptop.keyboard.type("Una\nVic\nWyn\n")
    button(laptop, "Pair up those who are ticked").click()
    expect(laptop.get_by_text("even number of players, not 3")).to_be_visible()
    expect(laptop.get_by_text("3 ticked")).to_be_visible()
    expect(laptop.get_by_label("Find or add a name")).to_have_value("")


def test_a_name_that_is_refused_can_be_mended(laptop, tonight):
    open_check_in(laptop, tonight)
    names = "Zed\n" + "x" * 200
    laptop.get_by_label("Find or add a name").fill(names)
    laptop.keyboard.press("Enter")
    button(laptop, "Mend it").click()
    expect(laptop.get_by_label("Find or add a name")).to_have_value(names)


def test_those_waiting_for_a_partner_outlast_a_look_at_another_page(laptop, club, night):
    doubles = Night.undrawn(club, 0, rules=Rules.of(PARTNERSHIP))
    open_check_in(laptop, doubles)
    laptop.keyboard.type("Zed\n")
    laptop.get_by_label("Cy", exact=True).check()
    laptop.goto(doubles.url("event-settings"))
    open_check_in(laptop, doubles)

    button(laptop, "Pair up those who are ticked").click()

    expect(laptop.get_by_text("1 pair here.")).to_be_visible()
    expect(laptop.get_by_text("0 ticked")).to_be_visible()
    assert entered(doubles) == ["Cy", "Zed"]
    laptop.get_by_role("button", name="Take out").click()
    expect(laptop.get_by_label("Zed", exact=True)).to_be_visible()
