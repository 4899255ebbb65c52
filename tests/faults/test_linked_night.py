"""A real laptop and a real hosted site, through a night in which everything between them fails."""

from threading import Event

import pytest

from tests.journeys import without_ids
from tests.processes import MANAGE, free_port
from tests.relay import LINK_THE_LAPTOP, MAKE_A_CODE, Relay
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


def test_over_https_the_site_is_refused_until_its_certificate_is_trusted(laptop, host, redis):
    address = f"https://localhost:{free_port()}"
    host.settings.update(REDIS_URL=redis.url, SKUNKLINE_URL=address)
    code = host.run("shell", "--no-imports", "--command", MAKE_A_CODE)
    link = [*MANAGE, "shell", "--command", LINK_THE_LAPTOP.format(address=address, code=code)]

    def on_the_site(path):
        as_the_proxy = {"X-Forwarded-Proto": "https", "Host": address.removeprefix("https://")}
        return host.request("GET", f"/api/v1/{path}", headers=as_the_proxy)

    with host.web(), host.proxy() as proxy:
        eventually(lambda: "certificate obtained successfully" in proxy.output)
        assert "certificate could not be trusted" in laptop.try_command(link).stderr

        laptop.settings["SSL_CERT_FILE"] = str(host.root_certificate)
        assert laptop.try_command(link).returncode == 0
        with laptop.web():
            slug = laptop.drawn_event(2, format="round_robin")
            (match,) = laptop.matches(slug)
            laptop.api("PUT", f"matches/{match['id']}/games/1/", {"scores": [121, 88]})
            eventually(lambda: '"spread":33' in on_the_site(f"events/{slug}/standings/").text)
