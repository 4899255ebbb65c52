"""Who a request to the API is from."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from games.friendlies import side_with_key
from games.models import Match
from games.prepared import prepared
from games.refusals import Forbidden
from tournaments.clubs.actors import VISITOR, Actor
from tournaments.clubs.keys import key_holder, token_holder
from tournaments.clubs.models import Club
from tournaments.events.models import Event
from tournaments.events.privacy import check_may_see
from tournaments.leagues.captains import captain_of, teams_with_key
from tournaments.rate_limits import OPEN_REQUESTS, client_address
from tournaments.signups.models import SignUp

WAYS_TO_AN_EVENT = {"entry_id": "entries", "match_id": "stages__fixtures"}
KEY_NEEDED = "Send the header “Authorization: Token <token>”, or “Player <key>” for a player."


class KeyAuthentication(BaseAuthentication):
    """Leaves the actor in ``request.auth``. Cookies are ignored, so CSRF does not arise."""

    def authenticate(self, request: Request) -> tuple[Any, Actor] | None:
        kind, _, key = request.headers.get("Authorization", "").strip().partition(" ")
        if not kind:
            return None
        if actor := _holder(kind.lower(), key.strip()):
            return AnonymousUser(), actor
        raise AuthenticationFailed("That token or key is not known here. It may have been revoked.")

    def authenticate_header(self, request: Request) -> str:
        return "Token"


class ReadOrHoldKey(BasePermission):
    """Turns away a visitor's write. What a key allows is for the services to say."""

    def has_permission(self, request: Request, view: object) -> bool:
        if request.method not in SAFE_METHODS:
            key_holder_of(request)
        return True


class MaySeeTheEvent(BasePermission):
    """Keeps a private event from outsiders, whichever route leads to it."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if request.method in SAFE_METHODS:
            for event in _private_events_named(view.kwargs):
                check_may_see(event, actor_of(request))
        return True


class LimitVisitors(BaseThrottle):
    """Whoever holds a key is known, and it can be revoked. But anyone can get a sign-up's."""

    def allow_request(self, request: Request, view: object) -> bool:
        if actor_of(request) is VISITOR or actor_of(request).signup_id:
            OPEN_REQUESTS.count(client_address(request))
        return True


def actor_of(request: Request) -> Actor:
    return request.auth if isinstance(request.auth, Actor) else VISITOR


def key_holder_of(request: Request) -> Actor:
    if actor_of(request) is VISITOR:
        raise NotAuthenticated(KEY_NEEDED)
    return actor_of(request)


def director_of(request: Request, club_id: int) -> Actor:
    """Asked before the body is read, so that an outsider learns nothing from its faults."""
    actor = key_holder_of(request)
    actor.must_direct(club_id)
    return actor


def scorer_of(request: Request, club_id: int) -> Actor:
    """A scorer, or a director."""
    actor = key_holder_of(request)
    actor.must_keep_score(club_id)
    return actor


def club_of(request: Request) -> Club:
    """The club that the request's token belongs to."""
    club = Club.objects.filter(pk__in=key_holder_of(request).clubs_directed).first()
    if club is None:
        raise Forbidden("Only a club's director can do that.")
    return club


def find_match(request: Request, match_id: int) -> Match:
    """Any match in an event, but a friendly only for those who hold one of its keys."""
    side = actor_of(request).friendly_side
    is_own = side is not None and side.match_id == match_id
    return get_object_or_404(Match, pk=match_id, friendly__isnull=not is_own)


def _private_events_named(address: Mapping[str, Any]) -> Iterable[Event]:
    if "slug" in address:
        return _private_events_called(address["slug"])
    named = {way: address[name] for name, way in WAYS_TO_AN_EVENT.items() if name in address}
    return Event.objects.filter(is_private=True, **named) if named else []


@prepared
def _private_events_called(slug: str) -> QuerySet[Event]:
    return Event.objects.filter(is_private=True, slug=slug).order_by()


def _holder(kind: str, key: str) -> Actor | None:
    if kind == "signup":
        signup = SignUp.objects.filter(key=key).first() if key.isalnum() else None
        return Actor(signup_id=signup.id) if signup else None
    if kind == "captain":
        return captain_of(teams) if (teams := teams_with_key(key)) else None
    if kind != "player":
        return token_holder(key) if kind == "token" else None
    if player := key_holder(key):
        return Actor(player_id=player.id)
    side = side_with_key(key)
    return Actor(friendly_side=side) if side else None
