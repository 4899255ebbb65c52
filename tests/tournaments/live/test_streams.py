"""A stream tells its reader of each change to their page, and stops when they may not see it."""

from contextlib import ExitStack

import pytest
from django.test import Client
from django.urls import reverse

from tests.leagues import Pubs
from tests.nights import Night, api_as_director, names, sign_in
from tests.pegboards import Pegboard
from tests.services import eventually
from tournaments.clubs.keys import issue_token, revoke_token
from tournaments.clubs.models import ApiToken, Membership
from tournaments.events.entries.phones import release_name
from tournaments.events.models import Event
from tournaments.live import application


def make_private(night):
    reply = api_as_director(night.club).patch(night.url("api:event"), {"private": True}, "json")
    assert reply.status_code == 200


def token_for(club):
    user = Membership.objects.get(club=club).user
    return {"Authorization": f"Token {issue_token(club=club, user=user)}"}


@pytest.mark.parametrize("page", ["event", "seating", "tv", "boards", "desk", "check-in", "phones"])
def test_a_page_is_told_of_a_result_and_then_fetches_that_version(server, night, desk, page):
    url = night.url(page)
    with server.stream(url, desk) as stream:
        first = stream.next_change()
        assert first in server.get(url, desk).headers["ETag"]

        night.rule(night.fixture(), [121, 88])

        announced = stream.next_change(after=first)
        assert announced in server.refresh(url, desk, announced).headers["ETag"]
    assert stream.headers["Content-Type"] == "text/event-stream"


def test_a_program_hears_only_of_changes_and_its_next_fetch_holds_each(server, night):
    standings, etag = night.url("api:standings"), '"none"'
    with server.stream(night.url("api:changes"), Accept="*/*") as stream:
        assert [stream.next_line(), stream.next_line()] == [": unchanged", ": unchanged"]
        for table in (1, 2, 3):
            night.rule(night.fixture(1, table), [121, 88])

            assert stream.next_change()

            reply = server.get(standings, **{"If-None-Match": etag})
            etag = reply.headers["ETag"]
            assert sum(row["wins"] for row in reply.data["results"]) == table


def test_a_result_is_announced_to_its_own_two_phones_alone(server, night):
    phones = {name: night.phone(name) for name in names(6)}
    with ExitStack() as room:
        streams = {
            name: room.enter_context(server.stream(night.url("play"), phone))
            for name, phone in phones.items()
        }
        before = {name: stream.next_change() for name, stream in streams.items()}

        night.rule(night.fixture(), [121, 88])

        at_the_table = night.names_at(night.fixture())
        assert all(streams[name].next_change(after=before[name]) for name in at_the_table)
        for name in phones.keys() - at_the_table:
            heartbeats = {streams[name].next_change() for _ in range(2)}
            assert heartbeats == {before[name]}


def test_a_player_with_no_game_left_follows_their_place(server, club):
    night = Night.seeded(club, 4, format="rotation", games=1)
    first, second = night.fixture(1, 1), night.fixture(1, 2)
    phone, url = night.phone(night.names_at(first)[0]), night.url("play")
    with server.stream(url, phone) as stream:
        playing = stream.next_change()
        night.rule(first, [121, 100])
        waiting = stream.next_change(after=playing)
        assert "1st" in server.refresh(url, phone).text

        night.rule(second, [121, 70])

        held = server.refresh(url, phone)
        while waiting not in held.headers["ETag"]:
            waiting = stream.next_change(after=waiting)
        assert "2nd" in held.text


def test_a_peg_is_announced_to_the_opponent_and_not_to_the_hall(server, night):
    board = Pegboard(night)
    board.peg(0, 2)
    opponent = night.phone(night.names_at(board.fixture)[1])
    url = reverse("board", args=[night.event.slug, board.fixture.pk, 1])
    with server.stream(url, opponent) as theirs, server.stream(night.url("event")) as hall:
        before, standings = theirs.next_change(), hall.next_change()

        board.peg(0, 5)

        assert theirs.next_change(after=before)
        assert "is on 7" in server.refresh(url, opponent).text
        assert {hall.next_change(), hall.next_change()} == {standings}


