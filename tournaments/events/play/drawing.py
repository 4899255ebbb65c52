"""Drawing what is next, drawing it again, and undoing a draw."""

from hashlib import sha256
from random import Random

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.entries.notices import telling_of_new_seats
from tournaments.events.models import Event, Stage
from tournaments.events.play.finishing import next_stage, rounds_left, why_not_finished
from tournaments.events.play.lots import lots
from tournaments.events.play.qualifying import seat_qualifiers
from tournaments.events.play.stage_draws import (
    can_undo_draw,
    make_draw,
    remove_draw,
)
from tournaments.events.setup.consolation import take_out_of_consolation
from tournaments.events.standings.table import standings


def draw(*, event: Event, actor: Actor, redo: bool = False, random: Random | None = None) -> Stage:
    """Draws the first stage, the next Swiss round or the next stage."""
    with directing(event, actor) as event:
        check_not_finished(event)
        if event.first_stage.played_as.is_imported:
            raise Conflict("Imported results have no draw.", code="nothing_to_draw")
        stage = event.current_stage
        if not (redo and stage.is_drawn):
            return _draw_next(event, actor, random or lots())
        with telling_of_new_seats(stage):
            _undo(stage, actor)
            return _draw_next(event, actor, random or lots())


def what_a_draw_rests_on(stage: Stage) -> str:
    """A mark for a page to carry: which draw is the latest, and who would go through from it."""
    latest = stage.played_as.latest_draw(stage).order_by("pk").values_list("pk", flat=True).first()
    through = []
    if stage.following and not (rounds_left(stage) or why_not_finished(stage)):
        through = [(row.card.entry, row.rank) for row in standings(stage).rows if row.qualifies]
    return sha256(repr([stage.number, latest, through]).encode()).hexdigest()[:16]


def draw_as_shown(*, event: Event, actor: Actor, redo: bool, shown: str) -> None:
    with directing(event, actor) as event:
        if shown != what_a_draw_rests_on(event.current_stage):
            raise Conflict(
                "Not drawn: things have changed since that page was shown. Look again.",
                code="stale",
            )
        draw(event=event, actor=actor, redo=redo)


def undo_draw(*, event: Event, actor: Actor) -> None:
    """Takes back the latest draw, so long as nothing in it has been played."""
    with directing(event, actor) as event:
        check_not_finished(event)
        stage = event.current_stage
        if not stage.is_drawn:
            raise Conflict("Nothing has been drawn yet.", code="nothing_to_undo")
        with telling_of_new_seats(stage):
            _undo(stage, actor)


def _undo(stage: Stage, actor: Actor) -> None:
    if not can_undo_draw(stage):
        raise Conflict(
            "Results are in, so that draw stands. To undo it, clear them first.", code="has_results"
        )
    drawn = stage.played_as.name_of_latest_draw(stage)
    record(stage.event, actor, Note([f"Undid the draw of {drawn}"]))
    remove_draw(stage, stage.played_as.latest_draw(stage))
    if stage.number > 1 and not stage.is_drawn:
        stage.entrants.all().delete()


def _draw_next(event: Event, actor: Actor, random: Random) -> Stage:
    stage = _next_to_draw(event.current_stage, random)
    make_draw(stage, actor, random)
    if stage.number > 1:
        take_out_of_consolation(stage, actor)
    return stage


def _next_to_draw(stage: Stage, random: Random) -> Stage:
    if not stage.has_begun:
        return stage
    if obstacle := why_not_finished(stage):
        raise Conflict(f"There is nothing to draw yet. {obstacle}", code="results_missing")
    if rounds_left(stage):
        return stage
    following = next_stage(stage)
    if following is None:
        raise Conflict(
            "Every result is in, and nothing is left to draw. Finish the event.",
            code="nothing_to_draw",
        )
    return seat_qualifiers(stage, following, random)
