"""Where one event is kept, and moving it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST, require_safe

from tournaments.clubs.actors import Actor
from tournaments.events.models import Event
from tournaments.transfer import custody, laptop_end
from tournaments.transfer.files import ENDING
from tournaments.transfer.models import Copy
from tournaments.transfer.naming import main_event_of
from tournaments.transfer.packing import pack
from tournaments.transfer.status import status_of
from tournaments.web.access import desk_page, scoring_page
from tournaments.web.errors import refusal_as_message
from tournaments.web.live import live
from tournaments.web.transfer.publishing import results_and_publishing

ANSWER = "answer:"


@require_safe
@scoring_page
@live(results_and_publishing)
def where_kept(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    copy = Copy.objects.defer("row_names").filter(event=main_event_of(event)).first()
    context = {
        "event": event,
        "directs": actor.directs(event.club_id),
        "copy": copy,
        "is_held_up": copy
        and copy.trouble
        and (copy.is_being_handed_back or not event.kept_elsewhere),
        "link": laptop_end.link_of(event.club_id),
        "publishing": status_of(event),
        "waiting_files": event.club.waiting_files.defer("content").filter(
            identity=copy.identity if copy else ""
        ),
    }
    return render(request, "transfer/where_kept.html", context)


@require_POST
@desk_page
def move(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    action = request.POST.get("action")
    with refusal_as_message(request):
        if action == "hand-back":
            laptop_end.hand_back(event=event, actor=actor)
        elif action == "take-back":
            custody.take_back(event=event, actor=actor)
            messages.success(request, "The event is kept here again.")
        elif action == "answer":
            laptop_end.answer_the_site(event=event, actor=actor, answers=answers_in(request))
    return redirect("where-kept", event.slug)


@require_safe
@desk_page
def download(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    return as_a_download(pack(event=event, actor=actor).to_bytes(), event.slug)


def as_a_download(content: bytes, name: str) -> HttpResponse:
    response = HttpResponse(content, "application/octet-stream")
    response["Content-Disposition"] = str(content_disposition_header(True, f"{name}.{ENDING}"))
    return response


def answers_in(request: HttpRequest) -> dict[str, str]:
    asked = (name for name in request.POST if name.startswith(ANSWER))
    return {name.removeprefix(ANSWER): request.POST[name] for name in asked}
