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
from tournaments.live.copies import rendered_once
from tournaments.live.topics import Topic, asks_for_a_stream, stream_of
from tournaments.live.versions import version_of
from tournaments.web.access import View


def live(topic_of: Callable[..., Topic | None]) -> Callable[[View], View]:
    """Declare what a page follows. It goes under whatever decides who may see the page.

    ``topic_of`` takes the view's own arguments. The page's address then also gives its stream,
    and is answered with 304, without running the view, while the topic is unchanged.
    """

    def declare(view: View) -> View:
        @wraps(view)
        def live_view(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            topic = None if request.method == "POST" else topic_of(request, *args, **kwargs)
            if topic is None:
                return view(request, *args, **kwargs)
            if asks_for_a_stream(request):
                return stream_of(topic)
            etag = f'"{version_of(topic)}{topic.detail}"'
            vars(request).update(topic=topic, live_etag=etag)
            response = get_conditional_response(request, etag=etag)
            response = response or view(request, *args, **kwargs)
            response["ETag"] = etag
            return response

        return live_view

    return declare


def public_results(request: HttpRequest, event: Event) -> Topic:
    return Topic.of_results(event, is_public=True)


def results_for_staff(request: HttpRequest, event: Event, actor: object) -> Topic:
    return Topic.of_results(event)


def is_refresh(request: HttpRequest) -> bool:
    """It wants only the page's live part. ``live.js`` says so."""
    return "X-Poll" in request.headers


def render_shared(
    request: HttpRequest, event: Event, template: str, context: Callable[[], dict[str, Any]]
) -> HttpResponse:
    """For a page whose live part is the same for everyone who chooses one stage and round."""
    part = rendered_once(
        request, event, lambda: render_to_string(template, {"event": event, **context()})
    )
    if is_refresh(request):
        return HttpResponse(part)
    return render(request, "public/shared.html", {"event": event, "live_part": mark_safe(part)})
