"""The cap, the waiting list and the closing time."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from django.test import Client
from django.utils import timezone
from rest_framework.test import APIClient

from games.refusals import Conflict
from scoring.variants import VARIANTS
from tests.nights import ACC, api_as_director, found_club
from tests.open_days import OpenDay, as_holder_of, link_of, route_of
from tests.pages import press, text_of
from tests.tournaments.results.test_races import at_once
from tournaments.signups import managing

PAIRS = replace(ACC, variant=VARIANTS["partnership"])


@pytest.fixture
def day(club):
    return OpenDay.of(club)


def post(day, **body):
    return APIClient().post(day.url("api:signups"), body, format="json")


def test_a_program_signs_up_reads_and_cancels_with_its_key(day):
    replies = [post(day, name=name).json() for name in ("Al", "Bea", "Cy", "Dot")]
    assert [each["status"] for each in replies] == ["in", "in", "waiting", "waiting"]
    al, _, cy, _ = day.event.signups.all()
    assert replies[0]["key"] == al.key

    assert as_holder_of(cy).delete(route_of(al)).status_code == 403
    assert as_holder_of(al).delete(route_of(al)).status_code == 204
    assert as_holder_of(al).delete(route_of(al)).status_code == 204
    assert as_holder_of(cy).get(route_of(cy)).json()["status"] == "in"
    listed = api_as_director(day.club).get(day.url("api:signups")).json()["results"]
    assert [(each["name"], each["status"], each["position"]) for each in listed] == [
        ("Al", "cancelled", None),
        ("Bea", "in", None),
        ("Cy", "in", None),
        ("Dot", "waiting", 1),
    ]
    assert not day.club.players.exists()


def test_a_raised_cap_promotes_in_turn_and_a_lowered_one_takes_nobodys_place(day):
    *_, dot, ed = [day.sign_up(name) for name in ("Al", "Bea", "Cy", "Dot", "Ed")]
    managing.move_ahead(signup=ed, actor=day.director, of_id=dot.id)
    assert day.patch(signups={"cap": 4}).json()["signups"]["waiting"] == 1
    day.patch(signups={"cap": 1})
    assert day.statuses() == {"Al": "in", "Bea": "in", "Cy": "in", "Dot": "waiting", "Ed": "in"}


@pytest.mark.django_db(transaction=True)
def test_the_cap_holds_when_many_want_the_last_place():
    day = OpenDay.of(found_club())
    day.sign_up("Al")
    replies = at_once([partial(post, day, name=f"Player {number}") for number in range(20)])
    assert sorted(reply.json()["status"] for reply in replies) == ["in"] + ["waiting"] * 19
    assert sorted(reply.json()["position"] or 0 for reply in replies) == list(range(20))

    leaving = day.event.signups.all()[:2]
    at_once([partial(as_holder_of(each).delete, route_of(each)) for each in [*leaving] * 3])
    assert list(day.statuses().values())[:5] == ["cancelled"] * 2 + ["in"] * 2 + ["waiting"]


def test_a_closing_time_with_no_offset_is_by_the_clubs_clock(day, desk):
    day.club.time_zone = "America/Los_Angeles"
    day.club.save()
    reply = day.patch(date="2099-08-01", signups={"closes_at": "2099-01-12T19:00"})
    assert reply.json()["signups"]["closes_at"] == "2099-01-12T19:00:00-08:00"
    assert "12 Jan 2099, 7:00 p.m." in text_of(Client().get(day.url("event")))

    page = desk.get(day.url("sign-ups"))
    press(desk, page, "Save", cap=3)
    assert day.event.signup_list.closes_at == datetime(2099, 1, 13, 3, tzinfo=UTC)
    press(desk, page, "Save", closes_at="2099-07-12T19:00")
    the_list = day.event.signup_list
    assert (the_list.cap, the_list.closes_at) == (3, datetime(2099, 7, 13, 2, tzinfo=UTC))


def test_once_closed_only_the_director_adds_anyone_but_places_still_pass_on(day):
    al, *_ = [day.sign_up(name) for name in ("Al", "Bea", "Cy")]
    form = Client().get(day.url("sign-up"))
    managing.set_terms(closes_at=timezone.now() - timedelta(seconds=1), **day.by)
    assert post(day, name="Dot").status_code == 409
    assert "You have not been signed up" in text_of(press(Client(), form, "Join", name="Dot"))

    api_as_director(day.club).post(day.url("api:signups"), {"name": "Dot"}, format="json")
    press(Client(), Client().get(link_of(al)), "Cancel my")
    assert day.statuses() == {"Al": "cancelled", "Bea": "in", "Cy": "in", "Dot": "waiting"}


def test_an_event_that_takes_none_or_is_drawn_or_private_refuses(day, night):
    assert post(night, name="Al").status_code == 409
    day.change(is_private=True)
    assert post(day, name="Al").status_code == 403
    day.change(is_private=False)
    for name in ("Al", "Bea"):
        day.arrive(name)
    day.draw()
    assert post(day, name="Cy").status_code == 409


def test_a_place_is_for_a_pair_or_for_two_who_want_partners(club):
    day = OpenDay.of(club, rules=PAIRS)
    day.sign_up("Al", partner="Bea")
    day.sign_up("Cy")
    day.sign_up("Dot", partner="Ed")
    assert "room only for one who wants a partner" in text_of(Client().get(day.url("event")))
    day.sign_up("Flo")
    assert day.statuses() == {"Al & Bea": "in", "Cy": "in", "Dot & Ed": "waiting", "Flo": "in"}


def test_a_partner_in_a_singles_event_is_refused_and_not_dropped(day):
    assert "partner" in post(day, name="Al", partner="Bea").json()["fields"]


def test_a_slip_can_be_taken_back_and_whoever_was_promoted_keeps_their_place(day, desk):
    al, bea, _ = [day.sign_up(name) for name in ("Al", "Bea", "Cy")]
    removed = press(desk, desk.get(day.url("sign-ups")), "Remove Al")
    assert "Given a place: Cy." in text_of(removed)
    assert "Sign me up again" not in Client().get(link_of(al)).text
    press(desk, removed, "Put back Al")
    assert set(day.statuses().values()) == {"in"}

    cancelled = press(Client(), Client().get(link_of(bea)), "Cancel my")
    assert "1st on the waiting list" in text_of(press(Client(), cancelled, "Sign me up again"))


def test_moving_someone_up_twice_from_one_page_moves_them_once(day, desk):
    for name in ("Al", "Bea", "Cy", "Dot", "Ed"):
        day.sign_up(name)
    page = desk.get(day.url("sign-ups"))
    for key in ("one", "other"):
        press(desk, page, "Move up Ed", idempotency_key=key)
    assert [each.name for each in day.event.signups.waiting()] == ["Cy", "Ed", "Dot"]


def test_an_event_read_from_the_api_can_be_sent_back(day):
    stands = APIClient().get(day.url("api:event")).json()
    assert day.patch(**stands).json() == stands
    assert day.patch(signups={"capp": 3}).status_code == 400
    assert day.patch(signups=None).json()["signups"]["accepting"] is False
    with pytest.raises(Conflict):
        day.sign_up("Al")


def test_the_download_keeps_names_as_text(day, desk):
    day.sign_up("=1+1", email="al@example.org", phone="+1 555")
    _, row = desk.get(day.url("sign-ups-file", "csv")).text.splitlines()
    assert row.startswith("'=1+1,,al@example.org,'+1 555,in,,0.00,no,")


def test_a_sign_up_is_in_the_history_by_number_and_so_brings_a_backup(day):
    day.sign_up("Al")
    latest = day.history()[-1]
    assert (latest.who, latest.what) == ("Whoever signed up", "Sign-up 1: made")


def test_a_repeat_is_never_told_of_a_place_that_its_first_lacks(club):
    day = OpenDay.of(club, cap=1, rules=PAIRS)
    day.sign_up("Al")
    day.sign_up("Dot", partner="Ed")
    repeat = day.sign_up("Ed")
    assert repeat.status == "waiting"
    day.patch(signups={"cap": 2})
    repeat.refresh_from_db()
    assert repeat.status == "in"
