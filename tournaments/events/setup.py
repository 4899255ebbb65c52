"""Making an event, changing its settings, and deleting one made by mistake."""

from collections.abc import Iterator
from itertools import count

from django.db import IntegrityError, transaction
from django.utils.text import slugify

from games.models import Match
from games.refusals import Conflict
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club
from tournaments.clubs.names import checked_name
from tournaments.events import drawing
from tournaments.events.changes import directing, record
from tournaments.events.lines import rewrite_lines
from tournaments.events.models import Event, Stage
from tournaments.events.plans import EventPlan, StagePlan


@transaction.atomic
def create_event(*, club: Club, actor: Actor, plan: EventPlan) -> Event:
    actor.must_direct(club.id)
    event = Event(club=club, name=checked_name(plan.name), date=plan.date, reporting=plan.reporting)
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
        event.name, event.date, event.reporting = checked_name(plan.name), plan.date, plan.reporting
        event.save()
        dropped = "; ".join(words for words in before if words not in after)
        added = "; ".join(words for words in after if words not in before)
        record(event, actor, Note(["Changed the settings"], [dropped], [added]))
        for stage, stage_plan in zip(event.stages.all(), plan.stages, strict=True):
            _change_stage(stage, stage_plan, actor)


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
    return club.events.exclude(stages__format=Stage.Format.RECORDED).first()


def can_delete(event: Event) -> bool:
    stage = event.first_stage
    return stage.format == Stage.Format.RECORDED or not stage.has_results


def _change_stage(stage: Stage, plan: StagePlan, actor: Actor) -> None:
    old = StagePlan.of(stage)
    needs_new_draw = _what_the_draw_rests_on(old) != _what_the_draw_rests_on(plan)
    if needs_new_draw and stage.is_drawn and stage.has_results:
        raise Conflict(
            "Results are in, so the format, the number of games, the kind of cribbage "
            "and what sit-outs get can no longer change.",
            code="has_results",
        )
    stage.event.stages.filter(pk=stage.pk).update(**plan.stage_fields())
    stage.refresh_from_db()
    if needs_new_draw:
        drawing.keep_draw_current(stage, actor)
    elif old.rules != plan.rules:
        Match.objects.filter(fixture__stage=stage).update(rules_data=stage.rules_data)
        rewrite_lines(stage.fixtures.all())


def _what_the_draw_rests_on(plan: StagePlan) -> tuple[object, ...]:
    return plan.format, plan.games, plan.award_byes, plan.rules.variant, plan.rules.target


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
