"""A laptop publishes on a hosted site: how soon a result is public there, and what it costs."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from django.core.management import call_command

from tests.benchmarks.fields import rotation
from tests.benchmarks.load import site_with_this_data
from tests.journeys import bring_in, file_of
from tests.nights import found_club
from tests.relay import Relay
from tests.services import Redis, eventually, postgres
from tests.sites import Site

GAMES = 9
MINUTES_IN_A_NIGHT = 180
BYTES_FOR_A_HANDSHAKE, BYTES_FOR_A_SIGN_OF_LIFE = 7_000, 1_000
"""Allowed for, since the benchmark is short and over plain HTTP."""


def games_shown(host, slug):
    standings = host.request("GET", f"/api/v1/events/{slug}/standings/").data
    return sum(row["played"] for row in standings["results"]) // 2


def publish(size, played, results, at_once, database, folder):
    """Gives the longest wait, the slowest save and the bytes carried."""
    call_command("flush", interactive=False)
    slug = rotation(size, GAMES, played).event.slug
    for name in ("laptop", "host"):
        (folder / name).mkdir()
    laptop = site_with_this_data(folder / "laptop")
    with Redis(folder) as redis:
        host = Site(folder / "host", DATABASE_URL=database, REDIS_URL=redis.url).prepare()
        with host.web(), host.service("worker"), laptop.web(), Relay(host) as relay:
            relay.link(laptop)
            shown = played * size // 2
            eventually(lambda: games_shown(host, slug) == shown)
            matches, waits, saves = laptop.matches(slug, "ready")[:results], [], []
            for start in range(0, len(matches), at_once):
                for match in matches[start : start + at_once]:
                    began = perf_counter()
                    laptop.api("PUT", f"matches/{match['id']}/games/1/", {"scores": [121, 99]})
                    saves.append(perf_counter() - began)
                    shown += 1
                    sleep(0.1 if at_once > 1 else 0)
                while games_shown(host, slug) < shown:
                    sleep(0.1)
                waits.append(perf_counter() - began)
            return max(waits), max(saves), relay.bytes_carried


def measure_a_file(size, games):
    night = rotation(size, games, games)
    began = perf_counter()
    content = file_of(night)
    written = perf_counter()
    bring_in(found_club(f"Other {size}", f"other-{size}"), content)
    figures = f"written in {written - began:.1f} s; imported in {perf_counter() - written:.1f} s"
    return (
        f"An event's file, {size:,} × {games}",
        f"{len(content) / 1e6:.2f} MB; {figures}",
        "",
        None,
    )


def measure():
    yield from (measure_a_file(*field) for field in ((20, 9), (500, 9), (1_000, 22)))
    with postgres() as server:
        for size, played, results, at_once in ((20, 0, 90, 1), (500, 8, 250, 10)):
            with TemporaryDirectory() as folder:
                wait, save, carried = publish(
                    size, played, results, at_once, server.new_database(), Path(folder)
                )
            yield (
                f"A result on a laptop to the hosted standings, {size} players",
                f"At most {wait:.1f} s in {results} results; the slowest save took {save:.2f} s",
                "5 s",
                wait < 5,
            )
            if size == 20:
                allowed = (results + MINUTES_IN_A_NIGHT) * BYTES_FOR_A_HANDSHAKE
                allowed += MINUTES_IN_A_NIGHT * BYTES_FOR_A_SIGN_OF_LIFE
                yield (
                    "Keeping a night of 20 published, a result at a time",
                    f"{carried / 1e6:.2f} MB; allow {allowed / 1e6:.1f} MB more for TLS",
                    "5 MB",
                    carried + allowed < 5e6,
                )
