"""The site's home page, a club's, and the club's calendar."""

from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tournaments.clubs.founding import setup_key
from tournaments.clubs.models import Club
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event
from tournaments.publishing.calendars import calendar_of
from tournaments.seasons.diary import next_meeting
from tournaments.seasons.tables import current_seasons, table_of
from tournaments.web.board.own_friendlies import in_progress
from tournaments.web.public.links import site_links

LEADERS_SHOWN, PLACES_SHOWN, LEAGUES_SHOWN = 10, 3, 6
EVENTS_ON_A_PAGE = 30


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """With one club, this is that club's page."""
    clubs = list(Club.objects.order_by("is_sample", "name"))
    real_clubs = [club for club in clubs if not club.is_sample] or clubs
    context: dict[str, Any] = {
        "needs_setup": setup_key() is not None,
        "friendlies": in_progress(request),
    }
    if len(real_clubs) == 1:
        context |= {"other_clubs": clubs[1:], **_club_context(clubs[0])}
        return render(request, "public/club.html", context)
    return render(request, "public/home.html", context | {"clubs": clubs})


@require_safe
def club_home(request: HttpRequest, club_id: int) -> HttpResponse:
    context = _club_context(get_object_or_404(Club, pk=club_id))
    return render(request, "public/club.html", context | {"friendlies": in_progress(request)})


@require_safe
def past_results(request: HttpRequest, club_id: int) -> HttpResponse:
    club = get_object_or_404(Club, pk=club_id)
    page = Paginator(club.events.public().finished(), EVENTS_ON_A_PAGE)
    context = {"club": club, "page": page.get_page(request.GET.get("page"))}
    return render(request, "public/results.html", context)


@require_safe
def calendar(request: HttpRequest, club_id: int) -> HttpResponse:
    if not settings.SITE_URL:
        raise Http404
    feed = calendar_of(get_object_or_404(Club, pk=club_id))
    return HttpResponse(feed, "text/calendar; charset=utf-8")


def _club_context(club: Club) -> dict[str, Any]:
    seasons, events = current_seasons(club), club.events.public()
    tables, latest = [table_of(season) for season in seasons], events.finished().first()
    meeting = next_meeting(club)
    later = events.coming_up(club.today()).select_related("signup_list")[:EVENTS_ON_A_PAGE]
    return {
        "club": club,
        "under_way": events.under_way(club.today())[:EVENTS_ON_A_PAGE],
        "next": meeting,
        "later": [event for event in later if not meeting or event != meeting.event],
        "latest": latest,
        "leagues": club.leagues.all()[:LEAGUES_SHOWN],
        "podium": _podium(latest) if latest else [],
        "season": seasons[0] if seasons else None,
        "leaders": [
            (table.season, table.rows[:LEADERS_SHOWN], site_links(table.season))
            for table in tables
            if table.rows
        ],
        "site_url": settings.SITE_URL,
    }


def _podium(event: Event) -> list[dict[str, Any]]:
    names = entry_names(event)
    best = event.finishes.filter(place__lte=PLACES_SHOWN).order_by("place")[:LEADERS_SHOWN]
    return [{"name": names[finish.entry_id], "finish": finish} for finish in best]
