"""Many browsers at once, on one thread, against a server of our own on loopback."""

import asyncio
import gzip
import tempfile
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from urllib.parse import urlencode

from django.conf import settings

from games.models import new_key
from tests.processes import ROOT
from tests.sites import Site
from tournaments.backups.writing import write_backup

GIVE_UP_AFTER = 8
"""As the site's own pages do."""


@dataclass
class Reply:
    status: int
    headers: dict
    body: bytes

    @property
    def text(self):
        is_compressed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if is_compressed else self.body).decode()


class Browser:
    """Remembers ETags, reuses a connection that is free, and opens another if none is."""

    def __init__(self, port, **cookies):
        self.port, self.free, self.etags = port, [], {}
        self.cookies = {settings.CSRF_COOKIE_NAME: new_key(), **cookies}

    async def refresh(self, path, announced="any"):
        held = {"If-None-Match": self.etags[path]} if path in self.etags else {}
        reply = await self.send("GET", path, {"X-Poll": announced, **held})
        self.etags[path] = reply.headers.get("etag", "")
        return reply

    async def changes(self, path):
        """What the page's stream announces, on a connection of its own."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer):
            writer.write(self._request("GET", path, {"Accept": "text/event-stream"}))
            status, _ = await read_head(reader)
            assert status == 200, status
            async for chunk in read_chunks(reader):
                if chunk.startswith(b"data: "):
                    yield chunk.removeprefix(b"data: ").strip().decode()

    async def post(self, path, fields):
        headers = {
            "Accept": "application/json",
            "Content-Type": "application/x-www-form-urlencoded",
            "Idempotency-Key": new_key(),
            "X-CSRFToken": self.cookies[settings.CSRF_COOKIE_NAME],
        }
        return await self.send("POST", path, headers, urlencode(fields))

    async def send(self, method, path, headers, body=""):
        async with asyncio.timeout(GIVE_UP_AFTER):
            reader, writer = await self._connection()
            with ExitStack() as hanging_up:
                hanging_up.callback(writer.close)
                writer.write(self._request(method, path, headers, body))
                reply = await read_reply(reader)
                if reply.headers.get("connection") != "close":
                    hanging_up.pop_all()
                    self.free.append((reader, writer))
                return reply

    def _request(self, method, path, headers, body=""):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        usual = {"Host": "127.0.0.1", "Accept-Encoding": "gzip", "Cookie": cookies}
        headers = usual | headers | {"Content-Length": len(body)}
        lines = [f"{name}: {value}" for name, value in headers.items()]
        return "\r\n".join([f"{method} {path} HTTP/1.1", *lines, "", body]).encode()

    def hang_up(self):
        while self.free:
            _, writer = self.free.pop()
            writer.close()

    async def _connection(self):
        while self.free:
            reader, writer = self.free.pop()
            if not reader.at_eof():
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self.port)


async def read_head(reader):
    head = (await reader.readuntil(b"\r\n\r\n")).decode()
    status_line, *lines = head.strip().split("\r\n")
    fields = (line.partition(": ") for line in lines)
    return int(status_line.split()[1]), {name.lower(): value for name, _, value in fields}


async def read_chunks(reader):
    while size := int(await reader.readuntil(b"\r\n"), 16):
        yield (await reader.readexactly(size + 2))[:size]
    await reader.readexactly(2)


async def read_reply(reader):
    status, headers = await read_head(reader)
    if headers.get("transfer-encoding") == "chunked":
        body = b"".join([chunk async for chunk in read_chunks(reader)])
    else:
        body = await reader.readexactly(0 if status == 304 else int(headers["content-length"]))
    return Reply(status, headers, body)


async def request_rate(port, path, headers, expected, seconds=1.5, clients=4):
    async def hammer():
        browser, count = Browser(port), 0
        while perf_counter() - started < seconds:
            assert (await browser.send("GET", path, headers)).status == expected
            count += 1
        browser.hang_up()
        return count

    started = perf_counter()
    counts = await asyncio.gather(*(hammer() for _ in range(clients)))
    return sum(counts) / (perf_counter() - started)


def site_with_this_data(folder, **environment):
    site = Site(folder, **environment)
    write_backup(folder / "data.sqlite3")
    site.run("restore", folder / "data.sqlite3")
    site.token = site.run("token", "director", "--club", "Club 0")
    return site


@contextmanager
def laptop_site():
    module = "tests.benchmarks.with_empty_view"
    with tempfile.TemporaryDirectory() as folder:
        site = site_with_this_data(Path(folder), DJANGO_SETTINGS_MODULE=module, PYTHONPATH=ROOT)
        with site.web() as server:
            yield site, server
