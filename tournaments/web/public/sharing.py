"""Passing standings on. Each view serves an event, a season and a league alike."""

from functools import partial, wraps

from django.conf import settings
from django.core.cache import cache
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.cache import get_conditional_response
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_http_methods, require_safe

from games.refusals import Conflict
from tournaments.events.models import Event
from tournaments.leagues.models import Division, League
from tournaments.live.topics import Topic
from tournaments.publishing import downloads
from tournaments.publishing.bulletins import bulletin_of
from tournaments.publishing.pictures import LINES_IN_A_PREVIEW, MOST_LINES, picture_of
from tournaments.publishing.subjects import (
    Subject,
    check_may_publish,
    kind_of,
    state_of,
)
from tournaments.rate_limits import PICTURES, client_address
from tournaments.web.access import View, event_page, season_page, signed_in_actor
from tournaments.web.choosing import chosen_division
from tournaments.web.guards import POLICY_WHEN_EMBEDDED
from tournaments.web.leagues.access import league_page
from tournaments.web.live import live, public_results

SECONDS_A_PICTURE_IS_KEPT = 60 * 60


def sharing_pages(kind: str) -> list[URLPattern]:
    page = {"event": event_page, "season": season_page, "league": league_page}[kind]
    views: dict[str, tuple[str, View]] = {
        "share": ("share/", share),
        "picture": ("standings.png", partial(picture, most_lines=MOST_LINES)),
        "preview": ("preview.png", partial(picture, most_lines=LINES_IN_A_PREVIEW)),
        "to-print": ("print/", to_print),
        "embed": ("embed/", embed),
        "site": ("site.zip", download_site),
    }
    return [
        path(route, page(_if_public(view)), name=f"{kind}-{name}")
        for name, (route, view) in views.items()
    ]


@require_http_methods(["GET", "HEAD", "POST"])
def share(request: HttpRequest, subject: Subject) -> HttpResponse:
    actor = signed_in_actor(request)
    if request.method == "POST":
        downloads.ask_for_download(subject=subject, actor=actor)
        return redirect(request.path + "#static-site")
    context = _context(request, subject) | {"site_url": settings.SITE_URL}
    if actor.directs(subject.club_id):
        job, is_ready = downloads.latest_job(subject), downloads.ready_download(subject)
        context |= {"directs": True, "job": job, "is_ready": bool(is_ready)}
    return render(request, "public/share.html", context)


@require_safe
def picture(request: HttpRequest, subject: Subject, most_lines: int) -> HttpResponse:
    def paint() -> bytes:
        PICTURES.count(client_address(request))
        return picture_of(bulletin_of(subject, _division(request, subject)), most_lines)

    key = f"picture-{request.path}{_query(request, subject)}-{state_of(subject)}"
    return HttpResponse(cache.get_or_set(key, paint, SECONDS_A_PICTURE_IS_KEPT), "image/png")


@require_safe
def to_print(request: HttpRequest, subject: Subject) -> HttpResponse:
    return render(request, "paper/bulletin.html", _context(request, subject))


def _embedded_results(request: HttpRequest, subject: Subject) -> Topic | None:
    """A season's table changes about once a week, so its page only polls."""
    if isinstance(subject, League):
        return Topic(league=subject.id, is_public=True)
    return public_results(request, subject) if isinstance(subject, Event) else None


@require_safe
@xframe_options_exempt
@live(_embedded_results)
def embed(request: HttpRequest, subject: Subject) -> HttpResponse:
    """It has no forms and knows nobody, so any site may frame it."""
    if not settings.SITE_URL:
        raise Http404

    def page() -> str:
        shown = _context(request, subject) | {"live_etag": vars(request).get("live_etag")}
        return render_to_string("public/embed.html", shown)

    state = state_of(subject)
    response = get_conditional_response(request, etag=f'"{state}"')
    key = f"embed-{request.path}{_query(request, subject)}-{state}"
    response = response or HttpResponse(cache.get_or_set(key, page))
    response["ETag"], response["Content-Security-Policy"] = f'"{state}"', POLICY_WHEN_EMBEDDED
    return response


@require_safe
def download_site(request: HttpRequest, subject: Subject) -> HttpResponse:
    signed_in_actor(request).must_direct(subject.club_id)
    file = downloads.ready_download(subject)
    if file is None:
        raise Conflict("The results have changed since that was made. Go back and make it again.")
    return FileResponse(file.open("rb"), as_attachment=True, filename=f"{subject.slug}.zip")  # type: ignore[return-value]


def _if_public(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, subject: Subject) -> HttpResponse:
        check_may_publish(subject)
        return view(request, subject)

    return checked


def _division(request: HttpRequest, subject: Subject) -> Division | None:
    return (
        chosen_division(request, subject.divisions.all()) if isinstance(subject, League) else None
    )


def _query(request: HttpRequest, subject: Subject) -> str:
    """What keeps a link to the same division."""
    division = _division(request, subject)
    return f"?division={division.id}" if division else ""


def _context(request: HttpRequest, subject: Subject) -> dict[str, object]:
    return {
        kind_of(subject): subject,
        "club": subject.club,
        "slug": subject.slug,
        "bulletin": bulletin_of(subject, _division(request, subject)),
        "division": _division(request, subject),
        "query": _query(request, subject),
        "address": reverse(kind_of(subject), args=[subject.slug]),
    }
