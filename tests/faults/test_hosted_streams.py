"""Streams on the hosted site, across machines and through its outages."""

import signal

from tests.sites import Site
from tests.streams import stream

SECRET_KEY = "shared by both machines " * 3


def save_a_score(site, slug):
    match = site.matches(slug, "ready")[0]
    assert site.api("PUT", f"matches/{match['id']}/games/1/", {"scores": [121, 88]}).status == 200


def wins_on(site, slug):
    reply = site.request("GET", f"/api/v1/events/{slug}/standings/", None, {"If-None-Match": '"0"'})
    return sum(row["wins"] for row in reply.data["results"])


def test_a_score_saved_on_one_machine_reaches_a_stream_on_another(host, redis, tmp_path_factory):
    host.settings.update(REDIS_URL=redis.url, SKUNKLINE_SECRET_KEY=SECRET_KEY)
    shared = ("DATABASE_URL", "REDIS_URL", "SKUNKLINE_SECRET_KEY")
    other = Site(tmp_path_factory.mktemp("other"), **{name: host.settings[name] for name in shared})

    with host.web(), other.web():
        slug = host.drawn_event(8, format="round_robin")
        with stream(other.port, f"/api/v1/events/{slug}/changes/") as changes:
            save_a_score(host, slug)
            assert (bool(changes.next_change()), wins_on(other, slug)) == (True, 1)

            redis.kill()
            save_a_score(host, slug)
            assert (bool(changes.next_change()), wins_on(other, slug)) == (True, 2)


def test_a_stream_outlasts_a_crash_of_the_database(host, postgres):
    with host.web():
        slug = host.drawn_event(4, format="round_robin")
        with stream(host.port, f"/api/v1/events/{slug}/changes/") as changes:
            postgres.kill()
            postgres.start()
            save_a_score(host, slug)

            assert (bool(changes.next_change()), wins_on(host, slug)) == (True, 1)


def test_open_streams_do_not_keep_a_server_from_stopping(site):
    with site.web() as server:
        slug = site.drawn_event(2, format="round_robin")
        with stream(site.port, f"/api/v1/events/{slug}/changes/"):
            server.running.send_signal(signal.SIGTERM if site.is_hosted else signal.SIGINT)

            assert server.running.wait(timeout=25) == 0

    assert "Traceback" not in server.output, server.output
