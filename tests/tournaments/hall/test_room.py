"""The round clock, the timetable, announcements and calls."""

from datetime import UTC, date, datetime, time, timedelta

import pytest
from django.test import Client
from django.utils import timezone
from rest_framework.test import APIClient

from games.models import Report
from tests.nights import Night, add_scorer, api_as_director, signed_in_as
from tests.pages import confirm, press, text_of
from tournaments.clubs.roster import edit_player
from tournaments.events.play.room import best_guess
from tournaments.events.setup.consolation import open_consolation
from tournaments.hall.announcements import announce
from tournaments.hall.breaks import set_break
from tournaments.hall.timetable import timetable_of

TEN = datetime(2026, 1, 13, 10, tzinfo=UTC)


@pytest.fixture
def wait(monkeypatch):
    """The site's time stands at ten o'clock, until this moves it on by so many minutes."""
    moments = [TEN]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])
    return lambda minutes: moments.append(moments[-1] + timedelta(minutes=minutes))


@pytest.fixture
def night(club, wait):
    night = Night.undrawn(club, 6, 5)
    night.change(round_minutes=20, date=date(2026, 1, 13), starts_at=time(10))
    night.draw()
    return night


def work(night, action, **body):
    api = api_as_director(night.club)
    return api.post(night.url("api:clock"), {"action": action, **body}, format="json")


def minutes_left(night):
    return APIClient().get(night.url("api:clock")).json()["seconds_left"] / 60


def play_round(night, number, tables=(1, 2, 3)):
    for table in tables:
        night.rule(night.fixture(number, table), [121, 100])


def times(night):
    timetable = timetable_of(night.event)
    listed = [f"{item.name} {item.starts_at:%H:%M}" for item in timetable.items]
    return [*listed, f"{timetable.ends_at:%H:%M}"]


def test_the_clock_runs_pauses_and_takes_more_time(night, wait):
    work(night, "start")
    wait(5)
    for _ in range(2):
        work(night, "pause")
        wait(30)
    work(night, "add", minutes=2)
    assert minutes_left(night) == 17
    work(night, "resume")
    wait(16)
    assert minutes_left(night) == 1
    wait(4)
    assert minutes_left(night) == 0
    work(night, "add")
    assert minutes_left(night) == 1


def test_two_desks_start_a_round_once_and_an_old_page_touches_no_other(night, desk, wait):
    add_scorer(night.club)
    scorer = signed_in_as("scorer")
    unstarted = scorer.get(night.url("desk"))
    first_round = press(desk, desk.get(night.url("desk")), "Start round 1")
    wait(3)
    press(scorer, unstarted, "Start round 1")
    assert minutes_left(night) == 17

    press(desk, first_round, "Start round 2")
    press(scorer, unstarted, "Start round 1", idempotency_key="later")
    assert "left alone" in text_of(press(desk, first_round, "Pause"))
    assert APIClient().get(night.url("api:clock")).json() == {
        "round": 2,
        "seconds_left": 1200,
        "paused": False,
    }


def test_the_clock_tells_the_site_the_rooms_round_though_no_score_is_in(night, desk, wait):
    for _ in range(3):
        work(night, "start")
        wait(15)
    assert best_guess(night.stage) == 3
    for page in ("seating", "tv", "event"):
        assert "Round 3" in text_of(Client().get(night.url(page)))

    def seats():
        return [night.names_at(each) for each in night.stage.fixtures.filter(round__lte=3)]

    before = seats()
    night.arrive("Gus")
    assert all(pair in seats() for pair in before)


def test_a_start_by_mistake_gives_back_the_round_before_with_its_time(night, desk, wait):
    work(night, "start")
    wait(8)
    work(night, "start")
    wait(1)
    press(desk, desk.get(night.url("room")), "started by mistake")
    assert (best_guess(night.stage), minutes_left(night)) == (1, 11)


def test_a_new_draw_stops_the_clock_and_an_event_without_one_says_so(night):
    work(night, "start")
    night.draw(redo=True)
    assert APIClient().get(night.url("api:clock")).json()["round"] is None
    night.change(round_minutes=None)
    assert work(night, "start").json()["code"] == "no_clock"


def test_the_finish_follows_the_clocks_pace_and_leaves_breaks_out_of_it(night, wait):
    set_break(event=night.event, actor=night.director, after_round=2, minutes=30, name="Lunch")
    assert times(night) == [
        *("Round 1 10:00", "Round 2 10:20", "Lunch 10:40"),
        *("Round 3 11:10", "Round 4 11:30", "Round 5 11:50", "12:10"),
    ]
    for minutes in (24, 54, 0):
        work(night, "start")
        wait(minutes)
    assert times(night) == ["Round 3 11:18", "Round 4 11:42", "Round 5 12:06", "12:30"]
    play_round(night, 3, tables=(1, 2))
    work(night, "add", minutes=5)
    assert times(night)[-1] == "12:35"


