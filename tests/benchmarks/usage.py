"""What a server, and the whole machine, have used. It reads Linux's /proc."""

import os
import re
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from types import SimpleNamespace

TICKS_A_SECOND = os.sysconf("SC_CLK_TCK")
IDLE, WAITING, STOLEN = 3, 4, 7
"""Columns of /proc/stat."""


def peak_megabytes(server):
    statuses = (Path(f"/proc/{process}/status").read_text() for process in server.ids)
    return sum(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) for status in statuses) * 1024 / 1e6


@contextmanager
def cores_used(server):
    """Afterwards it holds the server's share of one core, and the machine's shares of them all."""
    used, started = SimpleNamespace(), perf_counter()
    server_before, machine_before = _server_ticks(server), _machine_ticks()
    yield used
    ticks = (perf_counter() - started) * TICKS_A_SECOND
    used.server = (_server_ticks(server) - server_before) / ticks
    spent = [after - before for before, after in zip(machine_before, _machine_ticks(), strict=True)]
    used.idle = (spent[IDLE] + spent[WAITING]) / sum(spent)
    used.stolen = spent[STOLEN] / sum(spent)


def if_stolen(used):
    """A virtual machine's host may give the cores to others."""
    return f"; the host took {used.stolen:.0%} of the cores" if used.stolen >= 0.02 else ""


def _server_ticks(server):
    stats = (Path(f"/proc/{process}/stat").read_text() for process in server.ids)
    after_the_name = (stat.rpartition(")")[2].split() for stat in stats)
    return sum(int(columns[11]) + int(columns[12]) for columns in after_the_name)


def _machine_ticks():
    all_cores = Path("/proc/stat").read_text().splitlines()[0]
    return [int(column) for column in all_cores.split()[1:9]]
