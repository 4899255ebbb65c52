"""Answers most polls before sessions, the ORM or a view come into it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.urls import Resolver404, resolve

from tournaments.events.entries.who_is_playing import event_states
from tournaments.polling.copies import kept_copy

Handler = Callable[[HttpRequest], HttpResponse]
FindStates = Callable[[Sequence["Poll"]], Sequence[Sequence[str]]]
"""For each poll, the ETags that are up to date."""
View = TypeVar("View", bound=Callable[..., HttpResponse])


@dataclass(eq=False)
class Poll:
    """A request for an event's page, from someone who says which version they hold."""

    request: HttpRequest
    slug: str
    find_states: FindStates


def answers_polls(find_states: FindStates) -> Callable[[View], View]:
    """Mark a view as unchanged for as long as the ETag is one of the states that are found."""

    def mark(view: View) -> View:
        view.find_states = find_states  # type: ignore[attr-defined]
        return view

    return mark


def _public_states(polls: Sequence[Poll]) -> Sequence[Sequence[str]]:
    return event_states([poll.slug for poll in polls])


answers_public_polls = answers_polls(_public_states)


def quick_polls(get_response: Handler) -> Handler:
    """Middleware, for a web server that has not already tried ``quick_answers``."""

    def answer(request: HttpRequest) -> HttpResponse:
        if hasattr(request, "needs_its_view"):
            _trust_the_connection()
            return get_response(request)
        poll = as_poll(request)
        response = quick_answers([poll])[0] if poll else None
        return response or get_response(request)

    return answer


def is_poll(request: HttpRequest) -> bool:
    """It wants only a page's live part. ``live.js`` says so."""
    return "HTTP_X_POLL" in request.META


def as_poll(request: HttpRequest) -> Poll | None:
    is_conditional = request.method == "GET" and "HTTP_IF_NONE_MATCH" in request.META
    marked = _marked(request.path_info) if is_conditional else None
    return Poll(request, *marked) if marked else None


def quick_answers(polls: Sequence[Poll]) -> list[HttpResponse | None]:
    """With one query for each kind of page. None stands for a page that must be drawn."""
    _trust_the_connection()
    states: dict[Poll, Sequence[str]] = {}
    for find_states in {poll.find_states for poll in polls}:
        alike = [poll for poll in polls if poll.find_states is find_states]
        states.update(zip(alike, find_states(alike), strict=True))
    return [_quick_answer(poll, states[poll]) for poll in polls]


def _trust_the_connection() -> None:
    """Testing it first would double a poll's cost, and a poll that fails is sent again."""
    connection.health_check_done = True  # type: ignore[attr-defined]


def _quick_answer(poll: Poll, states: Sequence[str]) -> HttpResponse | None:
    request = poll.request
    held = request.META["HTTP_IF_NONE_MATCH"]
    if held.removeprefix("W/").strip('"') in states:
        return HttpResponseNotModified(headers={"ETag": held})
    wants_a_copy = is_poll(request) or request.path.startswith("/api/")
    is_public = bool(states) and poll.find_states is _public_states
    if wants_a_copy and is_public and (copy := kept_copy(request, states[0])):
        return copy.reply(request)
    request.needs_its_view = True  # type: ignore[attr-defined]
    return None


@lru_cache(maxsize=2_000)
def _marked(path: str) -> tuple[str, FindStates] | None:
    try:
        found = resolve(path)
    except Resolver404:
        return None
    find_states = getattr(found.func, "find_states", None)
    return (found.kwargs["slug"], find_states) if find_states else None