def test_without_a_clock_the_pace_comes_from_the_results(night, wait):
    night.change(round_minutes=None)
    for number in (1, 2, 3):
        wait(18)
        play_round(night, number, tables=(1, 2))
    wait(500)
    play_round(night, 3, tables=[3])
    assert Report.objects.last().made_at == timezone.now()
    assert times(night) == ["Round 4 10:54", "Round 5 11:12", "11:30"]


def test_the_desk_names_a_slow_table_but_not_a_round_that_is_still_on_paper(night, desk):
    play_round(night, 1, tables=(1, 3))
    one, other = night.names_at(night.fixture(1, 2))
    words = text_of(desk.get(night.url("desk")))
    assert f"Round 1 is waiting for table 2 ({one} v {other})." in words
    assert words.count("is waiting for") == 1


def test_an_announcement_is_everywhere_until_it_is_replaced_or_expires(night, wait):
    phone, api = night.phone("Al"), api_as_director(night.club)
    board = night.url("board", night.fixtures_of("Al")[0].pk, 1)
    pages = [board, *map(night.url, ("play", "tv", "event", "seating", "about"))]
    for text in ("Tea is served", "Blue <b>Ford</b>: lights on"):
        reply = api.post(night.url("api:announcements"), {"text": text}, format="json")
        assert reply.status_code == 201
        assert all(text in text_of(phone.get(page)) for page in pages)
    assert "Tea" not in text_of(phone.get(night.url("play")))
    wait(15)
    assert "Ford" not in text_of(phone.get(night.url("play")))
    assert api.get(night.url("api:announcements")).json()["results"] == []


def test_an_announcement_keeps_initials_and_reaches_the_consolation(club):
    night = Night.seeded(club, 4)
    night.beat("1", "4")
    night.beat("2", "3")
    edit_player(player=night.player("1"), actor=night.director, name="Zoe Quill", by_initials=True)
    consolation = Night(open_consolation(event=night.event, actor=night.director).id, club)
    announce(event=night.event, actor=night.director, text="Zoe Quill to the desk")
    assert "Z.Q. to the desk" in text_of(Client().get(consolation.url("tv")))


def test_a_call_names_the_table_of_the_rooms_round_and_opens_the_judges_screen(night, desk, wait):
    work(night, "start", round=3)
    phone, fixture = night.phone("Al"), night.fixtures_of("Al")[2]
    form = phone.get(night.url("play"))
    for key in ("one", "other"):
        called = press(phone, form, "about a count", idempotency_key=key)
    assert f"called the director to table {fixture.table}" in text_of(called)
    assert f"Director to table {fixture.table}" in text_of(Client().get(night.url("tv")))

    page = desk.get(night.url("desk"))
    assert text_of(page).count(f"Table {fixture.table}: Al calls the director about a count") == 1
    judging = press(desk, page, "Judge the count")
    assert judging.redirect_chain == [(night.url("judge", fixture.pk, 1), 302)]
    assert "on the way" in text_of(phone.get(night.url("play")))
    assert "already been answered" in text_of(press(desk, page, "On my way"))
    wait(4)
    assert "on the way" not in text_of(phone.get(night.url("play")))


def test_a_call_can_be_taken_back(night, desk):
    phone = night.phone("Al")
    press(phone, press(phone, phone.get(night.url("play")), "Something else"), "no longer need")
    assert "calls the director" not in text_of(desk.get(night.url("desk")))


def test_a_preview_from_before_the_clock_moved_on_is_not_confirmed(night, desk):
    work(night, "start", round=2)
    preview = desk.post(night.url("late-arrival"), {"name": "Gus"})
    work(night, "start", round=3)
    assert "The clock has started round 3" in text_of(confirm(desk, preview))
    assert (night.event.entries.count(), night.stage.room_round) == (6, 3)


def test_a_double_click_starts_one_round(night, desk):
    press(desk, press(desk, desk.get(night.url("desk")), "Start round 1"), "Start round 2")
    assert night.stage.room_round == 1


def test_a_knockouts_clock_starts_afresh_and_that_can_be_taken_back(club, wait):
    cup = Night.seeded(club, 4)
    cup.change(round_minutes=20)
    work(cup, "start")
    wait(0.5)
    work(cup, "start")
    assert minutes_left(cup) == 20
    work(cup, "take_back")
    assert minutes_left(cup) == 19.5


def test_a_phone_that_owes_a_score_is_told_its_seat_in_the_rooms_round(night):
    work(night, "start", round=2)
    table = night.fixtures_of("Al")[1].table
    assert f"Now: table {table}, seat" in text_of(night.phone("Al").get(night.url("play")))
