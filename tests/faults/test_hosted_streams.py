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


def test_a_score_saved_on_one_machine_reaches_a_stream_on_another(tmp_path, postgres, redis):
    shared = {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis.url,
        "SKUNKLINE_SECRET_KEY": SECRET_KEY,
    }
    for name in ("one", "other"):
        (tmp_path / name).mkdir()
    one, other = Site(tmp_path / "one", **shared).prepare(), Site(tmp_path / "other", **shared)

    with one.web(), other.web():
        slug = one.drawn_event(8, format="round_robin")
        with stream(other.port, f"/api/v1/events/{slug}/changes/") as changes:
            save_a_score(one, slug)
            assert (bool(changes.next_change()), wins_on(other, slug)) == (True, 1)

            redis.kill()
            save_a_score(one, slug)
            assert (bool(changes.next_change()), wins_on(other, slug)) == (True, 2)


def test_a_stream_outlasts_a_crash_of_the_database(tmp_path, postgres):
    site = Site(tmp_path, DATABASE_URL=postgres.new_database(), WEB_CONCURRENCY="1").prepare()

    with site.web():
        slug = site.drawn_event(4, format="round_robin")
        with stream(site.port, f"/api/v1/events/{slug}/changes/") as changes:
            postgres.kill()
            postgres.start()
            save_a_score(site, slug)

            assert (bool(changes.next_change()), wins_on(site, slug)) == (True, 1)


def test_open_streams_do_not_keep_a_server_from_stopping(site):
    with site.web() as server:
        slug = site.drawn_event(2, format="round_robin")
        with stream(site.port, f"/api/v1/events/{slug}/changes/"):
            server.running.send_signal(signal.SIGTERM if site.is_hosted else signal.SIGINT)

            assert server.running.wait(timeout=25) == 0

    assert "Traceback" not in server.output, server.output
