"""Pages that keep themselves up to date. ``live.js`` is the other half."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import get_conditional_response
from django.utils.safestring import mark_safe

from tournaments.events.models import Event
from tournaments.polling.answers import is_poll
from tournaments.polling.copies import shared_copy
from tournaments.web.access import View


def live(view: View) -> View:
    """Answer a poll with 304, without running the view, while the event is unchanged."""

    @wraps(view)
    def unless_unchanged(
        request: HttpRequest, event: Event, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        etag = f'"{event.state}"'
        response = get_conditional_response(request, etag=etag)
        response = response or view(request, event, *args, **kwargs)
        response.headers.setdefault("ETag", etag)
        return response

    return unless_unchanged


def render_shared(
    request: HttpRequest, event: Event, template: str, context: Callable[[], dict[str, Any]]
) -> HttpResponse:
    """For a page whose live part is the same for everyone who chooses one stage and round."""

    def live_part() -> bytes:
        return render_to_string(template, {"event": event, **context()}).encode()

    copy = shared_copy(request, event, "text/html; charset=utf-8", live_part)
    if is_poll(request):
        return copy.reply(request)
    shown = {"event": event, "live_part": mark_safe(copy.content.decode())}
    response = render(request, "public/shared.html", shown)
    response["ETag"] = f'"{copy.state}"'
    return response
