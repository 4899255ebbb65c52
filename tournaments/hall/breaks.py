"""The breaks in an event's timetable."""

from games.refusals import Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.names import tidy
from tournaments.events.changes import directing, record
from tournaments.events.models import Event
from tournaments.hall.timetable import rounds_a_break_can_follow

LONGEST_BREAK = 24 * 60


def set_break(*, event: Event, actor: Actor, after_round: int, minutes: int, name: str) -> None:
    """It replaces any other after that round."""
    with directing(event, actor) as event:
        if after_round not in rounds_a_break_can_follow(event):
            raise Invalid(f"No play follows a round {after_round}.", field="after_round")
        details = {"minutes": minutes, "name": tidy(name) or "Break"}
        event.breaks.update_or_create(after_round=after_round, defaults=details)
        note = Note([f"Set a break of {minutes} minutes after round {after_round}"])
        record(event, actor, note, wide=False)


def remove_break(*, event: Event, actor: Actor, after_round: int) -> None:
    with directing(event, actor) as event:
        removed, _ = event.breaks.filter(after_round=after_round).delete()
        if removed:
            record(event, actor, Note([f"Removed the break after round {after_round}"]), wide=False)
