"""Drawing what is next, drawing it again, and undoing a draw."""

from random import Random, SystemRandom

from django.utils import timezone

from games.models import Match
from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.finishing import last_round, rounds_left, why_not_finished
from tournaments.events.fixtures import present_entries
from tournaments.events.formats import draw_format
from tournaments.events.models import Event, FixtureQuerySet, Stage
from tournaments.events.qualifying import seat_qualifiers
from tournaments.events.tables import assign_tables


def draw(*, event: Event, actor: Actor, redo: bool = False, random: Random | None = None) -> Stage:
    """Draws the first stage, the next Swiss round or the next stage."""
    random = random or SystemRandom()
    with directing(event, actor) as event:
        check_not_finished(event)
        if event.first_stage.format == Stage.Format.RECORDED:
            raise Conflict("Imported results have no draw.", code="nothing_to_draw")
        if redo and event.current_stage.is_drawn:
            undo_draw(event=event, actor=actor)
        stage = _next_to_draw(event.current_stage, random)
        _draw(stage, actor, random)
    return stage


def undo_draw(*, event: Event, actor: Actor) -> None:
    """Takes back the latest draw, so long as nothing in it has been played."""
    with directing(event, actor) as event:
        check_not_finished(event)
        stage = event.current_stage
        if not stage.is_drawn:
            raise Conflict("Nothing has been drawn yet.", code="nothing_to_undo")
        if latest_draw(stage).begun().exists() or stage.totals.exists():
            raise Conflict("Results are in, so that draw stands.", code="has_results")
        record(event, actor, Note([f"Undid the draw of {_name_of_latest(stage)}"]))
        _remove(stage, latest_draw(stage))
        if stage.number > 1 and not stage.is_drawn:
            stage.entrants.all().delete()


def latest_draw(stage: Stage) -> FixtureQuerySet:
    fixtures = stage.fixtures.all()
    return fixtures.filter(round=last_round(stage)) if stage.rounds else fixtures


def keep_draw_current(stage: Stage, actor: Actor) -> None:
    """After the field or the format changed before play: draw again for those who are entered."""
    if not stage.is_drawn:
        return
    if stage.has_results or stage != stage.event.current_stage:
        raise Conflict("Results are in, so that can no longer be changed here.", code="has_results")
    _remove(stage, stage.fixtures.all())
    if len(present_entries(stage)) > 1:
        _draw(stage, actor, SystemRandom())


def _next_to_draw(stage: Stage, random: Random) -> Stage:
    if not (stage.is_drawn or stage.has_results):
        return stage
    if obstacle := why_not_finished(stage):
        raise Conflict(f"There is nothing to draw yet. {obstacle}", code="results_missing")
    if rounds_left(stage):
        return stage
    if stage.following is None:
        raise Conflict("Every result is in, so nothing is left to draw.", code="nothing_to_draw")
    return seat_qualifiers(stage, stage.following, random)


def _draw(stage: Stage, actor: Actor, random: Random) -> None:
    entries = present_entries(stage)
    if len(entries) < 2:
        raise Conflict("A draw needs at least two players.", code="too_few_entries")
    if not stage.is_drawn:
        stage.entrants.exclude(entry__withdrawn_at=None).delete()
    draw_format(stage, entries, random)
    stage.drawn_at = stage.drawn_at or timezone.now()
    stage.save(update_fields=["drawn_at"])
    assign_tables(stage)
    record(stage.event, actor, Note([f"Drew {_name_of_latest(stage)} for {len(entries)} entries"]))


def _remove(stage: Stage, fixtures: FixtureQuerySet) -> None:
    Match.objects.filter(fixture__in=fixtures.values("pk")).delete()
    if not stage.fixtures.exists():
        stage.drawn_at = None
        stage.save(update_fields=["drawn_at"])


def _name_of_latest(stage: Stage) -> str:
    if stage.rounds:
        return f"round {last_round(stage)}"
    return "the bracket" if stage.is_bracket else "the seats"
