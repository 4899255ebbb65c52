"""Getting a phone in: by the room's code, or by a personal link."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.models import new_key
from games.refusals import Forbidden
from tournaments.clubs.keys import key_holder
from tournaments.clubs.names import player_labels
from tournaments.events.entries import phones
from tournaments.events.models import Event
from tournaments.live.topics import Topic
from tournaments.web.access import event_page, linked_player, player_at, remember
from tournaments.web.addresses import is_on_this_computer
from tournaments.web.errors import refusal_as_message
from tournaments.web.forms import posted_id
from tournaments.web.live import live


@require_safe
@never_cache
def open_room_link(request: HttpRequest, key: str) -> HttpResponse:
    """The address holds no slug, which keeps its QR code coarse enough to scan from a distance."""
    event = Event.objects.filter(room_key=key).first()
    if event is None:
        raise Forbidden("That code no longer works. Ask the director for the current one.")
    if not is_on_this_computer(request):
        phones.note_first_phone(event)
    response = redirect("join", event.slug)
    remember(request, response, settings.ROOM_COOKIE_NAME, key)
    # Given before any name is tapped, so that both halves of a double tap are the same phone.
    phone_key = request.COOKIES.get(settings.PHONE_COOKIE_NAME) or new_key()
    remember(request, response, settings.PHONE_COOKIE_NAME, phone_key)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@event_page
def join(request: HttpRequest, event: Event) -> HttpResponse:
    if player_at(request, event.slug):
        return redirect("play", event.slug)
    phone_key = request.COOKIES.get(settings.PHONE_COOKIE_NAME, "")
    room_key = request.COOKIES.get(settings.ROOM_COOKIE_NAME, "") if phone_key else ""
    gone = _taken_out(request, event, phone_key)
    if gone and not constant_time_compare(room_key, event.room_key):
        return render(request, "phone/gone.html", {"event": event, "detail": gone}, status=403)
    phones.check_room_key(event, room_key)
    if event.is_finished:
        return redirect("event", event.slug)
    if request.method != "POST":
        return _names_to_tap(request, event, gone)
    with refusal_as_message(request):
        player_id = posted_id(request, "player")
        phones.claim_name(event=event, room_key=room_key, phone_key=phone_key, player_id=player_id)
        return redirect("play", event.slug)
    return redirect("join", event.slug)


def _names_taken(request: HttpRequest, event: Event, gone: str) -> Topic:
    """A whole room may be looking at the list while each of them takes a name."""
    return Topic(event.id, every_result=True, seconds_between=3)


@live(_names_taken)
def _names_to_tap(request: HttpRequest, event: Event, gone: str) -> HttpResponse:
    context = {"event": event, "names": phones.name_list(event), "gone": gone}
    return render(request, "phone/join.html", context)


def _taken_out(request: HttpRequest, event: Event, phone_key: str) -> str:
    """What to tell someone whose phone has a name that is not in the event."""
    linked = linked_player(request)
    player_id = phones.phone_holder(event, phone_key) or (linked.id if linked else 0)
    name = player_labels(event.club_id).get(player_id)
    return f"{name} is not in this event now. If that is wrong, tell the director." if name else ""


@require_POST
@event_page
def leave(request: HttpRequest, event: Event) -> HttpResponse:
    response = redirect("join", event.slug)
    if playing := player_at(request, event.slug):
        phones.release_name(event=event, actor=playing.actor, player_id=playing.player_id)
        response.delete_cookie(settings.PLAYER_COOKIE_NAME)
    return response


@require_safe
@never_cache
def open_personal_link(request: HttpRequest, key: str) -> HttpResponse:
    if key_holder(key) is None:
        raise Forbidden("That link no longer works. Ask your club's director for a new one.")
    response = redirect("my-events")
    remember(request, response, settings.PLAYER_COOKIE_NAME, key)
    return response


@require_safe
@never_cache
def my_events(request: HttpRequest) -> HttpResponse:
    player = linked_player(request)
    if player is None:
        raise Forbidden("Open your personal link first. Your club's director can give it to you.")
    events = player.club.events.filter(entries__players=player, entries__entrants__stage__number=1)
    under_way = events.filter(finished_at=None)
    if len(under_way) == 1:
        return redirect("play", under_way[0].slug)
    return render(request, "phone/my_events.html", {"player": player, "events": events})
