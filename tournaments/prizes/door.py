"""The door: who is here, who has paid, and who is in which pool."""

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.entries.entering import check_in
from tournaments.events.models import Event
from tournaments.prizes.changes import keeping_the_book, note_in_book, purse_of
from tournaments.prizes.keeping import find_pool
from tournaments.prizes.models import Pool


def set_here(*, event: Event, actor: Actor, player_id: int, is_here: bool) -> None:
    if is_here:
        check_in(event=event, actor=actor, here=[player_id])
        return
    purse = purse_of(event)
    in_a_pool = Pool.objects.filter(purse=purse, members__players=player_id).exists()
    has_paid = in_a_pool or (purse and purse.paid.filter(players=player_id).exists())
    if has_paid and not event.first_stage.is_drawn:
        raise Conflict("They have paid. Give the money back and untick that first.")
    check_in(event=event, actor=actor, absent=[player_id])


def set_paid(
    *, event: Event, actor: Actor, player_id: int, has_paid: bool, pool_id: int | None = None
) -> None:
    """For the entry fee, or for a side pool. Whoever pays is checked in too."""
    with keeping_the_book(event, actor) as purse:
        if has_paid and not _is_here(event, player_id):
            set_here(event=event, actor=actor, player_id=player_id, is_here=True)
        entry = event.entries.filter(players=player_id).first()
        pool = None if pool_id is None else find_pool(purse, pool_id)
        payers = pool.members if pool else purse.paid
        if entry is None or payers.contains(entry) == has_paid:
            return
        (payers.add if has_paid else payers.remove)(entry)
        deed = f" {'paid' if has_paid else 'has not paid'} for {pool.name if pool else 'entry'}"
        note_in_book(purse, actor, Note([entry.player_ids, deed]))


def _is_here(event: Event, player_id: int) -> bool:
    return event.entries.filter(players=player_id, entrants__stage__number=1).exists()
