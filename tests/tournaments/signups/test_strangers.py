"""Signing up twice, mail to strangers, and erasing."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from rest_framework.test import APIClient

from tests.nights import api_as_director
from tests.open_days import OpenDay, as_holder_of, link_of, mail_sent, route_of
from tests.pages import press, text_of
from tests.stored import everything_stored
from tournaments import rate_limits
from tournaments.housekeeping import forget_what_has_expired
from tournaments.signups import managing
from tournaments.signups.arriving import arrive
from tournaments.signups.models import SignUp

PLANTED = {"name": "Zuleika Planted", "email": "planted@example.org", "phone": "555-0199"}


@pytest.fixture
def day(club, hosted):
    return OpenDay.of(club, fee=2000)


@pytest.fixture
def within_one_hour(monkeypatch):
    monkeypatch.setattr(rate_limits, "time", lambda: 1_000_000)


def planted_in_the_database():
    stored = everything_stored()
    stored["Receipt"] = [bytes(row["body"]) for row in stored["Receipt"]]
    return [each for each in PLANTED.values() if each in str(stored)]


@pytest.mark.parametrize("others", [[], ["Bea"], ["Bea", "Cy"]])
@pytest.mark.parametrize("again", [{"email": "AL@example.org"}, {}])
def test_a_repeat_takes_no_place_and_fares_as_a_newcomer_would(day, others, again):
    first = day.sign_up("Al Lee", email="al@example.org")
    for name in others:
        day.sign_up(name)
    before = day.statuses()
    repeat = day.sign_up("al  lee", **again)
    assert day.statuses() == before

    newcomer = day.sign_up("Stranger")
    assert (repeat.status, repeat.position) == (newcomer.status, newcomer.position)
    assert first.key not in Client().get(link_of(repeat)).text
    as_holder_of(repeat).delete(route_of(repeat))
    assert day.statuses()["Al Lee"] == "in"


def test_the_director_sees_a_repeat_and_can_say_that_it_is_someone_else(day, desk):
    day.sign_up("Al Lee")
    day.sign_up("Al Lee")
    press(desk, desk.get(day.url("sign-ups")), "That is someone else")
    assert day.event.signup_list.places_left == 0


def test_a_couple_with_one_address_and_namesakes_with_two_each_take_a_place(day):
    for name, email in [("Al Lee", "lees"), ("Bea Lee", "lees"), ("Al Lee", "other")]:
        day.sign_up(name, email=f"{email}@example.org")
    assert day.event.signups.counted().count() == 3


def test_a_stranger_who_used_a_name_first_cannot_cancel_its_owner(day):
    stranger, owner = day.sign_up("Al Lee"), day.sign_up("Al Lee", email="al@example.org")
    as_holder_of(stranger).delete(route_of(stranger))
    assert day.event.signups.counted().standing().get() == owner


def test_the_same_form_sent_twice_from_one_browser_gives_the_same_link(day):
    browser = Client()
    form = browser.get(day.url("sign-up"))
    links = {press(browser, form, "Sign up", name="Al").redirect_chain[0][0] for _ in range(2)}
    assert links == {link_of(day.event.signups.get())}


@pytest.mark.usefixtures("within_one_hour")
def test_a_whole_club_signs_up_from_one_address_but_strangers_are_not_mailed_in_bulk(day):
    def sign_up(number):
        body = {"name": f"Buy pills {number}", "email": f"victim{number}@example.org"}
        return APIClient().post(day.url("api:signups"), body, format="json").status_code

    assert [sign_up(number) for number in range(152)] == [201] * 150 + [429] * 2
    letters = mail_sent()
    assert len(letters) == 50
    assert not any("pills" in body for _, body in letters)
    assert "It is not emailed" in Client().get(link_of(SignUp.objects.last())).text

    day.patch(signups={"cap": 150})
    assert {to for to, _ in mail_sent()} <= {to for to, _ in letters}


@pytest.mark.usefixtures("within_one_hour")
def test_one_mailbox_cannot_be_flooded_from_many_networks(day):
    for number in range(20):
        day.sign_up(f"Name {number}", email="victim@example.org", network=f"192.0.2.{number}")
    assert len(mail_sent()) == 5


def test_someone_erases_their_own_details_and_their_place_passes_on(day):
    api, url = api_as_director(day.club), day.url("api:signups")
    api.post(url, PLANTED, format="json", headers={"Idempotency-Key": "1"})
    signup, *_ = [SignUp.objects.get(), day.sign_up("Bea"), day.sign_up("Cy")]
    managing.set_paid_ahead(signup=signup, actor=day.director, has_paid=True)
    mail_sent()

    press(Client(), Client().get(link_of(signup)), "Erase my details")
    assert planted_in_the_database() == []
    assert Client().get(link_of(signup)).status_code == 403
    assert day.statuses() == {"An erased sign-up": "cancelled", "Bea": "in", "Cy": "in"}
    assert SignUp.objects.get(pk=signup.pk).paid_ahead == 2000


def test_erasing_a_player_erases_their_sign_ups(day, desk):
    arrive(signup_id=day.sign_up(**PLANTED).id, **day.by)
    OpenDay.of(day.club).sign_up(**PLANTED)
    desk.post(reverse("erase", args=[day.club.id, day.player(PLANTED["name"]).id]))
    assert planted_in_the_database() == []


@pytest.mark.parametrize(("days", "is_kept"), [(29, True), (32, False)])
def test_the_details_of_someone_who_never_came_expire(day, days, is_kept):
    day.sign_up(**PLANTED)
    arrive(signup_id=day.sign_up("Bea", email="bea@example.org").id, **day.by)
    day.change(date=day.club.today() - timedelta(days))
    SignUp.objects.update(made_at=timezone.now() - timedelta(60))
    forget_what_has_expired()
    assert bool(planted_in_the_database()) == is_kept
    assert day.player("Bea").email == "bea@example.org"


def test_the_fee_is_public_only_in_an_event_that_is_advertised(day):
    assert "$20 to play" in text_of(Client().get(day.url("event")))
    day.event.signup_list.delete()
    day.change(venue="", date=day.club.today())
    assert "$20" not in text_of(Client().get(day.url("about")))
