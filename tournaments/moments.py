"""Each page and reply reads the database as it was at one moment, whatever is being saved."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse

View = TypeVar("View")
BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}
"""Django's ``atomic`` will not do: on SQLite it takes the write lock."""


class OneMomentMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        moment = vars(request)["moment"] = _Moment()
        try:
            with connection.execute_wrapper(moment.begin_with_first_query):
                return self.get_response(request)
        finally:
            moment.end()

    def process_view(self, request: HttpRequest, view: Any, *arguments: Any) -> None:
        view = getattr(view, "view_class", view)
        only_reads = request.method in ("GET", "HEAD") and not hasattr(view, "writes_when_read")
        vars(request)["moment"].is_wanted = only_reads and not connection.in_atomic_block


@contextmanager
def one_moment() -> Iterator[None]:
    """The same outside a page. It holds up no writer."""
    moment = _Moment()
    moment.is_wanted = not connection.in_atomic_block
    try:
        with connection.execute_wrapper(moment.begin_with_first_query):
            yield
    finally:
        moment.end()


def writes_when_read(view: View) -> View:
    """Mark a view whose GET stores something, and so cannot be held to one moment."""
    view.writes_when_read = True  # type: ignore[attr-defined]
    return view


def after_reading(request: HttpRequest, write: Callable[[], object]) -> None:
    """For a write that the page does not need, and that must not make it fail."""
    vars(request)["moment"].writes.append(write)


class _Moment:
    """It begins with the first query, so a page that needs no database works without one."""

    def __init__(self) -> None:
        self.is_wanted = False
        self.has_begun = False
        self.writes: list[Callable[[], object]] = []

    def begin_with_first_query(self, execute: Callable[..., Any], *query: Any) -> Any:
        if self.is_wanted and not self.has_begun:
            self.has_begun = True
            _run(BEGIN[connection.vendor])
        return execute(*query)

    def end(self) -> None:
        if self.has_begun:
            with suppress(Error):
                _run("COMMIT")
        for write in self.writes:
            with suppress(Error):
                write()


def _run(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
