"""Running the product as its users do: in a process of its own, with a data folder of its own."""

import os
import re
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
NOT_INHERITED = ("DATABASE_URL", "DJANGO_SETTINGS_MODULE", "PYTHONPATH")
PORTS_EACH = 50
FIRST_PORT = 10_000 + os.getpid() % 400 * PORTS_EACH
OWN_PORTS = cycle(range(FIRST_PORT, FIRST_PORT + PORTS_EACH))


def environment(home):
    inherited = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}
    return inherited | {"SKUNKLINE_HOME": str(home)}


def skunkline(home, *arguments, program=MANAGE):
    return subprocess.run(
        [*program, *map(str, arguments)],
        env=environment(home),
        cwd=Path(home).parent,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )


@contextmanager
def serving(home, program=MANAGE):
    """Gives the site's address, and the process, whose standard error holds what it printed."""
    command = [*program, "serve", "--host", "127.0.0.1", "--port", str(free_port())]
    options = {"env": environment(home), "cwd": Path(home).parent, "encoding": "utf-8"}
    with subprocess.Popen(command, stderr=subprocess.PIPE, **options) as process:
        try:
            yield printed(process, r"running at (\S+)/"), process
        finally:
            process.terminate()


def printed(process, pattern):
    so_far = ""
    for line in process.stderr:
        if found := re.search(pattern, line):
            return found[1]
        so_far += line
    raise AssertionError(f"The process ended without printing {pattern}\n{so_far}")


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=30) as reply:
        return reply.read().decode()


def free_port():
    """From this process's own range, below those that the system hands out.

    A server takes seconds to start, in which another test could be given the same port.
    """
    for port in islice(OWN_PORTS, PORTS_EACH):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No port is free.")
