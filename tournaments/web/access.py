"""Who a page is for. Each decorator turns the address into the thing it names."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache

from games.refusals import Forbidden
from tournaments.clubs.actors import VISITOR, Actor, signed_in
from tournaments.clubs.keys import key_holder
from tournaments.clubs.models import Club, Player
from tournaments.events.entries.who_is_playing import Playing, who_is_playing
from tournaments.events.lookup import find_event
from tournaments.events.models import Event
from tournaments.events.privacy import check_may_see
from tournaments.seasons.models import Season

View = Callable[..., HttpResponse]
A_YEAR = 365 * 24 * 60 * 60
PAGES_THAT_ONLY_READ = (
    *("where-kept", "download-event", "event-history"),
    *("print", "printout", "event-file", "sign-ups-file"),
)
"""Of the staff's. These still open for an event that is kept somewhere else."""


def event_page(view: View) -> View:
    """For anyone, unless the event is private. The view is given the event."""

    @wraps(view)
    def with_event(request: HttpRequest, slug: str, **arguments: Any) -> HttpResponse:
        event = find_event(slug)
        if event.is_private and not _is_in_the_room(request, event):
            check_may_see(event, signed_in_actor(request))
        return view(request, event, **arguments)

    return never_cache(with_event)


def season_page(view: View) -> View:
    """For anyone. The view is given the season."""

    @wraps(view)
    def with_season(request: HttpRequest, season_slug: str, **arguments: Any) -> HttpResponse:
        season = get_object_or_404(Season.objects.select_related("club"), slug=season_slug)
        return view(request, season, **arguments)

    return never_cache(with_season)


def scoring_page(view: View) -> View:
    """For the event's director or scorer. The view is given the event and the actor."""

    @wraps(view)
    def with_actor(request: HttpRequest, event: Event, **arguments: Any) -> HttpResponse:
        actor = signed_in_actor(request)
        actor.must_keep_score(event.club_id)
        if event.kept_elsewhere and request.method != "POST" and not _only_reads(request):
            return redirect("where-kept", event.slug)
        return view(request, event, actor, **arguments)

    return login_required(event_page(with_actor))


def desk_page(view: View) -> View:
    """The same, for the director alone."""

    @wraps(view)
    def for_director(request: HttpRequest, event: Event, actor: Actor, **more: Any) -> HttpResponse:
        actor.must_direct(event.club_id)
        return view(request, event, actor, **more)

    return scoring_page(for_director)


def club_page(view: View) -> View:
    """For the club's director. The view is given the club and the actor."""

    @wraps(view)
    def with_club(request: HttpRequest, club_id: int, **arguments: Any) -> HttpResponse:
        actor = signed_in_actor(request)
        actor.must_direct(club_id)
        return view(request, get_object_or_404(Club, pk=club_id), actor, **arguments)

    return login_required(never_cache(with_club))


def owner_page(view: View) -> View:
    @wraps(view)
    def for_owner(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not request.user.is_superuser:
            raise Forbidden("Only the site's owner can do that.")
        return view(request, **arguments)

    return login_required(never_cache(for_owner))


def signed_in_actor(request: HttpRequest) -> Actor:
    return signed_in(request.user.pk) if request.user.pk else VISITOR


def signed_in_user(request: HttpRequest) -> User:
    """For a page that nobody else can reach."""
    return cast(User, request.user)


def linked_player(request: HttpRequest) -> Player | None:
    """Whose personal link this browser has opened."""
    return key_holder(request.COOKIES.get(settings.PLAYER_COOKIE_NAME, ""))


def player_at(request: HttpRequest, slug: str) -> Playing | None:
    """Whom this phone speaks for in the event. A director who plays is only a player here.

    It is looked up once for each request.
    """
    known: dict[str, Playing | None] = vars(request).setdefault("players_at", {})
    if slug not in known:
        known[slug] = who_is_playing(
            slug,
            phone_key=request.COOKIES.get(settings.PHONE_COOKIE_NAME, ""),
            personal_key=request.COOKIES.get(settings.PLAYER_COOKIE_NAME, ""),
        )
    return known[slug]


def remember(
    request: HttpRequest, response: HttpResponse, name: str, key: str, path: str = "/"
) -> None:
    # A hall is served over plain HTTP, where a Secure cookie would never come back.
    response.set_cookie(
        name,
        key,
        max_age=A_YEAR,
        path=path,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )


def _only_reads(request: HttpRequest) -> bool:
    return bool(request.resolver_match and request.resolver_match.url_name in PAGES_THAT_ONLY_READ)


def _is_in_the_room(request: HttpRequest, event: Event) -> bool:
    room_key = request.COOKIES.get(settings.ROOM_COOKIE_NAME, "")
    return constant_time_compare(room_key, event.room_key) or bool(player_at(request, event.slug))
