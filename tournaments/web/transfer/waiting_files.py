"""Importing an event's file: it is looked over first, as is any version that differs."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club
from tournaments.idempotency import plans_before_storing
from tournaments.transfer import files, laptop_end
from tournaments.transfer.models import WaitingFile
from tournaments.transfer.parcels import MOST_BYTES, Parcel
from tournaments.transfer.receiving import Answers, look_over
from tournaments.web.access import club_page
from tournaments.web.errors import refusal_as_message
from tournaments.web.transfer.one_event import answers_in, as_a_download


@require_POST
@club_page
@plans_before_storing
def upload(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    with refusal_as_message(request):
        if "file" not in request.FILES:
            raise Invalid("Choose a file first.")
        parcel = Parcel.from_bytes(request.FILES["file"].read(MOST_BYTES + 1))  # type: ignore[union-attr]
        look_over(club=club, actor=actor, parcel=parcel, answers={})
        waiting = files.keep_waiting(club, parcel, WaitingFile.Source.UPLOADED)
        return redirect("waiting-file", club.id, waiting.id)
    return redirect("linking", club.id)


@club_page
@plans_before_storing
def waiting_file(request: HttpRequest, club: Club, actor: Actor, file_id: int) -> HttpResponse:
    waiting = club.waiting_files.filter(pk=file_id).first()
    if waiting is None:
        messages.info(request, "That file has been used, discarded or replaced by a later one.")
        return redirect("linking", club.id)
    if "download" in request.GET:
        return as_a_download(bytes(waiting.content), slugify(waiting.name) or "event")
    if "discard" in request.POST:
        files.discard(waiting=waiting, actor=actor)
        return redirect("linking", club.id)
    parcel, answers = Parcel.from_bytes(bytes(waiting.content)), answers_in(request)
    if "seal" in request.POST:
        with refusal_as_message(request):
            return _use(request, waiting, parcel, actor, answers)
    arrival = look_over(club=club, actor=actor, parcel=parcel, answers=answers)
    context = {
        "club": club,
        "waiting": waiting,
        "arrival": arrival,
        "age": arrival.difference.age.name,
        "changes_to_players": list(arrival.meeting.in_words()),
        "must_take_back": arrival.event and files.must_take_back(arrival.event, waiting.source),
    }
    return render(request, "transfer/waiting_file.html", context)


def _use(
    request: HttpRequest, waiting: WaitingFile, parcel: Parcel, actor: Actor, answers: Answers
) -> HttpResponse:
    with transaction.atomic():
        event = files.import_event(
            club=waiting.club,
            actor=actor,
            parcel=parcel,
            answers=answers,
            replaces=True,
            seal=request.POST["seal"],
            source=waiting.source,
        )
        if waiting.source == WaitingFile.Source.SITE:
            laptop_end.keep_here(event)
        waiting.delete()
    messages.success(request, f"{event.name} is now as that version had it.")
    return redirect("event", event.slug)
