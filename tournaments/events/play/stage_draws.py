"""Making and removing a stage's draw, for services that hold the event's lock."""

from collections.abc import Sequence
from random import Random

from django.utils import timezone

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws import sections
from tournaments.events.changes import record
from tournaments.events.models import Entry, FixtureQuerySet, Stage
from tournaments.events.play.fixtures import delete_matches, present_entries
from tournaments.events.play.lots import lots
from tournaments.events.play.tables import assign_tables

MOST_MATCHES = 60_000


def make_draw(stage: Stage, actor: Actor, random: Random) -> None:
    entries = present_entries(stage)
    if len(entries) < 2:
        raise Conflict("A draw needs at least two players. Add another.", code="too_few_entries")
    if not stage.is_drawn:
        stage.entrants.exclude(entry__withdrawn_at=None).delete()
        stage.entrants.update(first_round=1, matches_waived=0, home_seat=None, games_given_up=None)
    stage.played_as.draw(stage, entries, random)
    stage.drawn_at = stage.drawn_at or timezone.now()
    stage.save(update_fields=["drawn_at"])
    assign_tables(stage)
    deed = stage.played_as.words_for_latest_draw(stage)
    record(stage.event, actor, Note([f"{deed} for {len(entries)} entries"]))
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


def can_undo_draw(stage: Stage) -> bool:
    if not stage.is_drawn:
        return False
    return not (stage.played_as.latest_draw(stage).begun().exists() or stage.totals.exists())


def needs_a_new_draw(why: str) -> Conflict:
    return Conflict(f"{why}, so it needs a new draw.", code="needs_new_draw", field="room_round")


def check_size(field_size: int, matches_each: int) -> None:
    if field_size * matches_each // 2 > MOST_MATCHES:
        raise Conflict(
            f"{field_size} players with {matches_each} opponents each is more than the "
            f"{MOST_MATCHES:,} matches that one draw can hold.",
            code="too_many_games",
        )


def why_fewer_sections(stage: Stage) -> str | None:
    """If this field is, or would be, drawn in fewer sections than were asked for."""
    if stage.sections == 1:
        return None
    if stage.is_drawn:
        count = len(set(stage.entrants.values_list("section", flat=True)))
    else:
        size = stage.entrants.count()
        count = len(sections.section_sizes(size, stage.sections, stage.matches_each(size) or 0))
    if count >= stage.sections:
        return None
    made = "one section" if count == 1 else f"{count} sections"
    return (
        f"This field makes {made}, not {stage.sections}: "
        f"each needs more players than the {stage.matches_each(0)} opponents on a card"
    )


def in_seed_order(stage: Stage, entries: Sequence[Entry], random: Random) -> list[int]:
    """The seeded first, and everyone else, like those with one seed, by lot."""
    seeds = dict(stage.entrants.exclude(seed=None).values_list("entry_id", "seed"))
    by_lot = random.sample([entry.id for entry in entries], len(entries))
    return sorted(by_lot, key=lambda entry: (entry not in seeds, seeds.get(entry) or 0))
