import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.nights import Night
from tests.pages import text_of
from tournaments.clubs.models import Club
from tournaments.events.models import Event
from tournaments.web.public.tv import slides

MARKUP = '<img src=x onerror="alert(1)">'


def test_standings_mark_the_line_and_link_to_cards(client, club):
    night = Night.drawn(club, 4, 3, cut=2)
    night.beat("Al", "Bea", 100)
    night.beat("Cy", "Dot", 95)
    page = client.get(night.url("event"))
    assert "1 Cy 2 1 +26" in text_of(page)
    assert "2 Al 2 1 +21 21 0 1 The top 2 3 Bea" in text_of(page)
    card = night.url("card", night.entry("Al").id)
    assert card.encode() in page.content
    assert "Bea Won 121–100 2 +21" in text_of(client.get(card))


def test_a_poll_costs_two_queries_until_something_changes(client, night, django_assert_num_queries):
    url = night.url("event")
    unchanged = {"If-None-Match": client.get(url)["ETag"]}
    with django_assert_num_queries(2):
        assert client.get(url, headers=unchanged).status_code == 304
    night.rule(night.fixture(), [121, 100])
    assert client.get(url, headers=unchanged).status_code == 200


@pytest.mark.parametrize("page", ["event", "seating", "tv", "desk", "api:matches", "api:standings"])
def test_a_bigger_field_needs_no_more_queries(desk, club, page):
    def queries(players):
        night = Night.drawn(club, players, 2)
        night.play_out()
        url = night.url(page)
        with CaptureQueriesContext(connection) as made:
            assert desk.get(url).status_code == 200
        return len(made)

    assert queries(4) == queries(12)


def test_only_the_directors_tv_shows_the_room_code(client, desk, night):
    assert client.get(night.url("tv")).context["url"].endswith(night.url("event"))
    assert desk.get(night.url("tv")).context["url"].endswith(night.room_link)


def test_the_tv_follows_the_room_past_a_score_that_was_not_handed_in(client, night):
    night.rule(night.fixture(2, 1), [121, 100])
    assert "Round 1 · 0 of 3 in" in text_of(client.get(night.url("tv")))
    night.rule(night.fixture(2, 2), [121, 100])
    assert "Round 2 · 2 of 3 in" in text_of(client.get(night.url("tv")))


@pytest.mark.parametrize("size", [1, 10, 11, 20, 21, 41, 108, 201])
def test_slides_show_everyone_once_in_order_and_stay_legible(size):
    field = list(range(1, size + 1))
    columns = [column for slide in slides(field) for column in slide]
    assert [row for column in columns for row in column.rows] == field
    assert max(len(column.rows) + len(column.blanks) for column in columns) <= 10
    assert all(slide[0].rows for slide in slides(field))


def test_markup_in_names_stays_text_on_every_page(desk, night):
    phone = night.phone("Al")
    night.rule(night.fixture(), [121, 100], reason=MARKUP)
    night.club.players.update(name=MARKUP)
    Event.objects.update(name=MARKUP)
    Club.objects.update(name=MARKUP)
    names = ["event", "seating", "tv", "desk", "check-in", "phones", "totals", "event-history"]
    for page in [phone.get(night.url("play")), *(desk.get(night.url(name)) for name in names)]:
        assert MARKUP in text_of(page)
        assert b"<img src=x" not in page.content
