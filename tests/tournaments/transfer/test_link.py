"""A laptop and its site, as two clubs of one server that speak over loopback."""

import socket
from datetime import timedelta

import pytest
from django.db import transaction
from django.test import Client
from django.urls import reverse

from games.refusals import Conflict, Invalid, Refusal
from tests.journeys import all_about
from tests.live_server import serving_in_a_thread
from tests.nights import Night, api_as_director, director_of, found_club, signed_in_as
from tests.open_days import OpenDay, link_of
from tests.pages import press, text_of
from tests.seasons import imported_night
from tournaments.clubs.roster import edit_player
from tournaments.erasing import erase_player
from tournaments.events.entries.merging import merge_players
from tournaments.events.setup.editing import delete_event
from tournaments.transfer import calling, laptop_end, publisher
from tournaments.transfer.codes import issue_code, revoke_code
from tournaments.transfer.models import SiteLink
from tournaments.transfer.packing import pack


class Ends:
    def __init__(self, port):
        self.address = f"http://127.0.0.1:{port}"
        self.site, self.laptop = found_club("Site", "site"), found_club("Laptop", "laptop")
        self.at_the_site, self.at_the_laptop = signed_in_as("site"), signed_in_as("laptop")
        self.publisher = publisher.Publisher()

    def link(self):
        code = issue_code(club=self.site, actor=director_of(self.site), name="Hall laptop")
        form = self.at_the_laptop.get(reverse("linking", args=[self.laptop.id]))
        typed = {"address": f"{self.address}/clubs/1/", "code": code.lower().replace("-", " ")}
        return press(self.at_the_laptop, form, "Link it", **typed)

    def publish(self):
        for _ in range(20):
            if not self.publisher.step(SiteLink.objects.get()):
                return
        pytest.fail("It never comes to rest.")

    def take(self):
        offered = self.at_the_laptop.get(reverse("take-to-the-hall", args=[self.laptop.id]))
        press(self.at_the_laptop, offered, "Take it")
        return Night(self.laptop.events.get().id, self.laptop)

    def published_night(self):
        self.link()
        here = Night.drawn(self.laptop)
        here.change(date=self.laptop.today())
        self.publish()
        return here, Night(self.site.events.get().id, self.site)

    def press_where_kept(self, night, button):
        browser = self.at_the_site if night.club == self.site else self.at_the_laptop
        return press(browser, browser.get(night.url("where-kept")), button)


@pytest.fixture
def ends(transactional_db):
    with serving_in_a_thread() as port:
        yield Ends(port)


def test_from_the_site_to_the_hall_and_back(ends):
    day = OpenDay.of(ends.site, days_ahead=0, fee=500)
    ends.site.players.create(name="Never Came")
    signups = [day.sign_up(name) for name in ("Al", "Bea")]
    assert "Linked to Site" in text_of(ends.link())
    hall = ends.take()
    assert ends.laptop.players.get().name == "Never Came"

    with pytest.raises(Conflict, match="kept on the laptop “Hall laptop”"):
        day.sign_up("Cy")
    assert "To cancel, ask" in Client().get(link_of(signups[0])).text
    assert "It is kept on the laptop" in text_of(ends.at_the_site.get(day.url("desk"), follow=True))

    for name in ("Al", "Bea"):
        press(ends.at_the_laptop, ends.at_the_laptop.get(hall.url("check-in")), name)
    hall.draw()
    hall.play_out()
    ends.publish()
    assert "Published just now" in text_of(ends.at_the_laptop.get(hall.url("desk")))
    assert "From the hall, as it stood at" in text_of(Client().get(day.url("event")))
    assert all_about(day) == all_about(hall)

    ends.press_where_kept(hall, "Hand it back")
    with pytest.raises(Conflict, match="is kept at http"):
        hall.finish()
    ends.publish()
    day.finish()
    assert "You are checked in" in Client().get(link_of(signups[0])).text
    assert day.url("event") in ends.at_the_laptop.get(hall.url("where-kept")).text


def test_without_a_connection_the_desk_says_so_and_it_catches_up_later(ends):
    here, there = ends.published_night()
    with socket.socket() as nothing_listening:
        nothing_listening.bind(("127.0.0.1", 0))
        SiteLink.objects.update(address=f"http://127.0.0.1:{nothing_listening.getsockname()[1]}")
        here.play_out()
        with pytest.raises(calling.Unreachable):
            ends.publish()
    words = text_of(ends.at_the_laptop.get(here.url("desk")))
    assert "Not published since" in words
    assert "There is no connection" in words
    SiteLink.objects.update(address=ends.address)
    ends.publish()
    assert there.cards() == here.cards()


def test_a_reply_that_is_lost_doubles_nothing(ends, monkeypatch):
    here, there = ends.published_night()
    fetch = calling.fetch

    def fetch_and_lose_the_reply(*arguments):
        fetch(*arguments)
        raise calling.Unreachable("Cut")

    for deed in (here.play_out, lambda: ends.press_where_kept(here, "Hand it back")):
        deed()
        with monkeypatch.context() as patch, pytest.raises(calling.Unreachable):  # noqa: PT012
            patch.setattr(calling, "fetch", fetch_and_lose_the_reply)
            ends.publish()
        ends.publish()
        assert all_about(there) == all_about(here)
    assert (there.event.kept_elsewhere, ends.site.waiting_files.count()) == ("", 0)


