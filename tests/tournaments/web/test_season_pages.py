from datetime import UTC, date, datetime, time

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from icalendar import Calendar

from tests.nights import Night, api_as_director, found_club
from tests.pages import as_filled_in, text_of
from tests.seasons import imported_night, season_2026


@pytest.fixture
def monday_evening_in_los_angeles(club, monkeypatch):
    """It is already Tuesday 13 January in UTC."""
    club.time_zone = "America/Los_Angeles"
    club.save()
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2026, 1, 13, 2, tzinfo=UTC))


def test_a_director_is_led_from_an_import_to_a_season_table(desk, club):
    imported_night(club, "2025-09-02", Al="15/7 +9", Bea="6/3 -9")
    assert "2 September 2025 need a season" in text_of(desk.get("/clubs/", follow=True))
    url = reverse("new-season", args=[club.id])

    page = desk.post(url, as_filled_in(desk.get(url).context["form"]), follow=True)

    assert "The 2025–26 season" in text_of(page)
    assert "1 Al 15 1 7 +9 – 1 2 Bea 0 1 3 −9" in text_of(page)


def test_bad_place_points_are_refused_and_kept(desk, club):
    url = reverse("season-settings", args=[club.id, season_2026(club).slug])
    answers = as_filled_in(desk.get(url).context["form"]) | {"place_points": "1 5 3"}

    page = desk.post(url, answers)

    assert "from first place down, such as" in text_of(page)
    assert 'value="1 5 3"' in page.text


@pytest.mark.usefixtures("monday_evening_in_los_angeles")
def test_the_home_page_goes_by_the_clubs_clock(client, club):
    season_2026(club, meets_on=0, meets_at=time(19))
    imported_night(club, "2026-01-05", Al="15/7 +9", Bea="6/3 -9")

    page = text_of(client.get("/"))
    assert "Next Monday 12 January at 7:00 p.m." in page
    assert "Last time Club night, 5 January 2026 1st Al 15/7 +9" in page
    assert "Nights 1 Al 15 1" in page

    Night.drawn(club).change(date=date(2026, 1, 12))
    page = text_of(client.get("/"))
    assert "Under way Live Tuesday night" in page
    assert "Next Monday 19 January at 7:00 p.m." in page


@pytest.mark.usefixtures("monday_evening_in_los_angeles")
def test_the_calendar_keeps_seven_oclock_when_the_clocks_change(client, club, hosted):
    season_2026(club, meets_on=0, meets_at=time(19), ends_on=date(2026, 3, 9))
    Night.undrawn(club).change(date=date(2026, 2, 1))

    feed = Calendar.from_ical(client.get(reverse("calendar", args=[club.id])).content)

    starts = [entry.start for entry in feed.events]
    assert len(starts) == len({entry["uid"] for entry in feed.events}) == 10
    assert starts[0] == datetime(2026, 1, 13, 3, tzinfo=UTC)
    assert starts[-1] == datetime(2026, 3, 10, 2, tzinfo=UTC)
    assert date(2026, 2, 1) in starts


def test_a_laptop_offers_no_calendar_embed_or_preview(client, night):
    season = season_2026(night.club)
    assert client.get(reverse("calendar", args=[night.club.id])).status_code == 404
    assert client.get(reverse("season-embed", args=[season.slug])).status_code == 404
    assert "iframe" not in client.get(night.url("event-share")).text
    assert "og:image" not in client.get(night.url("event")).text


def test_a_site_with_several_clubs_lists_them(client, club):
    found_club("Other Club", "other")

    assert "Clubs Other Club Test Club" in text_of(client.get("/"))


def test_charts_have_their_figures_in_a_table(client, club):
    season = season_2026(club)
    imported_night(club, "2026-01-06", Al="15/7 +9", Bea="6/3 -9")
    night = imported_night(club, "2026-01-13", Al="4/2 -9", Bea="13/6 +9")

    race = client.get(reverse("season", args=[season.slug]))
    form = client.get(reverse("record", args=[night.player("Al").id]))

    assert '<polyline points="40.0,196.0 390.0,36.5 "/>' in race.text
    assert "After Al Bea 6 Jan 15 0 13 Jan 15 13" in text_of(race)
    assert '<polyline points="40.0,12.0 390.0,146.9 "/>' in form.text
    assert "13 Jan 2026 2 of 2 4/2 −9 6 Jan 2026 1 of 2 15/7 +9" in text_of(form)


def test_more_nights_and_players_need_no_more_queries(client, club):
    season = season_2026(club)

    def queries_after_a_night_of(players):
        night = Night.drawn(club, players, 2)
        night.play_out()
        night.finish()
        player = night.player("Al")
        cache.clear()
        with CaptureQueriesContext(connection) as made:
            for url in ("/", f"/seasons/{season.slug}/", f"/players/{player.id}/"):
                assert client.get(url).status_code == 200
        return len(made)

    assert queries_after_a_night_of(2) == queries_after_a_night_of(6) == queries_after_a_night_of(8)


def test_a_season_through_the_api(club):
    api, url = api_as_director(club), "/api/v1/seasons/"
    night = imported_night(club, "2026-01-06", Al="15/7 +9", Bea="6/3 -9")
    terms = {"name": "Winter", "starts_on": "2026-01-01", "ends_on": "2026-06-30"}

    assert api.post(url, terms, format="json").json()["slug"] == "winter"
    assert api.post(url, terms, format="json").json()["code"] == "seasons_overlap"
    api.patch(f"{url}winter/", {"method": "total"}, format="json")

    table = api.get(f"{url}winter/standings/").json()
    assert table["events"] == [night.event.slug]
    assert [(row["name"], row["points"]) for row in table["results"]] == [("Al", 15), ("Bea", 6)]
    assert api.get(f"{url}winter/standings/?quarter=2").json()["results"] == []
    assert api.get(f"{url}winter/standings/?quarter=3").status_code == 404
