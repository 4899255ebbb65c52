"""Steps that change a draw, as the director takes them."""

from django.urls import reverse
from playwright.sync_api import expect

from tests.formats import play_rounds, seating
from tests.nights import Night


def test_a_new_answer_about_the_room_is_shown_before_it_can_be_confirmed(laptop, club):
    night = Night.drawn(club, 8, 7)
    play_rounds(night, 1, 2)
    on_paper = seating(night, up_to=5, without="Al")
    laptop.goto(night.url("check-in"))
    laptop.get_by_text("Someone is leaving").click()
    laptop.get_by_label("Who is leaving").select_option(label="Al")
    laptop.get_by_role("button", name="Withdraw them").click()

    room = laptop.get_by_label("Which round is the room playing?")
    expect(room).to_have_value("3")
    room.select_option("5")
    expect(laptop.get_by_role("button", name="Yes, do it")).to_have_count(0)
    laptop.get_by_role("button", name="Show what that would do").click()
    expect(laptop.get_by_text("Still to be scored for Al")).to_be_visible()
    laptop.get_by_role("button", name="Yes, do it").click()

    expect(laptop.get_by_text("Done.")).to_be_visible()
    assert on_paper <= seating(night)
    laptop.go_back()
    expect(laptop.get_by_role("heading", name="Tuesday night")).to_be_visible()


def test_a_name_tapped_at_the_door_after_the_draw_opens_a_preview(laptop, night):
    night.club.players.create(name="Zed")
    first_round = seating(night, up_to=1)
    laptop.goto(night.url("check-in"))
    laptop.get_by_role("button", name="Zed").click()
    expect(laptop.get_by_role("heading", name="Add Zed?")).to_be_visible()
    laptop.get_by_role("button", name="Yes, do it").click()
    expect(laptop.get_by_role("button", name="Zed")).to_have_attribute("aria-pressed", "true")
    assert first_round <= seating(night)


def test_going_back_from_check_in_makes_no_second_event(laptop, club):
    laptop.goto(reverse("new-event", args=[club.id]))
    laptop.get_by_role("button", name="Next: who is here?").click()
    expect(laptop.get_by_role("heading", name="Who is here?")).to_be_visible()
    laptop.go_back()
    laptop.get_by_label("Games each").fill("7")
    laptop.get_by_role("button", name="Next: who is here?").click()
    expect(laptop.get_by_role("heading", name="Who is here?")).to_be_visible()
    assert [event.first_stage.games for event in club.events.all()] == [7]


def test_a_step_that_takes_long_says_that_it_is_under_way(laptop, night):
    laptop.goto(night.url("check-in"))
    laptop.get_by_text("Someone is leaving").click()
    laptop.get_by_label("Who is leaving").select_option(label="Al")
    # A reply with no content leaves the page as it is, like one that has yet to come.
    laptop.route("**" + night.url("withdraw"), lambda route: route.fulfill(status=204))
    working = laptop.get_by_text("Working on it.")
    expect(working).to_have_count(0)
    laptop.get_by_role("button", name="Withdraw them").click()
    expect(working).to_be_visible()