@pytest.mark.parametrize("choice", ["Use this version", "Keep the copy here"])
def test_what_a_lost_laptop_sends_afterwards_is_shown_and_not_applied(ends, choice):
    here, there = ends.published_night()
    here.rule(here.fixture(), [121, 88])
    ends.press_where_kept(there, "Take it back")
    there.rule(there.fixture(1, 2), [121, 99])
    own = there.cards()
    ends.publish()
    assert there.cards() == own
    assert "is shown to its director" in text_of(ends.at_the_laptop.get(here.url("where-kept")))

    office = ends.at_the_site.get(reverse("club-office", args=[ends.site.id]))
    assert "sent by a laptop, and not applied" in text_of(office)
    url = reverse("waiting-file", args=[ends.site.id, ends.site.waiting_files.get().id])
    difference = ends.at_the_site.get(url)
    assert "Entered the score for round 1, table 1" in text_of(difference)
    press(ends.at_the_site, difference, choice)
    assert there.cards() == (here.cards() if choice == "Use this version" else own)


def test_an_event_taken_back_by_mistake_goes_to_the_hall_again_and_loses_nothing(ends):
    here, there = ends.published_night()
    ends.press_where_kept(there, "Take it back")
    here.rule(here.fixture(), [121, 88])
    ends.publish()
    ends.press_where_kept(here, "Take it to the hall")
    here.rule(here.fixture(1, 2), [121, 99])
    ends.publish()
    assert all_about(there) == all_about(here)
    assert not ends.site.waiting_files.exists()


def test_a_laptop_that_has_gone_back_in_time_does_not_roll_the_site_back(ends):
    here, there = ends.published_night()
    with transaction.atomic():
        here.rule(here.fixture(), [121, 88])
        later = pack(event=here.event, actor=here.director)
        transaction.set_rollback(True)
    calling.ask(SiteLink.objects.get(), "events/", later.to_bytes())
    ends.publisher.published[here.event_id] = "a later state"
    ends.publish()
    assert there.fixture().match.is_done
    assert "The site has later results" in text_of(ends.at_the_laptop.get(here.url("desk")))
    ends.press_where_kept(here, "Fetch the site's copy")
    assert here.cards() == there.cards()


def refused_version(ends, here, score):
    """As from a laptop that was restored, and then scored a game differently."""
    with transaction.atomic():
        here.rule(here.fixture(), [121, score])
        parcel = pack(event=here.event, actor=here.director)
        transaction.set_rollback(True)
    return parcel.to_bytes()


def test_a_version_that_the_laptop_has_left_behind_cannot_roll_the_site_back(ends):
    here, there = ends.published_night()
    versions = [refused_version(ends, here, score) for score in (88, 77)]
    here.rule(here.fixture(), [121, 99])
    ends.publish()
    for version in versions:
        with pytest.raises(Conflict, match="changed at both ends"):
            calling.ask(SiteLink.objects.get(), "events/", version)
    assert ends.site.waiting_files.count() == 2
    url = reverse("waiting-file", args=[ends.site.id, ends.site.waiting_files.first().id])
    offered = ends.at_the_site.get(url)

    here.rule(here.fixture(1, 2), [121, 100])
    ends.publish()

    press(ends.at_the_site, offered, "Use this version")
    assert "Use this version" not in text_of(ends.at_the_site.get(url))
    assert there.cards() == here.cards()


def test_one_answer_does_for_every_night_that_asks_it(ends):
    hers = ends.site.players.create(name="Beatrice Cutter")
    for week in range(3):
        day = ends.laptop.today() - timedelta(weeks=week + 1)
        cards = {"Al": "12/6 +9", "Beatrice Cuter": "6/3 -9"}
        imported_night(ends.laptop, day.isoformat(), **cards)
    press(ends.at_the_laptop, ends.link(), "Publish the 3 past nights")
    ends.publish()
    page = ends.at_the_laptop.get(reverse("where-kept", args=[ends.laptop.events.first().slug]))
    press(ends.at_the_laptop, page, "Use these", **{"answer:beatrice cuter": hers.id})
    ends.publish()
    assert hers.entries.count() == 3


def test_the_site_is_told_when_two_that_it_merged_play_in_one_event(ends):
    here, _ = ends.published_night()
    here.arrive("Granny C")
    flo = ends.laptop.players.create(name="Flo Crib")
    Night.drawn(ends.laptop).arrive(flo.name)
    ends.publish()
    kept, duplicate = (ends.site.players.get(name=name) for name in ("Flo Crib", "Granny C"))
    merge_players(kept=kept, duplicate=duplicate, actor=director_of(ends.site))
    here.arrive(flo.name)
    ends.publish()
    history = ends.at_the_site.get(reverse("club-history", args=[ends.site.id]))
    assert "were both in one event elsewhere" in text_of(history)


