"""The connection between a laptop and its site, which a test can count, cut or stall."""

import socket
from contextlib import suppress
from threading import Thread

LINK_THE_LAPTOP = """
from tournaments.clubs.actors import operator
from tournaments.clubs.models import Club
from tournaments.transfer.laptop_end import link_to_site
club = Club.objects.get()
link_to_site(club=club, actor=operator(club), address="{address}", code="{code}")
"""
MAKE_A_CODE = """
from tournaments.clubs.actors import operator
from tournaments.clubs.models import Club
from tournaments.transfer.codes import issue_code
club = Club.objects.get()
print(issue_code(club=club, actor=operator(club), name="Hall laptop"))
"""


class Relay:
    def __init__(self, site):
        self.site, self.listener = site, socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.state, self.bytes_carried, self.sockets = "up", 0, []
        self.during_a_send = None
        """Called once, when part of an event has just been passed on."""

    def link(self, laptop):
        code = self.site.run("shell", "--no-imports", "--command", MAKE_A_CODE)
        laptop.run("shell", "--command", LINK_THE_LAPTOP.format(address=self.address, code=code))

    def become(self, state):
        """Either "up", "cut" or "stalled", which takes everything and answers nothing."""
        self.state, ended, self.sockets = state, self.sockets, []
        for each in ended:
            _end(each)

    def __enter__(self):
        Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        _end(self.listener)
        self.become("cut")

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self.listener.accept()[0])

    def _connect(self, laptop):
        self.sockets.append(laptop)
        if self.state == "stalled":
            return
        try:
            site = socket.create_connection(("127.0.0.1", self.site.port))
        except OSError:
            site = None
        if site is None or self.state == "cut":
            _end(laptop)
            return
        self.sockets.append(site)
        for ends in ((laptop, site), (site, laptop)):
            Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        is_an_event = False
        with suppress(OSError):
            while data := source.recv(65_536):
                self.bytes_carried += len(data)
                target.sendall(data)
                if data.startswith((b"GET ", b"POST ")):
                    is_an_event = data.startswith(b"POST /api/v1/link/events/")
                if is_an_event and b"\x1f\x8b" in data and self.during_a_send:
                    interrupt, self.during_a_send = self.during_a_send, None
                    interrupt()
        for each in (source, target):
            _end(each)


def _end(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
