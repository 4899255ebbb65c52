"""Making and removing a stage's draw, for services that hold the event's lock."""

from random import Random

from django.utils import timezone

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import record
from tournaments.events.formats.draws import draw_format, why_fewer_sections
from tournaments.events.models import FixtureQuerySet, Stage
from tournaments.events.play.finishing import last_round
from tournaments.events.play.fixtures import delete_matches, present_entries
from tournaments.events.play.lots import lots
from tournaments.events.play.tables import assign_tables


def make_draw(stage: Stage, actor: Actor, random: Random) -> None:
    entries = present_entries(stage)
    if len(entries) < 2:
        raise Conflict("A draw needs at least two players. Add another.", code="too_few_entries")
    if not stage.is_drawn:
        stage.entrants.exclude(entry__withdrawn_at=None).delete()
        stage.entrants.update(first_round=1, matches_waived=0, home_seat=None, games_given_up=None)
    draw_format(stage, entries, random)
    stage.drawn_at = stage.drawn_at or timezone.now()
    stage.save(update_fields=["drawn_at"])
    assign_tables(stage)
    record(stage.event, actor, Note([f"Drew {name_of_latest(stage)} for {len(entries)} entries"]))
    if reason := why_fewer_sections(stage):
        record(stage.event, actor, Note([reason]))


def draw_afresh(stage: Stage, actor: Actor) -> None:
    """For those who are entered now. The caller knows that play has not begun."""
    if stage.is_drawn:
        remove_draw(stage, stage.fixtures.all())
        if len(present_entries(stage)) > 1:
            make_draw(stage, actor, lots())


def remove_draw(stage: Stage, fixtures: FixtureQuerySet) -> None:
    delete_matches(fixtures.values_list("pk", flat=True))
    if not stage.fixtures.exists():
        stage.drawn_at = stage.seen_at = None
    stage.room_round = 0
    stage.save(update_fields=["drawn_at", "seen_at", "room_round"])


def latest_draw(stage: Stage) -> FixtureQuerySet:
    fixtures = stage.fixtures.all()
    return fixtures.filter(round=last_round(stage)) if stage.rounds else fixtures


def can_undo_draw(stage: Stage) -> bool:
    return stage.is_drawn and not (latest_draw(stage).begun().exists() or stage.totals.exists())


def name_of_latest(stage: Stage) -> str:
    if stage.rounds:
        return f"round {last_round(stage)}"
    return "the bracket" if stage.is_bracket else "the seats"


def needs_a_new_draw(why: str) -> Conflict:
    return Conflict(f"{why}, so it needs a new draw.", code="needs_new_draw", field="room_round")
