"""A second event for those who are out of the first."""

from dataclasses import replace

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.models import NAME_LENGTH
from tournaments.events.changes import directing, record
from tournaments.events.entries import enter
from tournaments.events.models import Entry, Event, Stage
from tournaments.events.plans import EventPlan, StagePlan, usual_scheme
from tournaments.events.setup import create_event
from tournaments.events.standings import knocked_out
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
            consolation = _create(event, actor, games=min(GAMES, len(out) - 1))
        listed_already = set(consolation.entry_players.values_list("player_id", flat=True))
        for entry in [] if consolation.first_stage.is_drawn else out:
            if listed_already.isdisjoint(entry.player_ids):
                enter(event=consolation, actor=actor, player_ids=entry.player_ids)
    return consolation


def those_who_are_out(event: Event) -> list[Entry]:
    stage = event.current_stage
    still_in = set(stage.entrants.values_list("entry_id", flat=True)) - knocked_out(stage).keys()
    entries = event.entries.filter(withdrawn_at=None).prefetch_related("players")
    return [entry for entry in entries if entry.id not in still_in]


def _create(event: Event, actor: Actor, games: int) -> Event:
    rules = event.first_stage.rules
    playoff_rules = replace(rules, scheme=usual_scheme(Stage.Format.KNOCKOUT, rules.scheme))
    stages: tuple[StagePlan, ...] = (
        StagePlan(Stage.Format.ROTATION, rules, games=games, cut=QUARTER),
    )
    if rules.variant.sides == 2:
        stages += (StagePlan(Stage.Format.KNOCKOUT, playoff_rules, first_to=BEST_OF_THREE),)
    name = f"{event.name[: NAME_LENGTH - 12]} consolation"
    plan = replace(EventPlan.of(event), name=name, date=event.club.today(), stages=stages)
    plan = replace(plan, boards=None, first_table=_first_free_table(event), starts_at=None)
    consolation = create_event(club=event.club, actor=actor, plan=plan)
    consolation.consolation_of = event
    consolation.save(update_fields=["consolation_of"])
    record(event, actor, Note(["Opened a consolation"]))
    return consolation


def _first_free_table(event: Event) -> int:
    """Past any that the playoffs could come to need."""
    stage = event.current_stage
    if event.is_finished or not stage.is_drawn:
        return 1
    return event.first_table + (event.boards or stage.entrants.count() // 2)
