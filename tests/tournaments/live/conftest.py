"""The laptop's own server, in this process, and clients that talk to it over sockets."""

from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.live_server import serving_in_a_thread
from tests.nights import found_club
from tests.sites import Reply
from tests.streams import stream
from tournaments.live import streams


class Server:
    def __init__(self, port):
        self.port = port

    def stream(self, path, client=None, **headers):
        """``client`` is a test client, whose cookies are sent."""
        return stream(self.port, path, **cookies_of(client), **headers)

    def get(self, path, client=None, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request("GET", path, headers=cookies_of(client) | headers)
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read().decode())

    def refresh(self, path, client=None, announced="any"):
        return self.get(path, client, **{"X-Poll": announced})


def cookies_of(client):
    cookies = client.cookies.values() if client else []
    return {"Cookie": "; ".join(f"{cookie.key}={cookie.value}" for cookie in cookies)}


@pytest.fixture
def club(transactional_db):
    return found_club()


@pytest.fixture
def server(transactional_db, monkeypatch):
    monkeypatch.setattr(streams, "SECONDS_BETWEEN_HEARTBEATS", 1)
    with serving_in_a_thread() as port:
        yield Server(port)
