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
from tournaments.events.entries.callers import UNKNOWN_CALLER, Caller
from tournaments.events.entries.stranded_scores import tell_of_scores_to_enter_again
from tournaments.events.models import EntryPlayer, Event, FormerPhone, Phone


class Name(NamedTuple):
    player_id: int
    label: str
    taken: bool


def name_list(event: Event, caller: Caller = UNKNOWN_CALLER) -> list[Name]:
    """Everyone who is playing, and whether another phone than the caller's has their name."""
    labels, taken = player_labels(event.club_id), names_taken(event, caller)
    names = [Name(player, labels[player], player in taken) for player in entered_players(event)]
    return sorted(names, key=lambda name: sort_key(name.label))


def names_taken(event: Event, caller: Caller) -> set[int]:
    phones = list(phones_in(event))
    return {phone.player_id for phone in set(phones) - set(caller.may_replace(phones))}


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


def claim_name(
    *, event: Event, room_key: str, phone_key: str, player_id: int, caller: Caller = UNKNOWN_CALLER
) -> None:
    with locked(event.id) as event:
        check_can_join(event, room_key, player_id)
        if phone_holder(event, phone_key) == player_id:
            return
        if player_id in names_taken(event, caller):
            raise Conflict(
                "That name is already on another phone. Tap it again to ask the director.",
                code="name_taken",
            )
        phone = Phone(
            player_id=player_id,
            digest=digest(phone_key),
            device=caller.device,
            site_address=caller.site_address,
        )
        deed = "Moved to another phone" if connect(event, phone) else "Connected a phone"
        record(event, Actor(player_id=player_id), Note([deed]), wide=False)


def check_can_join(event: Event, room_key: str, player_id: int) -> None:
    check_room_key(event, room_key)
    check_not_finished(event)
    if not event.entries.filter(players=player_id, withdrawn_at=None).exists():
        raise Invalid("That name is not in this event. Ask the director to check you in.")


def connect(event: Event, phone: Phone) -> bool:
    """For services that hold the event's lock. Says whether another phone had the name."""
    earlier = phones_in(event).filter(player=phone.player_id).order_by("event_id")
    # A name that was tapped in the main event holds in both, on the new phone too.
    phone.event_id = earlier.values_list("event", flat=True).first() or event.id
    replaced = _disconnect(event, earlier)
    same_phone = Phone.objects.filter(event__in={event.id, phone.event_id}, digest=phone.digest)
    _mark_own_pages_changed(event, [phone.player_id, *same_phone.values_list("player", flat=True)])
    same_phone.delete()
    phone.save()
    event.phone_requests.filter(digest=phone.digest).delete()
    former = FormerPhone.objects.filter(event__in=event.room_ids)
    former.filter(digest=phone.digest).delete()
    if former.filter(player=phone.player_id).exists():
        tell_of_scores_to_enter_again(event, phone.player_id)
    return bool(replaced)


def release_name(*, event: Event, actor: Actor, player_id: int) -> None:
    """A director can release any name, and a player their own."""
    is_own = actor.player_id == player_id
    if not is_own:
        actor.must_direct(event.club_id)
    with locked(event.id) as event:
        if _disconnect(event, phones_in(event).filter(player_id=player_id)):
            record(event, actor, Note(["Released the phone of ", [player_id]]), wide=False)
        if is_own:
            FormerPhone.objects.filter(event__in=event.room_ids, player=player_id).delete()


def release_every_name(*, event: Event, actor: Actor) -> None:
    with directing(event, actor) as event:
        event.phone_requests.all().delete()
        if _disconnect(event, phones_in(event)):
            record(event, actor, Note(["Let everyone tap their name again"]))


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


def former_holder(event: Event, phone_key: str) -> int | None:
    former = FormerPhone.objects.filter(event__in=event.room_ids, digest=digest(phone_key))
    return former.values_list("player_id", flat=True).last()


def entered_players(event: Event) -> dict[int, Player]:
    return Player.objects.filter(entries__event=event, entries__withdrawn_at=None).in_bulk()


def _disconnect(event: Event, phones: QuerySet[Phone]) -> list[FormerPhone]:
    former = FormerPhone.objects.bulk_create(
        FormerPhone(event_id=phone.event_id, player_id=phone.player_id, digest=phone.digest)
        for phone in phones
    )
    phones.delete()
    _mark_own_pages_changed(event, [each.player_id for each in former])
    return former


def _mark_own_pages_changed(event: Event, player_ids: list[int]) -> None:
    """A phone that has lost a name must hear of it, and an opponent's pegboard of a new one."""
    in_the_room = Q(event__in=event.room_ids) | Q(event__consolation_of=event)
    entered = EntryPlayer.objects.filter(in_the_room, player__in=player_ids)
    mark_entries_changed(entered.values("entry"))
