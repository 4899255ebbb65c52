import sqlite3
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from random import Random
from threading import Event
from time import sleep

from tests.services import eventually
from tests.sites import Site

KILLS, SENDERS = 20, 4


class Stream:
    """Sends results until it is stopped. One that gets no answer is sent again, as by a phone."""

    def __init__(self, site, matches):
        self.site, self.waiting = site, [match["id"] for match in matches]
        self.acknowledged, self.cut_off = {}, set()
        self.stopping = Event()

    def send(self):
        while not self.stopping.is_set():
            match = self.waiting.pop()
            scores = [121, match % 121]
            while not self.is_saved(match, scores):
                self.cut_off.add(match)
                sleep(0.05)
            self.acknowledged[match] = scores

    def is_saved(self, match, scores):
        key = {"Idempotency-Key": str(match)}
        with suppress(OSError, HTTPException):
            reply = self.site.api("PUT", f"matches/{match}/games/1/", {"scores": scores}, **key)
            assert reply.status == 200, reply.text
            return True
        return False

    def __enter__(self):
        self.pool = ThreadPoolExecutor(SENDERS)
        self.senders = [self.pool.submit(self.send) for _ in range(SENDERS)]
        return self

    def __exit__(self, *error):
        self.stopping.set()
        for sender in self.senders:
            sender.result(timeout=60)

    def wait_for_more(self):
        count = len(self.acknowledged)
        eventually(lambda: len(self.acknowledged) > count)


def big_night(site):
    slug = site.drawn_event(100, format="rotation", games=40)
    return slug, Stream(site, site.matches(slug))


def test_a_server_killed_twenty_times_keeps_each_acknowledged_result_exactly_once(site):
    random = Random(20)
    with site.web() as server:
        slug, stream = big_night(site)
        with stream:
            for _ in range(KILLS):
                stream.wait_for_more()
                sleep(random.uniform(0, 0.1))
                server.kill()
                server.start()

        games = {match["id"]: match["games"] for match in site.matches(slug, "done")}
        deeds = Counter(item["what"] for item in site.everything_in(f"events/{slug}/history/"))
        cards = site.get(f"events/{slug}/standings/")["results"]

    assert len(stream.cut_off) >= KILLS
    assert {match: game["scores"] for match, (game,) in games.items()} == stream.acknowledged
    entered = [count for deed, count in deeds.items() if "the score" in deed]
    assert entered == [1] * len(games)
    assert sum(card["played"] for card in cards) == 2 * len(games)


def test_a_backup_made_while_results_arrive_is_of_one_moment_and_opens_on_either_database(
    site, postgres, tmp_path
):
    file = tmp_path / "backup.sqlite3"
    with site.web():
        slug, stream = big_night(site)
        with stream:
            stream.wait_for_more()
            before = len(stream.acknowledged)
            site.run("backup", file)
            stream.wait_for_more()

    tables = ("games_game", "games_report", "events_cardline", "clubs_receipt")
    with closing(sqlite3.connect(file)) as backup:
        counts = [backup.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables]
    games = counts[0]
    assert before <= games < len(stream.acknowledged)
    assert counts == [games, games, 2 * games, games]

    for name, settings in {"one": {}, "other": {"DATABASE_URL": postgres.new_database()}}.items():
        (tmp_path / name).mkdir()
        restored = Site(tmp_path / name, **settings)
        restored.run("restore", file)
        restored.token = site.token
        with restored.web():
            assert len(restored.matches(slug, "done")) == games
            assert restored.drawn_event(4, format="knockout") != slug


def test_the_round_clock_runs_on_through_a_kill(laptop):
    with laptop.web() as server:
        slug = laptop.drawn_event(4, format="round_robin")
        laptop.api("PATCH", f"events/{slug}/", {"round_minutes": 20})
        before = laptop.api("POST", f"events/{slug}/clock/", {"action": "start"}).data
        server.kill()
        server.start()
        after = laptop.get(f"events/{slug}/clock/")
    assert after["round"] == 1
    assert 0 < after["seconds_left"] < before["seconds_left"]
