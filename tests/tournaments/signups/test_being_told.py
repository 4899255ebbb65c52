"""Whoever has signed up hears of a change: by mail, or else from the director."""

from datetime import date

import pytest
from django.test import Client

from tests.open_days import OpenDay, as_holder_of, link_of, mail_sent, route_of
from tests.pages import as_filled_in, press, text_of


@pytest.fixture
def day(club, hosted):
    day = OpenDay.of(club, cap=1)
    for name in ("al", "bea"):
        day.sign_up(name, email=f"{name}@example.org")
    return day


def test_each_gets_their_link_once_and_word_of_a_promotion(day):
    al, bea = day.event.signups.all()
    letters = dict(mail_sent())
    assert f"http://testserver{link_of(al)}" in letters[al.email]
    assert "You are on the waiting list" in letters[bea.email]
    assert mail_sent() == []

    as_holder_of(al).delete(route_of(al))
    ((to, body),) = mail_sent()
    assert (to, body.splitlines()[0]) == (bea.email, "A place has come free, and it is yours.")


@pytest.mark.parametrize("by", ["page", "program"])
def test_a_new_date_is_mailed_and_shown(day, desk, by):
    mail_sent()
    if by == "page":
        form = desk.get(day.url("event-settings")).context["form"]
        desk.post(day.url("event-settings"), as_filled_in(form) | {"date": "2099-03-14"})
    else:
        day.patch(date="2099-03-14")
    letters = mail_sent()
    assert len(letters) == 2
    assert all("it is now Saturday 14 March 2099 at 10:00 a.m." in body for _, body in letters)
    assert "The date has changed" in Client().get(link_of(day.event.signups.first())).text


def test_a_slip_that_is_mended_before_the_mail_goes_troubles_nobody(day):
    mail_sent()
    first = day.event.date
    for each in (date(2099, 3, 14), first):
        day.patch(date=each.isoformat())
    assert mail_sent() == []


def test_a_repeat_sends_the_first_link_again_to_its_own_address(day):
    mail_sent()
    repeat = day.sign_up("al", email="al@example.org")
    ((_, body),) = mail_sent()
    assert repeat.repeat_of.key in body
    assert "You have a place" in body


def test_a_message_reaches_all_who_are_still_coming(day, desk):
    al, bea = day.event.signups.all()
    as_holder_of(bea).delete(route_of(bea))
    mail_sent()
    press(desk, desk.get(day.url("sign-ups")), "Send it", text="Park <b>behind</b> the hall")
    ((to, body),) = mail_sent()
    assert (to, "Park <b>behind</b> the hall" in body) == (al.email, True)
    assert "Park <b>behind</b> the hall" in text_of(Client().get(link_of(al)))


def test_deleting_the_event_tells_them_that_it_is_off(day, desk):
    mail_sent()
    press(desk, desk.get(day.url("event-settings")), "Delete this event")
    assert ["called it off" in body for _, body in mail_sent()] == [True, True]


def test_without_mail_the_director_is_shown_whom_to_tell_until_they_have(club, desk):
    day = OpenDay.of(club, cap=1)
    for name in ("Al", "Bea"):
        press(desk, desk.get(day.url("sign-ups")), "Add them", name=name, phone="555-0100")
    page = press(desk, desk.get(day.url("sign-ups")), "Remove Al")
    assert "Tell them: “A place has come free, and it is yours.”" in text_of(page)

    day.patch(date="2099-03-14")
    page = press(desk, page, "I have told them: Bea")
    assert "There is more news for Bea" in text_of(page)
    assert "told them: Bea" not in text_of(press(desk, page, "I have told them: Bea"))
