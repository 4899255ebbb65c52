"""A PostgreSQL, a Redis and a mail server that belong to one test, which may kill them."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from email import message_from_bytes, policy
from itertools import count
from pathlib import Path
from time import monotonic, sleep

import psycopg
import pytest
from aiosmtpd.controller import Controller
from redis import Redis as RedisClient

from tests.processes import free_port


def program(name):
    in_debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = shutil.which(name) or (in_debian and str(in_debian[-1]))
    if not found:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"This test needs {name}.")
    return found


def eventually(condition, seconds=60):
    """Gives the condition's value once it is true. Until then it may also raise."""
    give_up_at = monotonic() + seconds
    while monotonic() < give_up_at:
        with suppress(Exception):
            if outcome := condition():
                return outcome
        sleep(0.1)
    outcome = condition()
    assert outcome, f"Still not so after {seconds} seconds."
    return outcome


def heed_ctrl_c():
    """A shell that runs the tests in the background has them, and all they start, ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Process:
    """A program in a process group of its own, with its output in a file."""

    def __init__(self, command, log, **options):
        self.command, self.log, self.options = [str(part) for part in command], log, options
        self.running = None

    def start(self):
        with self.log.open("ab") as output:
            self.running = subprocess.Popen(
                self.command,
                stdout=output,
                stderr=output,
                start_new_session=True,
                preexec_fn=heed_ctrl_c,
                **self.options,
            )
        eventually(lambda: self.running.poll() is not None or self.is_ready())
        assert self.running.poll() is None, self.output
        return self

    def is_ready(self):
        return True

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.running.pid, signal.SIGKILL)
        self.running.wait()

    @property
    def output(self):
        return self.log.read_text(errors="replace")

    @property
    def ids(self):
        """Its own, and its children's."""
        parent = self.running.pid
        children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
        return [parent, *map(int, children)]

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()


class Redis(Process):
    def __init__(self, folder):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        options = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folder]
        super().__init__([program("redis-server"), *options], folder / "redis.log")

    def is_ready(self):
        with RedisClient.from_url(self.url) as client:
            return client.ping()


class Postgres(Process):
    def __init__(self, folder):
        self.port, self.numbers = free_port(), count()
        # PostgreSQL refuses to run as root.
        as_user = {"user": "postgres"} if os.geteuid() == 0 else {}
        if as_user:
            os.chown(folder, pwd.getpwnam("postgres").pw_uid, -1)
        data = ["-D", folder / "data"]
        made = [program("initdb"), *data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "-N"]
        subprocess.run(made, check=True, capture_output=True, cwd=folder, **as_user)
        listening = ["-h", "127.0.0.1", "-p", self.port, "-k", folder]
        command = [program("postgres"), *data, *listening]
        super().__init__(command, folder / "postgres.log", cwd=folder, **as_user)

    def url(self, name="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{name}"

    def new_database(self, like="template1"):
        """``like`` is the address of one to copy."""
        name, template = f"site_{next(self.numbers)}", like.rpartition("/")[2]
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
            # Until one, the copy's sequences are not logged, and a crash would wind them back.
            connection.execute("CHECKPOINT")
        return self.url(name)

    def is_ready(self):
        with psycopg.connect(self.url()):
            return True

    def kill(self):
        """At once, with no checkpoint, as in a crash. Its children are in groups of their own."""
        self.running.send_signal(signal.SIGQUIT)
        self.running.wait()


@contextmanager
def postgres():
    """Not in pytest's folder, which only its owner can enter."""
    with tempfile.TemporaryDirectory() as folder, Postgres(Path(folder)) as server:
        yield server


class MailServer:
    def __init__(self):
        self.port, self.received, self.listener = free_port(), [], None
        self.url = f"smtp://127.0.0.1:{self.port}"

    def start(self):
        self.listener = Controller(self, hostname="127.0.0.1", port=self.port)
        self.listener.start()

    def stop(self):
        if self.listener:
            self.listener.stop()
        self.listener = None

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.received.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"
