"""Answers most polls before sessions, the ORM or a view come into it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.urls import Resolver404, resolve

from tournaments.events.states import event_states
from tournaments.polling.copies import kept_copy

Handler = Callable[[HttpRequest], HttpResponse]
States = Callable[[HttpRequest, str], Sequence[str]]
View = TypeVar("View", bound=Callable[..., HttpResponse])


def answers_polls(states: States) -> Callable[[View], View]:
    """Mark a view as unchanged for as long as the ETag is one of the event's ``states``."""

    def mark(view: View) -> View:
        view.poll_states = states  # type: ignore[attr-defined]
        return view

    return mark


def _public_states(request: HttpRequest, slug: str) -> Sequence[str]:
    return event_states(slug)


answers_public_polls = answers_polls(_public_states)


def quick_polls(get_response: Handler) -> Handler:
    def answer(request: HttpRequest) -> HttpResponse:
        is_conditional = request.method == "GET" and "HTTP_IF_NONE_MATCH" in request.META
        return (_quick_answer(request) if is_conditional else None) or get_response(request)

    return answer


def is_poll(request: HttpRequest) -> bool:
    """It wants only a page's live part. ``live.js`` says so."""
    return "HTTP_X_POLL" in request.META


def _quick_answer(request: HttpRequest) -> HttpResponse | None:
    if (marked := _marked(request.path_info)) is None:
        return None
    find_states, slug = marked
    # Testing the connection first would double a poll's cost, and a poll that fails is sent again.
    connection.health_check_done = True  # type: ignore[attr-defined]
    held, states = request.META["HTTP_IF_NONE_MATCH"], find_states(request, slug)
    if held.removeprefix("W/").strip('"') in states:
        return HttpResponseNotModified(headers={"ETag": held})
    wants_a_copy = is_poll(request) or request.path.startswith("/api/")
    if states and wants_a_copy and find_states is _public_states:
        copy = kept_copy(request, states[0])
        return copy.reply(request) if copy else None
    return None


@lru_cache(maxsize=2_000)
def _marked(path: str) -> tuple[States, str] | None:
    try:
        found = resolve(path)
    except Resolver404:
        return None
    states = getattr(found.func, "poll_states", None)
    return (states, found.kwargs["slug"]) if states else None
