"""An event as a file: importing one, and those that wait for the director to decide."""

from dataclasses import replace

from django.db import transaction

from games.refusals import Conflict
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.events.models import Event
from tournaments.transfer.ages import Age, holds_all_of
from tournaments.transfer.models import Copy, WaitingFile
from tournaments.transfer.packing import pack
from tournaments.transfer.parcels import Parcel
from tournaments.transfer.receiving import Answers, look_over, receiving, store_arrival

ENDING = "skunkline"
MOST_UPLOADS_KEPT = 10
SOURCES: dict[str, str] = {
    WaitingFile.Source.LAPTOP: "what a laptop had sent",
    WaitingFile.Source.SITE: "the club's site",
}


def import_event(
    *,
    club: Club,
    actor: Actor,
    parcel: Parcel,
    answers: Answers,
    replaces: bool = False,
    seal: str | None = None,
    source: str = WaitingFile.Source.UPLOADED,
) -> Event:
    """With a ``seal``, only as that preview showed. A version that it ``replaces`` is kept."""
    with receiving(club, actor, parcel.identity) as club:
        arrival = look_over(club=club, actor=actor, parcel=parcel, answers=answers)
        if seal is not None and seal != arrival.seal:
            raise Conflict(
                "Things have changed since you looked, so nothing was imported. Look again.",
                code="plan_changed",
            )
        arrival.check(replaces=replaces)
        if arrival.event and must_take_back(arrival.event, source):
            where = arrival.event.kept_elsewhere
            raise Conflict(
                f"{arrival.name} is kept {where}. Take it back first.", code="kept_elsewhere"
            )
        if arrival.event and arrival.difference.age is Age.DIVERGED:
            keep_waiting(club, pack(event=arrival.event, actor=actor), WaitingFile.Source.REPLACED)
        copy = store_arrival(arrival, actor, SOURCES.get(source, "a file"))
        Copy.objects.filter(pk=copy.pk).update(revision="")
    return _the_one_asked_for(copy, parcel)


def keep_waiting(club: Club, parcel: Parcel, source: str) -> WaitingFile:
    """It replaces an earlier one from the same place, unless that would lose a laptop's work."""
    if source == WaitingFile.Source.LAPTOP:
        drop_those_held_in(club, parcel)
    elif source != WaitingFile.Source.REPLACED:
        club.waiting_files.filter(identity=parcel.identity, source=source).delete()
    uploads = club.waiting_files.filter(source=WaitingFile.Source.UPLOADED)
    uploads.filter(pk__in=list(uploads.values_list("pk", flat=True)[MOST_UPLOADS_KEPT:])).delete()
    return club.waiting_files.create(
        identity=parcel.identity,
        name=str(parcel.main_event["name"])[:NAME_LENGTH],
        source=source,
        content=replace(parcel, note={}).to_bytes(),
    )


def drop_those_held_in(club: Club, parcel: Parcel) -> None:
    """Of the files that laptops have sent."""
    waiting = club.waiting_files.filter(source=WaitingFile.Source.LAPTOP, identity=parcel.identity)
    for each in waiting:
        if holds_all_of(parcel, Parcel.from_bytes(bytes(each.content))):
            each.delete()


def discard(*, waiting: WaitingFile, actor: Actor) -> None:
    actor.must_direct(waiting.club_id)
    with transaction.atomic():
        discarded, _ = WaitingFile.objects.filter(pk=waiting.pk).delete()
        if discarded and waiting.source != WaitingFile.Source.UPLOADED:
            note = Note([f"Discarded another version of {waiting.name}"])
            history.write(note, actor=actor, club_id=waiting.club_id)


def must_take_back(event: Event, source: str) -> bool:
    """A copy that is only read takes only what the link brings, and the laptop still stands by."""
    if not event.kept_elsewhere:
        return False
    if source == WaitingFile.Source.LAPTOP:
        return Copy.objects.filter(event=event).exclude(revision="").exists()
    return source not in SOURCES


def _the_one_asked_for(copy: Copy, parcel: Parcel) -> Event:
    """The main event, unless it was its consolation that was exported."""
    is_the_main_one = parcel.main_event["slug"] == parcel.slug
    events = Event.objects.filter(consolation_of=copy.event_id).exclude(consolation_of=None)
    consolation = None if is_the_main_one else events.first()
    return consolation or Event.objects.get(pk=copy.event_id or 0)
