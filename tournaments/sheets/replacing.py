"""An imported event takes a sheet's results, and keeps its address, settings, fees and history."""

from games.models import new_key
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import record
from tournaments.events.models import Event
from tournaments.ranking.tie_breaks import NEED_PEGS


def take_over_results(event: Event, unseen: Event, actor: Actor, difference: str) -> None:
    """Under the event's lock. Its old results go to the annexe, to be deleted bit by bit."""
    old, new = event.first_stage, unseen.first_stage
    new.cut = old.cut
    if NEED_PEGS.isdisjoint(old.tie_breaks) == NEED_PEGS.isdisjoint(new.tie_breaks):
        new.tie_breaks = old.tie_breaks
    new.save(update_fields=["cut", "tie_breaks"])
    discarded = Event.objects.create(
        club=unseen.club, name=event.name, slug=new_key(), date=event.date, is_private=True
    )
    _move_results(event, discarded)
    _move_results(unseen, event)
    record(event, actor, Note(["Replaced the results with a sheet's"], why=difference))


def _move_results(source: Event, target: Event) -> None:
    for rows in (source.stages, source.entries, source.entry_players, source.finishes):
        rows.update(event=target)
