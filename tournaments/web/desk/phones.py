"""The page that gets the players' phones connected."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.events.entries import phones
from tournaments.events.entries.phone_requests import answer_request, requests_by_name
from tournaments.events.models import Event
from tournaments.live.topics import Topic
from tournaments.web import networks
from tournaments.web.access import desk_page
from tournaments.web.addresses import caller_of, is_on_this_computer, phone_url, with_the_address
from tournaments.web.errors import refusal_as_message
from tournaments.web.forms import posted_id
from tournaments.web.live import live


def _phones_and_address(request: HttpRequest, event: Event, actor: Actor) -> Topic:
    return with_the_address(request, Topic.of_results(event))


@require_safe
@desk_page
@live(_phones_and_address)
def connect_phones(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    names, caller = phones.name_list(event), caller_of(request)
    cut_off = {each.player_id for each in phones.phones_in(event) if caller.is_cut_off(each)}
    context = {
        "event": event,
        "url": phone_url(request, reverse("room-link", args=[event.room_key])),
        "chooses_address": _chooses_address(request),
        "addresses": caller.site_addresses,
        "phone_requests": requests_by_name(event),
        "connected": [name for name in names if name.taken],
        "cut_off": [name.label for name in names if name.player_id in cut_off],
        "not_connected": [name.label for name in names if not name.taken],
    }
    return render(request, "desk/phones.html", context)


@require_POST
@desk_page
def choose_address(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    if not _chooses_address(request):
        raise Conflict("The address is chosen on the computer that runs the site.")
    with refusal_as_message(request):
        networks.choose_address(request.POST.get("address", ""))
        messages.success(request, "Every code now has that address, on the TV and on paper too.")
    return redirect("phones", event.slug)


@require_POST
@desk_page
def answer_phone(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    request_id, is_allowed = posted_id(request, "request"), request.POST.get("answer") == "allow"
    with refusal_as_message(request):
        answer_request(event=event, actor=actor, request_id=request_id, is_allowed=is_allowed)
    return redirect("desk" if request.POST.get("page") == "desk" else "phones", event.slug)


@require_POST
@desk_page
def release_every_name(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    phones.release_every_name(event=event, actor=actor)
    messages.success(request, "Ask everyone to scan this code and tap their name again.")
    return redirect("phones", event.slug)


@require_POST
@desk_page
def release_name(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    phones.release_name(event=event, actor=actor, player_id=posted_id(request, "player"))
    messages.success(request, "That name can now be tapped on another phone.")
    return redirect("phones", event.slug)


@require_POST
@desk_page
def replace_code(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    phones.replace_room_key(event=event, actor=actor)
    messages.success(request, "The old code no longer works. Phones already connected still do.")
    return redirect("phones", event.slug)


def _chooses_address(request: HttpRequest) -> bool:
    return is_on_this_computer(request) and not settings.SITE_URL
