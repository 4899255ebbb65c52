"""The event's page before its day, and the club's."""

from datetime import date, time, timedelta

import icalendar
import pytest
from django.test import Client
from django.urls import reverse

from tests.nights import Night, api_as_director
from tests.open_days import OpenDay
from tests.pages import press, text_of
from tests.seasons import season_2026
from tournaments.clubs.models import Club


def test_the_page_and_the_flyer_say_what_someone_needs_to_know(club):
    body = {
        "name": "Spring Open",
        "date": "2099-03-14",
        "starts_at": "10:00",
        "doors_at": "09:15",
        "venue": "The Legion, 4 Mill Lane",
        "contact": "Pat, 555-0100",
        "about": "Lunch is <i>soup</i>.",
        "muggins": True,
        "round_minutes": 20,
        "signups": {"cap": 32},
        "stages": [{"format": "rotation", "games": 9}, {"format": "knockout", "first_to": 3}],
    }
    slug = api_as_director(club).post("/api/v1/events/", body, format="json").json()["slug"]
    page, flyer = (text_of(Client().get(reverse(name, args=[slug]))) for name in ("event", "flyer"))
    for words in (
        "Saturday 14 March 2099 Doors open at 9:15 a.m. Play starts at 10:00 a.m.",
        "The Legion, 4 Mill Lane",
        "Everyone plays 9 games",
        "The top quarter then go on. A knockout",
        "first to win 3 games",
        "Muggins is played",
        "A round lasts 20 minutes",
        "Pat, 555-0100",
        "Lunch is <i>soup</i>.",
    ):
        assert words in page
        assert words in flyer
    assert "32 places left" in page


def test_it_goes_into_a_calendar_at_the_clubs_time_from_a_laptop_too(club):
    club.time_zone = "America/Los_Angeles"
    club.save()
    day = OpenDay.of(club)
    day.change(date=date(2099, 1, 12), starts_at=time(19), about="One;\ntwo")
    (entry,) = icalendar.Calendar.from_ical(Client().get(day.url("event-calendar")).text).events
    assert entry.start.isoformat() == "2099-01-13T03:00:00+00:00"
    assert (entry["location"], entry["description"]) == ("The Legion", "One;\ntwo")


@pytest.mark.parametrize("field", ["about", "contact"])
def test_a_change_to_nothing_but_the_wording_is_saved(club, field):
    day = OpenDay.of(club)
    for text in ("First", "Second"):
        assert day.patch(**{field: text}).json()[field] == text


def test_the_clubs_page_has_its_notice_until_the_day_and_what_is_coming_up(club, desk):
    OpenDay.of(club, days_ahead=30)
    today, home = club.today(), reverse("club-home", args=[club.id])
    season = season_2026(club)
    season.ends_on, season.meets_on = today + timedelta(60), today.weekday()
    season.save()
    form = desk.get(reverse("front-page", args=[club.id]))
    details = {"notice": "No game tonight", "address": "4 Mill Lane", "contact": "Pat"}
    press(desk, form, "Save", notice_until=today, notice_calls_off="on", **details)

    page = Client().get(home)
    assert all(words in text_of(page) for words in [*details.values(), "Sign-ups are open"])
    assert page.context["next"].date == today + timedelta(7)
    assert "has passed" in text_of(press(desk, form, "Save", notice_until=today - timedelta(1)))
    Club.objects.update(notice_until=today - timedelta(1))
    assert "No game" not in text_of(Client().get(home))


def test_a_club_night_gains_no_tab_and_no_clock(club, desk):
    night = Night.drawn(club)
    for page in (desk.get(night.url("desk")), night.phone("Al").get(night.url("play"))):
        words = text_of(page)
        assert not [each for each in ("Sign-up", "Clock", "Details", "at time") if each in words]
