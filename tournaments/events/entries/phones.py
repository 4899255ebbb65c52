"""Phones that join an event by its room code."""

from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from games.models import new_key
from games.refusals import Conflict, Forbidden, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.keys import digest
from tournaments.clubs.models import Player
from tournaments.clubs.names import player_labels, sort_key
from tournaments.events.changes import (
    check_not_finished,
    directing,
    locked,
    mark_entries_changed,
    mark_event_changed,
    record,
)
from tournaments.events.models import EntryPlayer, Event, Phone


class Name(NamedTuple):
    player_id: int
    label: str
    taken: bool


def name_list(event: Event) -> list[Name]:
    """Everyone who is playing, and whether a phone has their name."""
    labels = player_labels(event.club_id)
    taken = set(phones_in(event).values_list("player_id", flat=True))
    names = [Name(player, labels[player], player in taken) for player in entered_players(event)]
    return sorted(names, key=lambda name: sort_key(name.label))


def check_room_key(event: Event, room_key: str) -> None:
    if not constant_time_compare(room_key, event.room_key):
        raise Forbidden(
            "To enter scores, point your phone's camera at the code that the director shows.",
            code="room_code_needed",
        )


def note_first_phone(event: Event) -> None:
    if event.first_phone_at is None:
        with locked(event.id) as event:
            event.first_phone_at = timezone.now()
            event.save(update_fields=["first_phone_at"])
            mark_event_changed(event, wide=False)


def claim_name(*, event: Event, room_key: str, phone_key: str, player_id: int) -> None:
    with locked(event.id) as event:
        check_room_key(event, room_key)
        check_not_finished(event)
        player = entered_players(event).get(player_id)
        if player is None:
            raise Invalid("That name is not in this event. Ask the director to check you in.")
        if phone_holder(event, phone_key) == player.id:
            return
        if phones_in(event).filter(player=player).exists():
            raise Conflict(
                "That name is already on another phone. The director can release it.",
                code="name_taken",
            )
        _mark_own_pages_changed(event, [player.id, phone_holder(event, phone_key) or 0])
        event.phones.filter(digest=digest(phone_key)).delete()
        event.phones.create(player=player, digest=digest(phone_key))
        record(event, Actor(player_id=player.id), Note(["Connected a phone"]), wide=False)


def release_name(*, event: Event, actor: Actor, player_id: int) -> None:
    """A director can release any name, and a player their own."""
    if actor.player_id != player_id:
        actor.must_direct(event.club_id)
    with locked(event.id) as event:
        released, _ = phones_in(event).filter(player_id=player_id).delete()
        if released:
            _mark_own_pages_changed(event, [player_id])
            record(event, actor, Note(["Released the phone of ", [player_id]]), wide=False)


def replace_room_key(*, event: Event, actor: Actor) -> None:
    """The old code lets nobody else in. Phones that already have a name keep it."""
    with directing(event, actor) as event:
        event.room_key = new_key()
        event.save(update_fields=["room_key"])
        record(event, actor, Note(["Replaced the room code"]))


def phones_in(event: Event) -> QuerySet[Phone]:
    return Phone.objects.filter(event__in=event.room_ids)


def phone_holder(event: Event, phone_key: str) -> int | None:
    phones = phones_in(event).filter(digest=digest(phone_key)).order_by("-event_id")
    return phones.values_list("player_id", flat=True).first()


def entered_players(event: Event) -> dict[int, Player]:
    return Player.objects.filter(entries__event=event, entries__withdrawn_at=None).in_bulk()


def _mark_own_pages_changed(event: Event, player_ids: list[int]) -> None:
    """A phone that has lost a name must hear of it, and an opponent's pegboard of a new one."""
    in_the_room = Q(event__in=event.room_ids) | Q(event__consolation_of=event)
    entered = EntryPlayer.objects.filter(in_the_room, player__in=player_ids)
    mark_entries_changed(entered.values("entry"))
