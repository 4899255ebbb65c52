"""A real laptop and a real hosted site, through a night in which everything between them fails."""

from threading import Event

import pytest

from tests.journeys import without_ids
from tests.relay import Relay
from tests.services import eventually

READINGS = ("standings", "history", "prizes", "matches")


@pytest.fixture
def laptop(tmp_path_factory, first_laptop):
    return first_laptop.copy_to(tmp_path_factory.mktemp("hall"))


def as_read_at(site, slug):
    return [without_ids(site.get(f"events/{slug}/{reading}/")) for reading in READINGS]


def test_nothing_is_lost_or_doubled(laptop, host, redis):
    host.settings.update(REDIS_URL=redis.url, SKUNKLINE_URL=host.address)
    with host.web() as site, host.service("worker"), laptop.web() as hall, Relay(host) as relay:
        relay.link(laptop)
        slug = laptop.drawn_event(12, format="rotation", games=6)
        matches = laptop.matches(slug)

        def play_a_round():
            for number in range(6):
                path, scores = f"matches/{matches.pop(0)['id']}/games/1/", [121, 80 + number]
                assert laptop.api("PUT", path, {"scores": scores}).status == 200

        def catch_up():
            eventually(lambda: as_read_at(host, slug) == as_read_at(laptop, slug))

        play_a_round()
        catch_up()

        for state in ("cut", "stalled"):
            published = as_read_at(host, slug)
            relay.become(state)
            play_a_round()
            assert as_read_at(host, slug) == published
            relay.become("up")
            catch_up()

        for server in (site, hall):
            relay.become("cut")
            play_a_round()
            is_dead = Event()
            relay.during_a_send = lambda server=server, done=is_dead: (server.kill(), done.set())
            relay.become("up")
            assert is_dead.wait(60)
            server.start()
            catch_up()

        play_a_round()
        assert laptop.api("POST", f"events/{slug}/finish/").status == 200
        catch_up()
        eventually(lambda: host.get(f"events/{slug}/")["finished"])
        assert sum(row["played"] for row in host.get(f"events/{slug}/standings/")["results"]) == 72
        assert (host.get("events/")["count"], host.get("players/")["count"]) == (1, 12)
        assert host.api("POST", f"events/{slug}/reopen/").data["code"] == "kept_elsewhere"
