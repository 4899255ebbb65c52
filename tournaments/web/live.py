"""Pages that keep themselves up to date. ``live.js`` is the other half."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response

from tournaments.events.models import Event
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
        response["ETag"] = etag
        return response

    return unless_unchanged
