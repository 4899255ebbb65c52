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
from tournaments.events.entries.phone_requests import ask_for_name, request_from
from tournaments.events.models import Event
from tournaments.live.topics import Topic
from tournaments.web.access import event_page, linked_player, player_at, remember
from tournaments.web.addresses import caller_of, is_on_this_computer
from tournaments.web.errors import refusal_as_message
from tournaments.web.forms import posted_id
from tournaments.web.live import live
from tournaments.web.networks import note_that_it_worked


@require_safe
@never_cache
def open_room_link(request: HttpRequest, key: str) -> HttpResponse:
    """The address holds no slug, which keeps its QR code coarse enough to scan from a distance."""
    event = Event.objects.filter(room_key=key).first()
    if event is None:
        raise Forbidden("That code no longer works. Ask the director for the current one.")
    if not is_on_this_computer(request):
        phones.note_first_phone(event)
    if (caller := caller_of(request)).device:
        note_that_it_worked(caller.site_address)
    response = redirect("join", event.slug)
    remember(request, response, settings.ROOM_COOKIE_NAME, key)
    # Given before any name is tapped, so that both halves of a double tap are the same phone.
    phone_key = request.COOKIES.get(settings.PHONE_COOKIE_NAME) or new_key()
    remember(request, response, settings.PHONE_COOKIE_NAME, phone_key)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@event_page
def join(request: HttpRequest, event: Event) -> HttpResponse:
    if event.kept_elsewhere:
        return redirect("event", event.slug)
    if player_at(request, event.slug):
        return redirect("play", event.slug)
    phone_key = request.COOKIES.get(settings.PHONE_COOKIE_NAME, "")
    room_key = request.COOKIES.get(settings.ROOM_COOKIE_NAME, "") if phone_key else ""
    gone = _how_it_lost_its_name(request, event, phone_key)
    if gone and not constant_time_compare(room_key, event.room_key):
        return render(request, "phone/gone.html", {"event": event, "detail": gone}, status=403)
    phones.check_room_key(event, room_key)
    if event.is_finished:
        return redirect("event", event.slug)
    if request.method != "POST":
        return _names_to_tap(request, event, gone)
    with refusal_as_message(request):
        button, take = (
            ("ask", ask_for_name) if "ask" in request.POST else ("player", phones.claim_name)
        )
        keys = {"room_key": room_key, "phone_key": phone_key}
        take(event=event, player_id=posted_id(request, button), caller=caller_of(request), **keys)
    return redirect("play" if phones.phone_holder(event, phone_key) else "join", event.slug)


def _names_taken(request: HttpRequest, event: Event, gone: str) -> Topic:
    """A whole room may be looking at the list while each of them takes a name."""
    return Topic(event.id, every_result=True, seconds_between=3)


@live(_names_taken)
def _names_to_tap(request: HttpRequest, event: Event, gone: str) -> HttpResponse:
    names = phones.name_list(event, caller_of(request))
    asked = request_from(event, request.COOKIES[settings.PHONE_COOKIE_NAME])
    asked_for = [
        name for name in names if asked and name.player_id == asked.player_id and name.taken
    ]
    context = {"event": event, "names": names, "gone": gone, "asked": asked, "asked_for": asked_for}
    return render(request, "phone/join.html", context)


def _how_it_lost_its_name(request: HttpRequest, event: Event, phone_key: str) -> str:
    linked = linked_player(request)
    held = phones.phone_holder(event, phone_key) or (linked.id if linked else None)
    player_id = held or phones.former_holder(event, phone_key)
    if player_id is None or not (name := player_labels(event.club_id).get(player_id)):
        return ""
    if held:
        return f"{name} is not in this event now. If that is wrong, tell the director."
    if phones.phones_in(event).filter(player=player_id).exists():
        return f"{name} is now on another phone or browser. If that is not you, tell the director."
    return f"The director has disconnected this phone from {name}. Please tap your name again."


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
