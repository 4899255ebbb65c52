"""Starting tonight's event from an earlier one, and saying who has come."""

from datetime import date, timedelta

import pytest
from django.urls import reverse

from scoring.rules import Rules
from scoring.schemes import Scheme
from tests.nights import Night
from tests.pages import as_filled_in, press, text_of
from tournaments.events.entries.entering import check_in
from tournaments.events.entries.seat_wishes import set_seat_wishes
from tournaments.events.models import Event
from tournaments.events.setup.earlier_events import earlier_events, usual_night
from tournaments.events.setup.plans import EventPlan
from tournaments.prizes import door, keeping

TUESDAY, THURSDAY, SATURDAY = 1, 3, 5


def start_like(desk, earlier):
    url = reverse("new-event", args=[earlier.club.id], query={"like": earlier.event.slug})
    desk.post(url, as_filled_in(desk.get(url).context["form"]))
    return Night(Event.objects.latest("id").id, earlier.club)


def tap(desk, night, button):
    return press(desk, desk.get(night.url("check-in")), button)


def held_on(club, day, name, **settings):
    night = Night.undrawn(club, 0)
    night.change(date=date(2026, 1, day), name=name, **settings)


def test_an_earlier_night_gives_its_settings_and_offers_its_players(desk, club):
    rules = Rules.of(scheme=Scheme(2, 4, 5), skunk_line=90)
    last = Night.drawn(club, 4, 7, "confirm", rules, cut=3)
    club.players.create(name="Zed")

    tonight = start_like(desk, last)

    assert EventPlan.of(tonight.event).stages == EventPlan.of(last.event).stages
    assert (tonight.event.reporting, tonight.event.date) == ("confirm", club.today())
    assert tonight.rows() == {}
    tap(desk, tonight, "Check in last time's 4")
    assert set(tonight.rows()) == set(last.rows())


def test_fixed_seats_and_couples_come_along_even_after_a_week_away(desk, club):
    first = Night.undrawn(club, 6)
    al, bea, cy = (first.entry(name).id for name in ("Al", "Bea", "Cy"))
    wishes = {"seats": {al: 3}, "kept_apart": {bea: "A", cy: "A"}}
    set_seat_wishes(event=first.event, actor=first.director, **wishes)
    second = start_like(desk, first)
    second.change(date=date(2026, 1, 20))

    third = start_like(desk, second)
    page = tap(desk, third, "Check in everyone")
    third.draw()

    assert "Al keeps seat 3" in text_of(page)
    assert {fixture.table for fixture in third.fixtures_of("Al")} == {2}
    assert not any("Cy" in third.names_at(fixture) for fixture in third.fixtures_of("Bea"))


def test_a_seat_that_tonights_smaller_field_lacks_is_not_dropped_in_silence(desk, club):
    first = Night.undrawn(club, 12)
    set_seat_wishes(
        event=first.event, actor=first.director, seats={first.entry("Al").id: 11}, kept_apart={}
    )
    tonight = start_like(desk, first)
    check_in(event=tonight.event, actor=tonight.director, walk_ins=["Al", "Bea", "Cy", "Dot"])

    page = tap(desk, tonight, "Draw the seats")

    assert "There is no seat 11" in text_of(page)
    assert "Al keeps seat 11" in text_of(page)


@pytest.mark.parametrize(
    ("weekday", "expected"),
    [(TUESDAY, "Tuesday 3"), (THURSDAY, "Thursday 2"), (SATURDAY, "Tuesday 3")],
)
def test_the_usual_night_is_not_just_the_latest_event(club, weekday, expected):
    for day, name in {
        6: "Tuesday 1",
        8: "Thursday 1",
        13: "Tuesday 2",
        15: "Thursday 2",
        20: "Tuesday 3",
    }.items():
        held_on(club, day, name)
    held_on(club, 24, "The open", in_season=False)

    assert usual_night(earlier_events(club), weekday).name == expected


def test_the_office_leads_with_the_usual_night_and_keeps_later_events_apart(desk, club, night):
    night.play_out()
    night.finish()
    Night.drawn(club).change(name="Spring open", date=club.today() + timedelta(days=50))

    office = text_of(desk.get(reverse("club-office", args=[club.id])))

    assert "Start tonight's event The usual night As Tuesday night on 13 January" in office
    assert "Coming up Spring open" in office
    assert "Under way" not in office


def test_without_a_script_a_name_left_in_the_box_is_in_the_draw(desk, club):
    night = Night.undrawn(club, 1)
    form = {"name": "Bo\r\n\r\nCy\r\n", "step": "draw"}
    assert "The seats are drawn" in text_of(desk.post(night.url("check-in"), form, follow=True))
    assert set(night.rows()) == {"Al", "Bo", "Cy"}


def test_a_tap_on_an_old_page_undoes_nothing_done_elsewhere(desk, club):
    night = Night.undrawn(club, 2)
    old_page = desk.get(night.url("check-in"))
    night.arrive("Cy")
    press(desk, old_page, "Bea")
    assert set(night.rows()) == {"Al", "Cy"}


def test_starting_again_keeps_those_who_have_paid(desk, club):
    night = Night.undrawn(club, 3)
    by = {"event": night.event, "actor": night.director}
    keeping.set_fees(entry_fee=500, **by)
    door.set_paid(player_id=night.player("Bea").id, has_paid=True, **by)
    tap(desk, night, "Start again")
    assert set(night.rows()) == {"Bea"}


def test_a_list_that_comes_after_the_draw_is_refused_by_name(desk, night):
    page = desk.post(night.url("door-tap"), {"name": "Yan\nZed"}, follow=True)
    assert "add Yan and Zed one at a time" in text_of(page)
    assert len(night.rows()) == 6


def test_a_second_helper_is_told_that_a_fee_has_been_taken(desk, club):
    night = Night.undrawn(club, 1)
    keeping.set_fees(event=night.event, actor=night.director, entry_fee=500)
    one, other = (desk.get(night.url("check-in")) for _ in range(2))
    press(desk, one, "Owes $5")
    page = text_of(press(desk, other, "Owes $5"))
    assert "already recorded as paid" in page
    assert "$5 taken." in page
