"""Declaring the standings final, and taking that back."""

from django.db.models import Max
from django.utils import timezone

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.names import listed
from tournaments.events.changes import directing, record
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event, Stage

PLACES_NAMED = 4


def finish_event(*, event: Event, actor: Actor) -> None:
    with directing(event, actor) as event:
        if event.is_finished:
            return
        if obstacle := results_still_out(event) or still_to_draw(event):
            raise Conflict(obstacle, code="results_missing")
        event.finished_at = timezone.now()
        event.save(update_fields=["finished_at"])
        record(event, actor, Note(["Finished the event"]))


def reopen_event(*, event: Event, actor: Actor) -> None:
    with directing(event, actor) as event:
        if event.is_finished:
            _reopen(event, actor, "Reopened the event, so its standings are no longer final")


def reopen_if_play_must_go_on(stage: Stage, actor: Actor) -> None:
    """After a correction, which may have left a finished event with a game to play."""
    if stage.event.is_finished and stage.fixtures.outstanding().exists():
        _reopen(stage.event, actor, "Reopened the event, since that leaves a game to be played")


def results_still_out(event: Event) -> str | None:
    return next(filter(None, map(why_not_finished, event.reached_stages)), None)


def next_stage(stage: Stage) -> Stage | None:
    """The one that follows, unless too few are left to play it."""
    return stage.following if _has_players_left(stage) else None


def still_to_draw(event: Event) -> str | None:
    stage = event.current_stage
    if rounds_left(stage):
        return f"Round {last_round(stage) + 1} of {stage.rounds} is still to be drawn."
    return "The next stage is still to be drawn." if next_stage(stage) else None


def last_round(stage: Stage) -> int:
    return stage.fixtures.aggregate(last=Max("round"))["last"] or 0


def rounds_left(stage: Stage) -> bool:
    """Whether a stage that is under way has rounds still to draw, and players to play them."""
    return stage.is_drawn and stage.played_as.rounds_to_draw(stage) > 0 and _has_players_left(stage)


def why_not_finished(stage: Stage) -> str | None:
    if stage.is_drawn:
        still_out = stage.fixtures.outstanding().ready()
        places = [fixture.place for fixture in still_out[:PLACES_NAMED]]
        unnamed = still_out.count() - len(places)
        more = f" and {unnamed} more" if unnamed > 0 else ""
        return f"There is no score yet for: {'; '.join(places)}{more}." if places else None
    if not stage.entrants.exists():
        return "Nobody has played in this event yet."
    untyped = stage.entrants.exclude(entry__in=stage.totals.values("entry"))
    names = entry_names(stage.event)
    missing = [names[entrant.entry_id] for entrant in untyped]
    return f"No card has been typed in for {listed(missing)}." if missing else None


def _has_players_left(stage: Stage) -> bool:
    return stage.entrants.filter(entry__withdrawn_at=None).count() > 1


def _reopen(event: Event, actor: Actor, deed: str) -> None:
    event.finished_at = None
    event.save(update_fields=["finished_at"])
    record(event, actor, Note([deed]))
