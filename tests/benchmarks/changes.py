"""Changes to big events: how long each step takes, and how long it keeps others from saving."""

import sqlite3
from statistics import median
from threading import Event, Thread
from time import perf_counter

from django.db import connection
from django.test import Client

from tests.benchmarks.fields import checked_in, rotation
from tests.nights import api_as_director, sign_in
from tests.pages import form_with
from tournaments.clubs.models import Player

GAMES, PLAYED, TRIES = 22, 3, 3
ROOM = {"room_round": PLAYED + 1}


class Desk:
    """A director's steps, each sent as a page or a program sends it."""

    def __init__(self, night):
        self.night, self.sent = night, 0
        self.browser, self.api = sign_in(Client(), night.club), api_as_director(night.club)

    def post(self, address, fields):
        self.sent += 1
        reply = self.browser.post(address, {"idempotency_key": f"key-{self.sent}", **fields})
        assert reply.status_code in (200, 302), reply.status_code
        return reply

    def call(self, address, body):
        self.sent += 1
        headers = {"Idempotency-Key": f"key-{self.sent}"}
        reply = self.api.post(address, body, content_type="application/json", headers=headers)
        assert reply.status_code in (200, 201), reply.content

    def previewed_and_confirmed(self, page, fields, measured):
        shown, previewing = measured(self.post, self.night.url(page), fields | ROOM)
        _, confirming = measured(self.post, *form_with(shown, "Yes, do it"))
        return previewing, confirming

    def leaver(self):
        return self.night.event.entries.filter(withdrawn_at=None).first().id

    def every_step(self):
        """The seconds that each took. The field ends the size that it began."""
        night, seconds = self.night, {}
        for work, page, fields in [
            ("A late arrival", "late-arrival", {"name": f"Latecomer {self.sent}"}),
            ("A withdrawal", "withdraw", {"entry": self.leaver()}),
        ]:
            both = self.previewed_and_confirmed(page, fields, timed)
            seconds[f"{work}, previewed"], seconds[f"{work}, confirmed"] = both
        player = Player.objects.create(club=night.club, name=f"Latecomer {self.sent}")
        match = night.fixture(PLAYED + 1, table=2).pk
        for work, address, body in [
            (
                "A late arrival by the API",
                night.url("api:entries"),
                {"players": [player.id]} | ROOM,
            ),
            ("A withdrawal by the API", f"/api/v1/entries/{self.leaver()}/withdraw/", ROOM),
            ("A forfeit, previewed", f"/api/v1/matches/{match}/forfeit/?preview=true", {"side": 0}),
        ]:
            _, seconds[work] = timed(self.call, address, body)
        return seconds


def timed(step, *arguments):
    started = perf_counter()
    return step(*arguments), perf_counter() - started


def with_longest_wait(step, *arguments):
    """The seconds for which another connection, trying all the time, could not begin to write."""
    name, waits, is_over = connection.settings_dict["NAME"], [], Event()

    def keep_trying():
        other = sqlite3.connect(name, timeout=120, isolation_level=None)
        while not is_over.wait(0.02):
            waits.append(timed(other.execute, "BEGIN IMMEDIATE")[1])
            other.execute("ROLLBACK")
        other.close()

    thread = Thread(target=keep_trying)
    thread.start()
    try:
        outcome = step(*arguments)
    finally:
        is_over.set()
        thread.join()
    return outcome, max(waits)


def usual_seconds(size):
    desk = Desk(rotation(size, GAMES, PLAYED))
    tries = [desk.every_step() for _ in range(TRIES)]
    return {work: median(each[work] for each in tries) for work in tries[0]}


def longest_waits(size):
    desk = Desk(checked_in(size, format="rotation", games=GAMES))
    _, drawing = with_longest_wait(desk.post, desk.night.url("draw"), {})
    both = desk.previewed_and_confirmed("withdraw", {"entry": desk.leaver()}, with_longest_wait)
    return zip(("a draw", "a withdrawal's preview", "a withdrawal"), (drawing, *both), strict=True)


def measure():
    small, big = usual_seconds(100), usual_seconds(1000)
    for work, seconds in big.items():
        times = seconds / small[work]
        measured = f"{seconds:.2f} s, which is {times:.1f} times that for 100"
        yield f"{work}, at 1,000 × {GAMES}", measured, "2 s; 12 times", seconds < 2 and times <= 12

    for work, seconds in longest_waits(5000):
        waiting = f"The longest wait for the lock beside {work}, at 5,000 × {GAMES}"
        yield waiting, f"{seconds:.2f} s", "3 s", seconds < 3
