"""A player calls the director to their table."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone

from games.prepared import prepared
from games.refusals import Forbidden
from tournaments.clubs.actors import Actor
from tournaments.events.changes import (
    check_not_finished,
    locked,
    mark_entries_changed,
    mark_event_changed,
)
from tournaments.events.entries.names import names_to_show
from tournaments.events.models import Entry, Event, Fixture
from tournaments.hall.models import Call


@dataclass(frozen=True)
class Waiting:
    call: Call
    name: str
    game_to_judge: int | None
    """For a count, in a match that is still being played."""


def call_the_director(*, event: Event, actor: Actor, is_about_a_count: bool) -> Call:
    """To call again keeps their turn."""
    with locked(event.id) as event:
        entry = _entry_of(event, actor)
        check_not_finished(event)
        Call.objects.filter(entry=entry).exclude(answered_at=None).delete()
        fixture = _being_played_by(entry, event)
        about = {
            "is_about_a_count": is_about_a_count,
            "match_id": fixture and fixture.pk,
            "table": fixture and fixture.table,
        }
        call, _ = event.calls.update_or_create(entry=entry, defaults=about)
        _refresh_pages(event, entry.id)
    return call


def take_back_call(*, event: Event, actor: Actor) -> None:
    with locked(event.id) as event:
        entry = _entry_of(event, actor)
        event.calls.filter(entry=entry).delete()
        _refresh_pages(event, entry.id)


def answer_call(*, event: Event, actor: Actor, call_id: int) -> None:
    """The player is told that someone is coming. It may have been answered or taken back."""
    actor.must_keep_score(event.club_id)
    with locked(event.id) as event:
        for call in _unanswered(event).filter(pk=call_id):
            call.answered_at = timezone.now()
            call.save(update_fields=["answered_at"])
            _refresh_pages(call.event, call.entry_id)


def calls_waiting(event: Event) -> list[Waiting]:
    """Oldest first. The director may have the main event's desk open, or its consolation's."""
    return [
        Waiting(call, names_to_show(call.event)[call.entry_id], _game_to_judge(call))
        for call in _unanswered(event).select_related("event__club")
    ]


def call_from(entry_id: int) -> Call | None:
    """While there is anything to tell them about it."""
    call = next(iter(_calls_from(entry_id)), None)
    return None if call and call.shown_until and call.shown_until < timezone.now() else call


@prepared
def _calls_from(entry_id: int) -> QuerySet[Call]:
    return Call.objects.filter(entry=entry_id).order_by()


def _unanswered(event: Event) -> QuerySet[Call]:
    being_played = Event.objects.in_the_room_of(event).unfinished()
    return Call.objects.filter(event__in=being_played, answered_at=None)


def _entry_of(event: Event, actor: Actor) -> Entry:
    entry = event.entries.filter(players=actor.player_id).first() if actor.player_id else None
    if entry is None:
        raise Forbidden("Only a player in this event can call the director.")
    return entry


def _being_played_by(entry: Entry, event: Event) -> Fixture | None:
    """Their games before the room's round were played, though the desk may lack the scores."""
    stage = event.current_stage
    theirs = stage.fixtures.ready().filter(slots__entry=entry).exclude(table=None)
    if stage.played_as.plays_in_rounds:
        theirs = theirs.filter(round__gte=stage.room_round)
    return theirs.order_by("round").first()


def _game_to_judge(call: Call) -> int | None:
    if not (call.is_about_a_count and call.match_id):
        return None
    fixture = Fixture.objects.ready().filter(pk=call.match_id, slots__entry=call.entry_id).first()
    return fixture.match.next_number if fixture else None


def _refresh_pages(event: Event, entry_id: int) -> None:
    mark_entries_changed([entry_id])
    for each in Event.objects.in_the_room_of(event):
        mark_event_changed(each, wide=False)
