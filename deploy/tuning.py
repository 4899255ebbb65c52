"""What a web server's process does once, before its first request."""

import gc
import sys

from django.urls import reverse

FILES_NEEDED = 8_192
"""Each connection counts as a file, and a Mac starts a process with 256."""
SECONDS_BETWEEN_THREADS = 0.001 if sys.platform == "win32" else 0.0005
"""Windows counts in whole milliseconds, and with none a waiting thread would spin."""


def tune_for_serving() -> None:
    # Load every view now, and spare the garbage collector from walking them during a request.
    reverse("home")
    gc.freeze()
    # A page makes thousands of objects that it soon frees itself, so there is no hurry to look.
    gc.set_threshold(20_000)
    # A save needs the interpreter back after each query, even from a thread that renders a page.
    sys.setswitchinterval(SECONDS_BETWEEN_THREADS)
    _allow_enough_files()


def _allow_enough_files() -> None:
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = FILES_NEEDED if most == resource.RLIM_INFINITY else min(FILES_NEEDED, most)
        if 0 < allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
