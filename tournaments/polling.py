"""Answering polls cheaply, for pages and the API alike."""

import gzip
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import wraps
from threading import Lock
from time import time
from typing import Any, TypeVar, cast

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.cache import get_conditional_response

from tournaments.events.models import Event
from tournaments.events.states import event_states

CROWD = 100
"""In an event with more entries than this, results come faster than the table is worth ranking."""
SECONDS_A_CROWD_MAY_LAG = 0.7
SECONDS_KEPT = 10 * 60

View = TypeVar("View", bound=Callable[..., HttpResponse])
States = Callable[[HttpRequest, str], Collection[str]]
_LOCKS = [Lock() for _ in range(16)]


def answers_polls(states: States) -> Callable[[View], View]:
    """Reply 304 before the view loads anything, if the ETag is one of the event's ``states``."""

    def decorate(view: View) -> View:
        @wraps(view)
        def unless_unchanged(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
            held = request.META.get("HTTP_IF_NONE_MATCH", "").removeprefix("W/")
            if held and request.method == "GET" and held.strip('"') in states(request, slug):
                return HttpResponseNotModified(headers={"ETag": held})
            return view(request, slug=slug, **arguments)

        return cast(View, unless_unchanged)

    return decorate


answers_public_polls = answers_polls(lambda request, slug: event_states(slug))


@dataclass(frozen=True)
class Copy:
    """Something that reads the same for everyone, worked out once and kept compressed."""

    state: str
    begun_at: float
    lag_allowed: float
    compressed: bytes

    @property
    def content(self) -> bytes:
        return gzip.decompress(self.compressed)

    def reply(self, request: HttpRequest, content_type: str) -> HttpResponse:
        etag = f'W/"{self.state}"'
        headers = {"ETag": etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if get_conditional_response(request, etag=etag):
            return HttpResponseNotModified(headers=headers)
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return HttpResponse(self.content, content_type, headers=headers)
        headers["Content-Encoding"] = "gzip"
        return HttpResponse(self.compressed, content_type, headers=headers)


def shared_copy(request: HttpRequest, event: Event, name: str, make: Callable[[], bytes]) -> Copy:
    """Only a poll is ever given one that lags, and only in a crowd."""
    key, asked_at = f"copy-{event.id}-{name}", time()
    is_poll = "If-None-Match" in request.headers

    def kept() -> Copy | None:
        copy: Copy | None = cache.get(key)
        if copy is None or copy.state == event.state:
            return copy
        age = asked_at - copy.begun_at
        return copy if abs(age) < copy.lag_allowed and (is_poll or age < 0) else None

    if copy := kept():
        return copy
    # Those who ask while it is being made wait for it, and do not each make their own.
    with _LOCKS[hash(key) % len(_LOCKS)]:
        return kept() or _make_and_keep(key, event, make)


def is_crowd(event: Event) -> bool:
    return event.entries.count() > CROWD


def _make_and_keep(key: str, event: Event, make: Callable[[], bytes]) -> Copy:
    begun_at = time()
    lag_allowed = SECONDS_A_CROWD_MAY_LAG if is_crowd(event) else 0
    copy = Copy(event.state, begun_at, lag_allowed, gzip.compress(make(), compresslevel=4))
    cache.set(key, copy, SECONDS_KEPT)
    return copy