def test_a_doubt_about_a_player_is_put_to_the_laptops_director(ends):
    hers = ends.site.players.create(name="Margaret Featherley")
    here, there = ends.published_night()
    here.arrive("Margaret Featherly")
    ends.publish()
    assert "Answer it" in text_of(ends.at_the_laptop.get(here.url("desk")))
    page = ends.at_the_laptop.get(here.url("where-kept"))
    press(ends.at_the_laptop, page, "Use these", **{"answer:margaret featherly": hers.id})
    ends.publish()
    assert there.entry("Margaret Featherley")


def test_past_nights_go_up_in_one_action_and_corrections_follow(ends):
    for week in range(3):
        day = ends.laptop.today() - timedelta(weeks=week + 1)
        imported_night(ends.laptop, day.isoformat(), Al="12/6 +9", Bea="6/3 -9")
    page = ends.link()
    ends.publish()
    assert not ends.site.events.exists()
    press(ends.at_the_laptop, page, "Publish the 3 past nights")
    ends.publish()
    assert (ends.site.events.finished().count(), ends.site.players.count()) == (3, 2)

    al = ends.laptop.players.get(name="Al")
    edit_player(player=al, actor=director_of(ends.laptop), name="Al Pegler", by_initials=True)
    ends.publish()
    assert "A.P." in Night(ends.site.events.first().id, ends.site).cards()


def test_an_event_made_by_mistake_goes_from_the_site_too(ends):
    here, _ = ends.published_night()
    delete_event(event=here.event, actor=here.director)
    ends.publish()
    assert not ends.site.events.exists()


def test_a_code_reaches_one_club_by_one_way_until_it_is_revoked(ends):
    here, there = ends.published_night()
    link, strangers = SiteLink.objects.get(), Night.drawn(found_club("Third", "third"))
    with pytest.raises(Conflict, match="no longer has"):
        calling.tell(link, "take/", slug=strangers.event.slug)
    as_laptop = {"Authorization": f"Laptop {link.laptop} {link.code}"}
    assert Client().get(reverse("api:players"), headers=as_laptop).status_code == 401
    assert api_as_director(ends.site).get(reverse("api:link-events")).status_code == 401

    revoke_code(club=ends.site, actor=there.director, code_id=ends.site.link_codes.get().id)
    here.play_out()
    with pytest.raises(Refusal, match="does not know that code"):
        ends.publish()
    ends.link()
    ends.publish()
    assert there.cards() == here.cards()


@pytest.mark.parametrize(
    "address",
    [
        "http://club.example",
        "ftp://club.example",
        "http://localhost.example",
        "https://",
        "https://a:b",
    ],
)
def test_the_link_works_only_over_https_or_to_loopback(address):
    with pytest.raises(Invalid):
        calling.checked_address(address)
    assert calling.checked_address(" club.example/events/ ") == "https://club.example"


def test_a_hosted_site_links_to_nothing(club, settings):
    settings.IS_BEHIND_PROXY = True
    with pytest.raises(Conflict, match="Only a laptop"):
        laptop_end.link_to_site(
            club=club, actor=director_of(club), address="http://127.0.0.1", code="A"
        )


def test_each_end_keeps_its_own_details_of_someone_whom_both_knew(ends):
    theirs = ends.site.players.create(name="Christopher Vanderbilt", email="chris@example.org")
    own = ends.laptop.players.create(name="Christopher Vanderbuilt")
    day = OpenDay.of(ends.site)
    day.arrive(theirs.name)
    ends.link()
    offered = ends.at_the_laptop.get(reverse("take-to-the-hall", args=[ends.laptop.id]))
    asked = press(ends.at_the_laptop, offered, "Take it")
    answer = {"answer:christopher vanderbilt": own.id}
    press(ends.at_the_laptop, press(ends.at_the_laptop, asked, "Use these", **answer), "Import it")
    ends.publish()
    assert ends.site.players.values_list("name", "email").get() == (theirs.name, theirs.email)
    assert ends.laptop.players.values_list("name", "email").get() == (own.name, "")


def test_the_sites_changes_to_players_reach_the_laptop_and_can_be_taken_back(ends):
    here, there = ends.published_night()

    def at_the_site(name, **details):
        edit_player(player=there.player(name), actor=there.director, **details)
        ends.publisher.roster.made_at -= 61
        ends.publish()

    erase_player(player=there.player("Al"), actor=there.director)
    at_the_site("Bea", by_initials=True, phone="555-0100")
    assert {"Al", "Bea"}.isdisjoint(here.cards())
    assert here.player("Bea").phone == "555-0100"
    at_the_site("Bea", by_initials=False)
    here.play_out()
    ends.publish()
    assert "Bea" in here.cards().keys() & there.cards().keys()


def test_nobody_is_asked_whether_a_newcomer_is_someone_who_is_in_the_event_too(ends):
    here, there = ends.published_night()
    for name in ("Margaret Featherstone-Haugh", "Margaret Featherstone-Hough"):
        here.arrive(name)
        ends.publish()
    assert all_about(there) == all_about(here)
