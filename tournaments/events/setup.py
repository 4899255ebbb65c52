"""Making an event, changing its settings, and deleting one made by mistake."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils.text import slugify

from games.models import Match
from games.refusals import Conflict
from scoring.rules import Rules
from scoring.variants import STANDARD
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club
from tournaments.events import drawing
from tournaments.events.changes import directing, record
from tournaments.events.lines import rewrite_lines
from tournaments.events.models import Event, Fixture, Stage
from tournaments.events.plans import EventPlan, StagePlan
from tournaments.events.tables import assign_tables
from tournaments.ranking.tie_breaks import USUAL_ORDER


@transaction.atomic
def create_event(*, club: Club, actor: Actor, plan: EventPlan) -> Event:
    actor.must_direct(club.id)
    event = Event(club=club, **plan.event_fields())
    _save_with_free_slug(event)
    for number, stage in enumerate(plan.stages, 1):
        event.stages.create(number=number, **stage.stage_fields())
    record(event, actor, Note(["Set up the event"], after=["; ".join(plan.settings_in_words())]))
    return event


def change_event(*, event: Event, actor: Actor, plan: EventPlan) -> None:
    with directing(event, actor) as event:
        before, after = EventPlan.of(event).settings_in_words(), plan.settings_in_words()
        if before == after:
            return
        moved_up_by = plan.first_table - event.first_table
        Fixture.objects.filter(stage__event=event).update(table=F("table") + moved_up_by)
        vars(event).update(plan.event_fields())
        event.save()
        dropped = "; ".join(words for words in before if words not in after)
        added = "; ".join(words for words in after if words not in before)
        record(event, actor, Note(["Changed the settings"], [dropped], [added]))
        _change_stages(event, plan, actor)
        assign_tables(event.current_stage)


def delete_event(*, event: Event, actor: Actor) -> None:
    """Only an event without results, or an import, whose results are still in their file."""
    with directing(event, actor) as event:
        if not can_delete(event):
            raise Conflict("This event has results, so it cannot be deleted.", code="has_results")
        note = Note([f"Deleted the event {event.name} of {event.date.isoformat()}"])
        history.write(note, actor=actor, club_id=event.club_id)
        Match.objects.filter(fixture__stage__event=event).delete()
        event.delete()


def latest_drawable_event(club: Club) -> Event | None:
    """Last week's, to start tonight's from. An import has no settings worth copying."""
    return (
        club.events.filter(consolation_of=None)
        .exclude(stages__format=Stage.Format.RECORDED)
        .first()
    )


def can_delete(event: Event) -> bool:
    stage = event.first_stage
    return stage.format == Stage.Format.RECORDED or not any(
        each.has_results for each in event.stages.all()
    )


def _change_stages(event: Event, plan: EventPlan, actor: Actor) -> None:
    stages = list(event.stages.all())
    for stage, stage_plan in zip(stages, plan.stages, strict=False):
        _change_stage(stage, stage_plan, actor)
    for number, stage_plan in enumerate(plan.stages[len(stages) :], len(stages) + 1):
        event.stages.create(number=number, **stage_plan.stage_fields())
    for stage in stages[len(plan.stages) :]:
        if stage.is_drawn:
            raise Conflict("The playoffs are drawn. Undo that draw first.", code="has_results")
        stage.delete()


def _change_stage(stage: Stage, plan: StagePlan, actor: Actor) -> None:
    old = StagePlan.of(stage)
    needs_new_draw = _what_the_draw_rests_on(old) != _what_the_draw_rests_on(plan)
    if needs_new_draw and stage.is_drawn and stage.has_results:
        raise Conflict(
            "Results are in, so the format, the number and length of matches, the kind of "
            "cribbage and what sit-outs get can no longer change.",
            code="has_results",
        )
    changes_pairs = old.rules.variant.players_per_side != plan.rules.variant.players_per_side
    if changes_pairs and stage.entrants.exists():
        raise Conflict("Take everyone out before changing between singles and pairs.")
    stage.event.stages.filter(pk=stage.pk).update(**plan.stage_fields())
    stage.refresh_from_db()
    if needs_new_draw:
        drawing.keep_draw_current(stage, actor)
    elif old.rules != plan.rules:
        _apply_rules(stage)


def _what_the_draw_rests_on(plan: StagePlan) -> StagePlan:
    """A Swiss can gain or lose rounds that are not yet drawn. Credit decides a longer match."""
    is_one_game = plan.first_to is None and plan.games_per_match == 1 and not plan.final_length
    credit = {} if is_one_game else {"scheme": plan.rules.scheme, "lines": plan.rules.lines}
    rules = replace(Rules.of(plan.rules.variant, target=plan.rules.target), **credit)  # type: ignore[arg-type]
    return replace(plan, rules=rules, tie_breaks=USUAL_ORDER, cut=None, rounds=plan.rounds and 1)


def _apply_rules(stage: Stage) -> None:
    for variant in {stage.rules.variant, STANDARD}:
        matches = Match.objects.filter(fixture__stage=stage, rules_data__variant=variant.name)
        matches.update(rules_data=replace(stage.rules, variant=variant).to_data())
    rewrite_lines(stage.fixtures.all())


def _save_with_free_slug(event: Event) -> None:
    for slug in _slugs(event):
        event.slug = slug
        try:
            with transaction.atomic():
                event.save()
        except IntegrityError:
            if not Event.objects.filter(slug=slug).exists():
                raise
        else:
            return


def _slugs(event: Event) -> Iterator[str]:
    stem = slugify(event.name)[:50].strip("-") or "event"
    taken = set(Event.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    dated = f"{stem}-{event.date.isoformat()}"
    for attempt in count():
        slug = (stem, dated)[attempt] if attempt < 2 else f"{dated}-{attempt}"
        if slug not in taken:
            yield slug
