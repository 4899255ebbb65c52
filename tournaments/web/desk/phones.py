"""The page that gets the players' phones connected."""

from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from tournaments.clubs.actors import Actor
from tournaments.events.entries import phones
from tournaments.events.models import Event
from tournaments.live.topics import Topic
from tournaments.web.access import desk_page
from tournaments.web.addresses import phone_urls
from tournaments.web.forms import posted_id
from tournaments.web.live import live


def _phones_and_address(request: HttpRequest, event: Event, actor: Actor) -> Topic:
    """Nothing announces that the laptop has joined another network, so the page polls as well."""
    return replace(Topic.of_results(event), detail="+" + "+".join(phone_urls(request, "")))


@require_safe
@desk_page
@live(_phones_and_address)
def connect_phones(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    names = phones.name_list(event)
    context = {
        "event": event,
        "urls": phone_urls(request, reverse("room-link", args=[event.room_key])),
        "connected": [name for name in names if name.taken],
        "not_connected": [name.label for name in names if not name.taken],
    }
    return render(request, "desk/phones.html", context)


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
