"""A second event for those who are out of the first."""

from collections.abc import Collection
from dataclasses import replace

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.models import NAME_LENGTH
from tournaments.events.changes import directing, record
from tournaments.events.entries.entering import enter
from tournaments.events.entries.leaving import withdraw
from tournaments.events.formats import format_named
from tournaments.events.models import Entry, Event, Slot, Stage
from tournaments.events.setup.editing import create_event
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.ranking.cut import QUARTER

GAMES = 7
BEST_OF_THREE = 2


def open_consolation(*, event: Event, actor: Actor) -> Event:
    """It is left undrawn, to be changed. Asking again adds those who have since gone out."""
    with directing(event, actor) as event:
        out = those_who_are_out(event)
        consolation = Event.objects.filter(consolation_of=event).first()
        if consolation is None:
            if len(out) < 2:
                raise Conflict("Fewer than two are out so far.", code="too_few_entries")
            consolation = _create(event, actor, field_size=len(out))
        listed_already = set(consolation.entry_players.values_list("player_id", flat=True))
        is_open = not (consolation.first_stage.is_drawn or consolation.is_finished)
        for entry in out if is_open else []:
            if listed_already.isdisjoint(entry.player_ids):
                enter(event=consolation, actor=actor, player_ids=entry.player_ids)
    return consolation


def can_open_consolation(event: Event) -> bool:
    """Or go to the one that is open."""
    stage = event.current_stage
    if hasattr(event, "consolation"):
        return True
    has_no_other_use_for_them = stage.number > 1 or (stage.played_as.knocks_out and not stage.plate)
    present = event.entries.filter(withdrawn_at=None).values_list("id", flat=True)
    return has_no_other_use_for_them and len(set(present) - _still_in(stage)) > 1


def those_who_are_out(event: Event) -> list[Entry]:
    still_in = _still_in(event.current_stage)
    entries = event.entries.filter(withdrawn_at=None).prefetch_related("players")
    return [entry for entry in entries if entry.id not in still_in]


def take_out_of_consolation(stage: Stage, actor: Actor) -> None:
    """After a draw, for anyone who has qualified after all."""
    for entry in in_both(stage.event, _still_in(stage)):
        withdraw(entry=entry, actor=actor)
        record(stage.event, actor, Note(["Took ", entry.player_ids, " out of the consolation"]))


def in_both(event: Event, entry_ids: Collection[int]) -> list[Entry]:
    """The consolation's entries for any of these entries in the main event."""
    waiting = Entry.objects.filter(
        event__consolation_of=event, event__finished_at=None, withdrawn_at=None
    )
    entry_of = dict(event.entry_players.values_list("player", "entry"))
    return [
        entry
        for entry in waiting.select_related("event").prefetch_related("players")
        if any(entry_of.get(player) in entry_ids for player in entry.player_ids)
    ]


def back_in_the_running(event: Event) -> list[Entry]:
    """Those in the consolation whom a correction has put back into the main event."""
    stage = event.current_stage
    if not (hasattr(event, "consolation") and (stage.number > 1 or stage.played_as.knocks_out)):
        return []
    unplayed = Slot.objects.filter(fixture__stage=stage, fixture__match__outcome="")
    return in_both(event, set(unplayed.values_list("entry", flat=True)) & _still_in(stage))


def _still_in(stage: Stage) -> set[int]:
    entered = set(stage.entrants.values_list("entry_id", flat=True))
    return entered - stage.played_as.knocked_out(stage).keys()


def _create(event: Event, actor: Actor, field_size: int) -> Event:
    rules, games = event.first_stage.rules, min(GAMES, field_size - 1)
    playoff_scheme = format_named(Stage.Format.KNOCKOUT).usual_scheme(rules.scheme)
    playoff_rules = replace(rules, scheme=playoff_scheme)
    stages: tuple[StagePlan, ...] = (
        StagePlan(Stage.Format.ROTATION, rules, games=games, cut=QUARTER),
    )
    if rules.variant.sides == 2:
        stages += (StagePlan(Stage.Format.KNOCKOUT, playoff_rules, first_to=BEST_OF_THREE),)
    name = f"{event.name[: NAME_LENGTH - 12]} consolation"
    plan = replace(EventPlan.of(event), name=name, date=event.club.today(), stages=stages)
    first_table, boards = _tables_left(event, needed=field_size // 2)
    plan = replace(plan, boards=boards, first_table=first_table, starts_at=None)
    plan = replace(plan, doors_at=None, about="")
    consolation = create_event(club=event.club, actor=actor, plan=plan)
    consolation.consolation_of = event
    consolation.save(update_fields=["consolation_of"])
    record(event, actor, Note(["Opened a consolation"]))
    return consolation


def _tables_left(event: Event, needed: int) -> tuple[int, int | None]:
    """The first table and the boards, past any that the playoffs could come to need.

    If that would leave too few, the two events queue for the same tables.
    """
    stage = event.current_stage
    if event.is_finished or not stage.is_drawn:
        return (event.first_table if event.boards else 1), event.boards
    for_playoffs = stage.entrants.count() // 2
    if event.boards is None:
        return event.first_table + for_playoffs, None
    if event.boards - for_playoffs >= needed:
        return event.first_table + for_playoffs, event.boards - for_playoffs
    return event.first_table, event.boards
