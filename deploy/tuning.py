"""What a web server's process does once, before its first request."""

import gc
import sys

from django.urls import reverse


def tune_for_serving() -> None:
    # Load every view now, and spare the garbage collector from walking them during a request.
    reverse("home")
    gc.freeze()
    # A page makes thousands of objects that it soon frees itself, so there is no hurry to look.
    gc.set_threshold(20_000)
    # A save needs the interpreter back after each query, even from a thread that is drawing a page.
    sys.setswitchinterval(0.0005)
