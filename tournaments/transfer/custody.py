"""An event is kept in one place at a time. The other copy is only read, and says where to go."""

from django.utils import timezone

from tournaments.clubs.actors import Actor
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.events.changes import locked, mark_event_changed
from tournaments.events.models import Event
from tournaments.transfer.models import Copy
from tournaments.transfer.naming import main_event_of


def set_where_kept(event: Event, where: str, *, is_heard_from: bool = False) -> None:
    """Under its lock. ``where`` is empty for here."""
    for each in Event.objects.in_the_room_of(event):
        has_moved = each.kept_elsewhere != where
        each.kept_elsewhere, each.heard_at = where, timezone.now() if is_heard_from else None
        each.save(update_fields=["kept_elsewhere", "heard_at"])
        mark_event_changed(each, wide=has_moved)


def take_back(*, event: Event, actor: Actor) -> None:
    """Without the other end's word, as from a lost laptop. What it sends later is not applied."""
    actor.must_direct(event.club_id)
    with locked(event.id, even_if_elsewhere=True) as event:
        if not event.kept_elsewhere:
            return
        note = Note([f"Took back {event.name}, which was kept {event.kept_elsewhere}"])
        set_where_kept(event, "")
        copies = Copy.objects.filter(event=main_event_of(event))
        copies.update(keeper="", revision="", is_being_handed_back=False)
        with directing_club(event.club_id, actor) as club:
            record_in_club(club, actor, note)
