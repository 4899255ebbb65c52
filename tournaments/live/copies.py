"""The latest rendering of whatever reads the same for everyone who may see an event."""

import re
import zlib
from collections.abc import Callable

from django.core.cache import caches
from django.http import HttpRequest

from tournaments.events.models import Event

SECONDS_KEPT = 10 * 60
USUAL_CHOICES = re.compile(r"[1-4]?-[0-9]{0,2}")


def rendered_once(
    request: HttpRequest, event: Event, render: Callable[[], str], variant: str = ""
) -> str:
    """For each state of the event. Only the usual choices are kept, or anyone could fill memory."""
    chosen = "-".join(request.GET.get(name, "") for name in ("stage", "round"))
    if not USUAL_CHOICES.fullmatch(chosen):
        return render()
    key = f"copy-{request.path}-{chosen}-{variant}"
    state, compressed = caches["local"].get(key, (None, b""))
    if state == event.state:
        return zlib.decompress(compressed).decode()
    text = render()
    caches["local"].set(key, (event.state, zlib.compress(text.encode(), level=1)), SECONDS_KEPT)
    return text
