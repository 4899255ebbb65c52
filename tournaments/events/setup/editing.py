"""Making an event, changing its settings, and deleting one made by mistake."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils.text import slugify

from games.models import Match
from games.refusals import Conflict
from scoring.rules import Rules
from scoring.variants import PARTNERSHIP, STANDARD, THREE_HANDED
from tournaments.clubs import history
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.entries.notices import tell, telling_of_new_seats
from tournaments.events.models import Event, Fixture, Stage
from tournaments.events.play.fixtures import delete_matches
from tournaments.events.play.room import NOT_BEGUN, can_draw_again, round_of_the_room
from tournaments.events.play.stage_draws import draw_afresh, needs_a_new_draw
from tournaments.events.play.tables import fit_tables_to_the_room, still_to_be_seated
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.events.standings.lines import rewrite_lines
from tournaments.ranking.tie_breaks import USUAL_ORDER


@transaction.atomic
def create_event(
    *, club: Club, actor: Actor, plan: EventPlan, started_from: Event | None = None
) -> Event:
    actor.must_direct(club.id)
    event = Event(club=club, started_from=started_from, **plan.event_fields())
    _save_with_free_slug(event)
    for number, stage in enumerate(plan.stages, 1):
        event.stages.create(number=number, **stage.stage_fields())
    record(event, actor, Note(["Set up the event"], after=["; ".join(plan.settings_in_words())]))
    return event


def change_event(
    *, event: Event, actor: Actor, plan: EventPlan, room_round: int | None = None
) -> None:
    with directing(event, actor) as event:
        old = EventPlan.of(event)
        before, after = old.settings_in_words(), plan.settings_in_words()
        if before == after and (old.about, old.contact) == (plan.about, plan.contact):
            return
        stage = event.current_stage
        room_round = round_of_the_room(stage, room_round)
        dropped = "; ".join(words for words in before if words not in after)
        added = "; ".join(words for words in after if words not in before)
        record(event, actor, Note(["Changed the settings"], [dropped], [added]))
        with telling_of_new_seats(stage):
            _change_own_fields(stage, plan, room_round)
            _change_stages(event, plan, actor, room_round)
            fit_tables_to_the_room(event.current_stage, after_round=room_round)
        if plan.boards != old.boards and stage.fixtures.ready().filter(table=None).exists():
            record(event, actor, Note(["Later matches queue, and get a table as one comes free"]))


def amend_event(
    *,
    event: Event,
    actor: Actor,
    own_fields: Mapping[str, Any],
    stage_fields: Sequence[Mapping[str, Any]] | None = None,
    room_round: int | None = None,
) -> None:
    """Changes just these settings, and leaves the rest as they are once the lock is held."""
    with directing(event, actor) as event:
        plan = EventPlan.of(event)
        changes = zip(plan.stages, stage_fields or [{}] * len(plan.stages), strict=True)
        stages = tuple(replace(stage, **new) for stage, new in changes)
        plan = replace(plan, stages=stages, **own_fields)
        change_event(event=event, actor=actor, plan=plan, room_round=room_round)


def moves_anyone(event: Event, plan: EventPlan) -> bool:
    """Whether these settings would change a pairing or a table that has been drawn."""
    stage, old = event.current_stage, EventPlan.of(event)
    if not stage.is_drawn:
        return False
    if (plan.boards, plan.first_table) != (old.boards, old.first_table):
        return True
    return any(
        _what_the_draw_rests_on(was) != _what_the_draw_rests_on(now) or was.games != now.games
        for was, now in zip(old.stages[: stage.number], plan.stages, strict=False)
    )


def delete_event(*, event: Event, actor: Actor) -> None:
    """Only an event without results, or an import, whose results are still in their file."""
    with directing(event, actor) as event:
        if not can_delete(event):
            raise Conflict("This event has results, so it cannot be deleted.", code="has_results")
        note = Note([f"Deleted the event {event.name} of {event.date.isoformat()}"])
        history.write(note, actor=actor, club_id=event.club_id)
        delete_matches(Fixture.objects.filter(stage__event=event).values_list("pk", flat=True))
        event.delete()


def can_delete(event: Event) -> bool:
    if event.first_stage.played_as.is_imported:
        return True
    return not any(stage.has_results for stage in event.stages.all())


def _change_own_fields(stage: Stage, plan: EventPlan, room_round: int) -> None:
    event = stage.event
    if moved_up_by := plan.first_table - event.first_table:
        renumbered = still_to_be_seated(stage, room_round).filter(table__gte=event.first_table)
        renumbered.update(table=F("table") + moved_up_by)
    vars(event).update(plan.event_fields())
    event.save()


def _change_stages(event: Event, plan: EventPlan, actor: Actor, room_round: int) -> None:
    stages = event.read_stages()
    if len(plan.stages) > len(stages):
        check_not_finished(event)
    for stage, stage_plan in zip(stages, plan.stages, strict=False):
        _change_stage(stage, stage_plan, actor, room_round)
    for number, stage_plan in enumerate(plan.stages[len(stages) :], len(stages) + 1):
        event.stages.create(number=number, **stage_plan.stage_fields())
    for stage in stages[len(plan.stages) :]:
        if stage.is_drawn:
            raise Conflict("The playoffs are drawn. Undo that draw first.", code="has_results")
        stage.delete()


def _change_stage(stage: Stage, plan: StagePlan, actor: Actor, room_round: int) -> None:
    old = StagePlan.of(stage)
    needs_new_draw = _what_the_draw_rests_on(old) != _what_the_draw_rests_on(plan)
    changes_length = (old.games, old.rounds) != (plan.games, plan.rounds)
    if needs_new_draw and stage.is_drawn:
        _check_can_draw_again(stage, room_round)
    elif changes_length and stage.is_drawn:
        _check_length(stage, plan, room_round)
    changes_pairs = old.rules.variant.players_per_side != plan.rules.variant.players_per_side
    if changes_pairs and stage.entrants.exists():
        raise Conflict("Take everyone out before changing between singles and pairs.")
    vars(stage).update(plan.stage_fields())
    stage.save(update_fields=plan.stage_fields())
    may_draw_again = room_round == NOT_BEGUN and plan.played_as.draws_opponents
    if needs_new_draw or (old.games != plan.games and may_draw_again):
        draw_afresh(stage, actor)
        return
    if old.rules != plan.rules:
        _apply_rules(stage, old.rules)
    elif ("pegged" in old.tie_breaks) != ("pegged" in plan.tie_breaks):
        rewrite_lines(stage.fixtures.done().exclude(match__outcome=Match.Outcome.PLAYED))
    if changes_length and stage.is_drawn:
        stage.played_as.fit_new_length(stage, actor, room_round)


def _check_can_draw_again(stage: Stage, room_round: int) -> None:
    if not can_draw_again(stage) or stage != stage.event.current_stage:
        raise Conflict(
            "Results are in, so the format, the length of matches, the kind of cribbage and what "
            "sit-outs get can no longer change. Put those back as they were.",
            code="has_results",
        )
    if room_round != NOT_BEGUN:
        raise needs_a_new_draw("That changes what the seats were drawn for")


def _check_length(stage: Stage, plan: StagePlan, room_round: int) -> None:
    check_not_finished(stage.event)
    if stage != stage.event.current_stage:
        raise Conflict("The next stage is drawn. Undo that draw first.", code="has_results")
    stage.played_as.check_new_length(stage, plan, room_round)


def _what_the_draw_rests_on(plan: StagePlan) -> StagePlan:
    """Games and rounds still to come can be added or dropped. Credit decides a longer match."""
    is_one_game = plan.first_to is None and plan.games_per_match == 1 and not plan.final_length
    credit = {} if is_one_game else {"scheme": plan.rules.scheme, "lines": plan.rules.lines}
    rules = replace(Rules.of(plan.rules.variant, target=plan.rules.target), **credit)  # type: ignore[arg-type]
    games = plan.games and plan.games_per_match if plan.played_as.draws_opponents else None
    any_length = {"games": games, "rounds": plan.rounds and 1, "minimum_games": None}
    any_order = {"tie_breaks": USUAL_ORDER, "cut": None, "cut_by_section": False}
    return replace(plan, rules=rules, **any_length, **any_order)  # type: ignore[arg-type]


def _apply_rules(stage: Stage, old: Rules) -> None:
    for variant in {stage.rules.variant, STANDARD, THREE_HANDED, PARTNERSHIP}:
        matches = Match.objects.filter(fixture__stage=stage, rules_data__variant=variant.name)
        matches.update(rules_data=replace(stage.rules, variant=variant).to_data())
    rewrite_lines(stage.fixtures.all())
    if _scoring(old) != _scoring(stage.rules):
        words = "The director changed the scoring, so your card has been added up again."
        tell(stage.event, dict.fromkeys(stage.lines.values_list("entry", flat=True), words))


def _scoring(rules: Rules) -> tuple[object, ...]:
    return rules.scheme, rules.lines, rules.forfeit_spread


def _save_with_free_slug(event: Event) -> None:
    for slug in free_slugs(event, slugs_taken_by(event.name)):
        event.slug = slug
        try:
            with transaction.atomic():
                event.save()
        except IntegrityError:
            if not Event.objects.filter(slug=slug).exists():
                raise
        else:
            return


def slugs_taken_by(name: str) -> set[str]:
    alike = Event.objects.filter(slug__startswith=_slug_stem(name))
    return set(alike.values_list("slug", flat=True))


def _slug_stem(name: str) -> str:
    return slugify(name)[:50].strip("-") or "event"


def free_slugs(event: Event, taken: set[str]) -> Iterator[str]:
    stem = _slug_stem(event.name)
    dated = f"{stem}-{event.date.isoformat()}"
    for attempt in count():
        slug = (stem, dated)[attempt] if attempt < 2 else f"{dated}-{attempt}"
        if slug not in taken:
            yield slug
