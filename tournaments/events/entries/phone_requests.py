"""Asking the director for a name that is on another phone."""

import secrets

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.keys import digest
from tournaments.clubs.names import player_labels
from tournaments.events.changes import directing, locked, mark_event_changed, record
from tournaments.events.entries import phones
from tournaments.events.entries.callers import Caller
from tournaments.events.models import Event, Phone, PhoneRequest

CODES = range(100, 1000)
MOST_FOR_ONE_NAME = 3


def ask_for_name(
    *, event: Event, room_key: str, phone_key: str, player_id: int, caller: Caller
) -> None:
    """A phone has one request at a time. A name that is free is simply taken."""
    with locked(event.id) as event:
        phones.check_can_join(event, room_key, player_id)
        if player_id not in phones.names_taken(event, caller):
            phones.claim_name(
                event=event,
                room_key=room_key,
                phone_key=phone_key,
                player_id=player_id,
                caller=caller,
            )
            return
        own = {"player_id": player_id, "digest": digest(phone_key)}
        if event.phone_requests.filter(is_refused=False, **own).exists():
            return
        event.phone_requests.filter(digest=digest(phone_key)).delete()
        others = event.phone_requests.filter(player=player_id, is_refused=False)
        codes = list(others.values_list("code", flat=True))
        if len(codes) >= MOST_FOR_ONE_NAME:
            raise Conflict("Other phones are asking for that name. Please go to the director.")
        event.phone_requests.create(
            code=secrets.choice([code for code in CODES if code not in codes]),
            device=caller.device,
            site_address=caller.site_address,
            **own,
        )
        mark_event_changed(event, wide=False)


def answer_request(*, event: Event, actor: Actor, request_id: int, is_allowed: bool) -> None:
    with directing(event, actor) as event:
        asked = next((each for each in _waiting(event) if each.id == request_id), None)
        if asked is None:
            raise Conflict("That phone is no longer asking, so nothing was changed.", code="stale")
        if is_allowed:
            where = {"device": asked.device, "site_address": asked.site_address}
            phones.connect(event, Phone(player_id=asked.player_id, digest=asked.digest, **where))
            event.phone_requests.filter(player=asked.player_id).update(is_refused=True)
        else:
            asked.is_refused = True
            asked.save()
        deed = "Allowed" if is_allowed else "Refused"
        record(event, actor, Note([f"{deed} another phone for ", [asked.player_id]]), wide=False)


def request_from(event: Event, phone_key: str) -> PhoneRequest | None:
    return event.phone_requests.filter(digest=digest(phone_key)).first()


def requests_by_name(event: Event) -> list[tuple[PhoneRequest, str]]:
    waiting = _waiting(event)
    labels = player_labels(event.club_id) if waiting else {}
    return [(each, labels[each.player_id]) for each in waiting]


def _waiting(event: Event) -> list[PhoneRequest]:
    waiting = [] if event.is_finished else list(event.phone_requests.filter(is_refused=False))
    playing = phones.entered_players(event) if waiting else {}
    return [each for each in waiting if each.player_id in playing]
