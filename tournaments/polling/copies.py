"""Replies that read the same for everyone, worked out once and kept compressed."""

import gzip
import re
from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock
from time import time

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified

from tournaments.events.entries.names import names_to_show
from tournaments.events.models import Event
from tournaments.moments import read_as_of

CROWD = 100
"""With more entries than this, results come faster than the field is worth ranking again."""
SECONDS_A_CROWD_MAY_LAG = 0.6
SECONDS_TO_MAKE_ANOTHER = 3
SECONDS_KEPT = 10 * 60
USUAL_CHOICES = re.compile(r"[1-4]?-[0-9]{0,2}")
_LOCKS = [Lock() for _ in range(64)]


@dataclass(frozen=True)
class Copy:
    state: str
    content_type: str
    compressed: bytes
    begun_at: float
    is_of_a_crowd: bool

    @property
    def content(self) -> bytes:
        return gzip.decompress(self.compressed)

    def reply(self, request: HttpRequest) -> HttpResponse:
        headers = {"ETag": f'W/"{self.state}"', "Cache-Control": "no-cache"}
        headers["Vary"] = "Accept-Encoding, X-Poll"
        if f'"{self.state}"' in request.META.get("HTTP_IF_NONE_MATCH", ""):
            return HttpResponseNotModified(headers=headers)
        is_compressed = "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", "")
        body = self.compressed if is_compressed else self.content
        headers["Content-Length"] = str(len(body))
        if is_compressed:
            headers["Content-Encoding"] = "gzip"
        return HttpResponse(body, self.content_type, headers=headers)


def kept_copy(request: HttpRequest, state: str) -> Copy | None:
    """One that is up to date. A poll of a crowd can also have one that is a moment behind."""
    key = _key(request)
    if key is None:
        return None
    copy: Copy | None = cache.get(key)
    seconds = SECONDS_TO_MAKE_ANOTHER if _lock(key).locked() else SECONDS_A_CROWD_MAY_LAG
    return copy if copy and _will_do(copy, request, state, seconds) else None


def shared_copy(
    request: HttpRequest, event: Event, content_type: str, make: Callable[[], bytes]
) -> Copy:
    """Those who ask while one is being made wait for it, and do not each make their own."""
    key, asked_at = _key(request), read_as_of(request)
    if key is None:
        return _made(request, event, content_type, make)
    if _lock(key).locked() and (copy := kept_copy(request, event.state)):
        return copy
    with _lock(key):
        made: Copy | None = cache.get(key)
        if made and (_will_do(made, request, event.state) or asked_at < made.begun_at < time()):
            return made
        copy = _made(request, event, content_type, make)
        cache.set(key, copy, SECONDS_KEPT)
    return copy


def is_crowd(event: Event) -> bool:
    return len(names_to_show(event)) > CROWD


def _will_do(
    copy: Copy, request: HttpRequest, state: str, seconds: float = SECONDS_A_CROWD_MAY_LAG
) -> bool:
    may_lag = copy.is_of_a_crowd and "HTTP_IF_NONE_MATCH" in request.META
    return copy.state == state or (may_lag and 0 <= time() - copy.begun_at < seconds)


def _made(request: HttpRequest, event: Event, content_type: str, make: Callable[[], bytes]) -> Copy:
    begun_at = read_as_of(request)
    compressed = gzip.compress(make(), compresslevel=3)
    return Copy(event.state, content_type, compressed, begun_at, is_crowd(event))


def _key(request: HttpRequest) -> str | None:
    """Only the usual choices are shared, or any visitor could fill the cache."""
    chosen = "-".join(request.GET.get(name, "") for name in ("stage", "round"))
    return f"copy-{request.path}-{chosen}" if USUAL_CHOICES.fullmatch(chosen) else None


def _lock(key: str) -> Lock:
    return _LOCKS[hash(key) % len(_LOCKS)]
