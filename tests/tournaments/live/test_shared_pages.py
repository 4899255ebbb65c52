"""A page that reads the same for everyone is rendered once, and is never stale or misdelivered."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest
from django.core.signals import request_started
from django.urls import get_resolver

from tests.nights import Night
from tests.tournaments.live.test_streams import make_private
from tournaments.live import routes


@contextmanager
def requests_that_reach_django():
    paths = []

    def note(environ, **_):
        paths.append(environ["PATH_INFO"])

    request_started.connect(note)
    yield paths
    request_started.disconnect(note)


@pytest.mark.parametrize("page", ["event", "seating", "bracket", "tv"])
def test_a_change_is_rendered_once_for_all_who_are_watching(server, club, page):
    night = Night.seeded(club, 8, format="knockout")
    url = night.url(page)
    with ExitStack() as room:
        streams = [room.enter_context(server.stream(url)) for _ in range(6)]
        (before,) = {stream.next_change() for stream in streams}

        with requests_that_reach_django() as reached:
            night.rule(night.fixture(), [121, 88])
            announced = [stream.next_change(after=before) for stream in streams]
            replies = [server.refresh(url, announced=version) for version in announced]

    assert reached.count(url) == 1
    assert all(night.event.state in reply.headers["ETag"] for reply in replies)


def test_a_poll_holds_every_result_that_was_saved_before_it(server, night):
    def wins_shown(_):
        reply = server.get(night.url("api:standings"), **{"If-None-Match": '"old"'})
        return sum(row["wins"] for row in reply.data["results"])

    with ThreadPoolExecutor(8) as programs:
        for table in (1, 2, 3):
            night.rule(night.fixture(1, table), [121, 88])

            assert set(programs.map(wins_shown, range(8))) == {table}


def test_an_unchanged_poll_is_told_so(server, night):
    etag = server.get(night.url("api:standings")).headers["ETag"]

    reply = server.get(night.url("api:standings"), **{"If-None-Match": etag})

    assert (reply.status, reply.headers["ETag"]) == (304, etag)


def test_the_directors_tv_and_a_visitors_never_get_each_others_code(server, night, desk):
    screens = [desk, None, desk, None]

    pages = [
        server.get(night.url("tv"), each, Host="hall.test", **{"X-Poll": "any"}) for each in screens
    ]

    assert ["Scan to enter your scores" in page.text for page in pages] == [True, False] * 2


def test_once_an_event_is_private_its_copy_is_for_its_players_alone(server, night):
    phone, url = night.phone("Al"), night.url("event")
    assert server.refresh(url).status == 200

    make_private(night)

    assert [server.refresh(url, each).status for each in (None, phone, None)] == [403, 200, 403]


def test_each_round_of_the_seating_is_shared_on_its_own(server, night):
    pages = [server.refresh(f"{night.url('seating')}?round={number}") for number in (1, 2, 1)]

    assert ["Round 2</p>" in page.text for page in pages] == [False, True, False]


def test_every_route_that_the_server_knows_by_name_exists():
    site = get_resolver()
    _, api = site.namespace_dict["api"]
    names = {*site.reverse_dict, *(f"api:{name}" for name in api.reverse_dict)}

    assert {*routes.SCORES, *routes.LONG_READS, *routes.SHARED, routes.PROGRAMS_STREAM} <= names