def test_a_dealt_game_is_announced_when_a_seat_is_taken(server):
    body = {"names": ["Al", "Bea"], "dealt": True}
    started = Client().post("/api/v1/friendlies/", body, "application/json").json()
    host, invitations = Client(), [side["key"] for side in started["sides"]]
    page = host.get(reverse("friendly-invitation", args=invitations[:1]), follow=True)
    with server.stream(page.request["PATH_INFO"], host) as stream:
        before = stream.next_change()

        Client().get(reverse("friendly-invitation", args=invitations[1:]))

        assert stream.next_change(after=before)


@pytest.mark.parametrize(
    ("page", "status"), [("api:changes", 403), ("event", 403), ("desk", 302), ("play", 302)]
)
def test_a_stream_is_refused_as_its_page_is(server, night, page, status):
    make_private(night)

    with server.stream(night.url(page)) as stream:
        assert stream.status == status


@pytest.mark.parametrize("page", ["api:changes", "event"])
def test_making_an_event_private_ends_only_the_outsiders_streams(server, night, desk, page):
    url, token = night.url(page), token_for(night.club)
    with server.stream(url) as visitor, server.stream(url, desk, **token) as director:
        public = night.event.state

        make_private(night)

        assert visitor.next_change(after=public) is None
        private = director.next_change(after=public)
        night.rule(night.fixture(), [121, 88])
        assert director.next_change(after=private) == night.event.state


def test_revoking_a_token_ends_its_stream(server, night):
    make_private(night)
    with server.stream(night.url("api:changes"), **token_for(night.club)) as stream:
        revoke_token(club=night.club, actor=night.director, token_id=ApiToken.objects.last().id)

        assert (stream.status, stream.next_change()) == (200, None)


def test_someone_who_has_signed_out_hears_of_no_more_results(server, night):
    desk = sign_in(Client(), night.club)
    with server.stream(night.url("desk"), desk) as stream:
        before = stream.next_change()
        desk.logout()

        night.rule(night.fixture(), [121, 88])

        assert stream.next_change(after=before) is None


def test_releasing_a_name_ends_that_phones_stream(server, night):
    phone = night.phone("Al")
    with server.stream(night.url("play"), phone) as stream:
        before, al = stream.next_change(), night.club.players.get(name="Al")

        release_name(event=night.event, actor=night.director, player_id=al.id)

        assert stream.next_change(after=before) is None


def test_deleting_an_event_ends_its_streams(server, night):
    with server.stream(night.url("api:changes")) as stream:
        assert api_as_director(night.club).delete(night.url("api:event")).status_code == 204

        assert (stream.next_change(), Event.objects.count()) == (None, 0)


def test_past_the_limit_a_stream_is_refused_until_another_closes(server, night, monkeypatch):
    monkeypatch.setattr(application, "MOST_STREAMS", 2)
    url = night.url("api:changes")

    def status_of_another():
        with server.stream(url) as another:
            return another.status, another.headers["Retry-After"]

    with server.stream(url), server.stream(url):
        assert status_of_another() == (429, "30")
        assert server.get(night.url("api:standings")).status == 200

    eventually(lambda: status_of_another() == (200, None))


@pytest.mark.parametrize("page", ["league", "league-averages", "league-embed", "captain"])
def test_a_leagues_page_is_told_of_a_card(server, club, hosted, page):
    pubs = Pubs.drawn(club)
    url = pubs.link("Crown") if page == "captain" else pubs.url(page)
    with server.stream(url) as stream:
        first = stream.next_change()
        assert first in server.get(url).headers["ETag"]

        pubs.send("Anchor")

        announced = stream.next_change(after=first)
        assert announced in server.refresh(url, announced=announced).headers["ETag"]
