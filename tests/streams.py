"""Reading a stream of server-sent events over a real connection."""

from contextlib import closing, contextmanager
from http.client import HTTPConnection

SECONDS_OF_PATIENCE = 30


class Stream:
    def __init__(self, reply):
        self.reply, self.status, self.headers = reply, reply.status, reply.headers

    def next_line(self):
        """None once the server has ended the stream."""
        while line := self.reply.readline():
            if line.strip():
                return line.strip().decode()
        return None

    def next_change(self, after=None):
        """The next version that is announced, other than one that is known."""
        while line := self.next_line():
            if line.startswith("data: ") and line != f"data: {after}":
                return line.removeprefix("data: ")
        return None


@contextmanager
def stream(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=SECONDS_OF_PATIENCE)) as connection:
        connection.request("GET", path, headers={"Accept": "text/event-stream", **headers})
        with connection.getresponse() as reply:
            yield Stream(reply)
