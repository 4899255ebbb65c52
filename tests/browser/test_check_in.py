import pytest
from playwright.sync_api import expect

from tests.nights import Night
from tournaments.events.entries.entering import check_in


@pytest.fixture
def tonight(club, night):
    """Nobody is entered yet. Al, Bea, Cy, Dot, Ed and Flo came last time."""
    return Night.undrawn(club, 0)


def ticked(laptop):
    laptop.wait_for_load_state()
    return sorted(
        text.strip() for text in laptop.locator(".ticks :has(:checked)").all_inner_texts()
    )


def open_check_in(laptop, night):
    """The browser places the cursor when it first paints, which a test could type ahead of."""
    laptop.goto(night.url("check-in"))
    expect(laptop.get_by_label("Add someone by name")).to_be_focused()


def entered(night):
    return sorted(night.event.entries.values_list("players__name", flat=True))


def elsewhere(night, **changes):
    ids = {kind: [night.player(name).id for name in names] for kind, names in changes.items()}
    check_in(event=night.event, actor=night.director, **ids)


def look_at_settings(laptop, night):
    laptop.get_by_role("link", name="Settings").click()
    laptop.wait_for_url(f"**{night.url('event-settings')}")
    laptop.goto(night.url("check-in"))


def test_last_times_players_ticks_and_walk_ins_outlast_a_look_at_settings(laptop, night, tonight):
    laptop.goto(f"{tonight.url('check-in')}?like={night.event.slug}")
    look_at_settings(laptop, tonight)
    assert ticked(laptop) == ["Al", "Bea", "Cy", "Dot", "Ed", "Flo"]
    laptop.get_by_label("Cy", exact=True).uncheck()
    laptop.get_by_label("Add someone by name").press_sequentially("Zed\nYol")

    look_at_settings(laptop, tonight)

    expect(laptop.get_by_text("They are not saved yet.")).to_be_visible()
    laptop.get_by_role("button", name="Save for now").click()
    expect(laptop.get_by_text("Saved.", exact=True)).to_be_visible()
    assert entered(tonight) == ["Al", "Bea", "Dot", "Ed", "Flo", "Yol", "Zed"]


def test_a_draft_undoes_nothing_done_elsewhere_and_goes_once_saved(laptop, tonight):
    elsewhere(tonight, here=["Al", "Bea"])
    laptop.goto(tonight.url("check-in"))
    laptop.get_by_label("Bea", exact=True).uncheck()
    laptop.get_by_label("Cy", exact=True).check()
    elsewhere(tonight, here=["Dot"], absent=["Al"])
    laptop.reload()
    assert ticked(laptop) == ["Cy", "Dot"]

    laptop.get_by_role("button", name="Fixed seats and couples").click()
    laptop.wait_for_url(f"**{tonight.url('fixed-seats')}")
    elsewhere(tonight, here=["Bea"], absent=["Cy"])

    laptop.goto(tonight.url("check-in"))
    assert ticked(laptop) == ["Bea", "Dot"]


def test_last_times_players_give_way_to_those_checked_in_at_the_door(laptop, night, tonight):
    laptop.goto(f"{tonight.url('check-in')}?like={night.event.slug}")
    elsewhere(tonight, here=["Dot"])
    laptop.goto(tonight.url("check-in"))
    assert ticked(laptop) == ["Dot"]


def test_a_draft_can_be_discarded(laptop, tonight):
    open_check_in(laptop, tonight)
    laptop.keyboard.type("Al\nZed\n")
    laptop.reload()
    laptop.get_by_role("button", name="Discard them").click()
    expect(laptop.get_by_text("0 here")).to_be_visible()


def test_a_name_that_two_share_asks_which_is_here(laptop, club, tonight):
    namesakes = [club.players.create(name="Al Lee") for _ in range(2)]
    open_check_in(laptop, tonight)
    laptop.keyboard.type("al lee\nBea\n")
    laptop.get_by_role("button", name="Save for now").click()
    expect(laptop.get_by_text("Which al lee is here?")).to_be_visible()

    laptop.get_by_role("button", name="Al Lee (2)").click()
    laptop.get_by_role("button", name="Save for now").click()

    expect(laptop.get_by_text("Saved.", exact=True)).to_be_visible()
    assert entered(tonight) == ["Al Lee", "Bea"]
    assert tonight.event.entries.filter(players=namesakes[1]).exists()
