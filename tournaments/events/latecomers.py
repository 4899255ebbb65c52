"""Fitting in someone who enters after the draw."""

from collections import Counter

from django.db import transaction

from games.models import Match
from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws.brackets import Takes
from tournaments.draws.repairing import Sitting
from tournaments.events.advancing import advance
from tournaments.events.changes import record
from tournaments.events.drawing import keep_draw_current, latest_draw
from tournaments.events.finishing import last_round
from tournaments.events.fixtures import Pairing, store_pairings
from tournaments.events.models import Entry, Slot, Stage
from tournaments.events.repairing import repair
from tournaments.events.rounds import round_in_play, round_progress
from tournaments.events.tables import assign_tables


def fit_in(stage: Stage, entry: Entry, actor: Actor, *, make_up: bool) -> None:
    if stage.is_bracket and _take_a_bye(stage, entry, actor):
        assign_tables(stage)
    elif not (stage.is_drawn and stage.has_results):
        keep_draw_current(stage, actor)
    elif stage.is_bracket or stage.format == Stage.Format.RECORDED:
        raise Conflict("Play has begun, and no bye is left for a latecomer.", code="too_late")
    elif stage.format == Stage.Format.SWISS:
        _join_swiss(stage, entry, actor)
    else:
        _join_smallest_section(stage, entry)
        if not make_up:
            _waive_rounds_begun(stage, entry)
        repair(stage, actor)


def bring_back(stage: Stage, entry: Entry, actor: Actor) -> None:
    """A knockout's walkovers are lifted, unless play has gone past them. Other forfeits stand."""
    entry.withdrawn_at = None
    entry.save(update_fields=["withdrawn_at"])
    advance(stage, actor)
    if stage.format == Stage.Format.ROTATION and stage.is_drawn:
        repair(stage, actor)
    assign_tables(stage)


def _waive_rounds_begun(stage: Stage, entry: Entry) -> None:
    in_play = round_in_play(round_progress(stage))
    missed = in_play.number if in_play else last_round(stage)
    if in_play and not in_play.played and _has_a_sit_out(stage, in_play.number, entry):
        missed -= 1
    stage.entrants.filter(entry=entry).update(matches_waived=missed)


def _has_a_sit_out(stage: Stage, round_number: int, latecomer: Entry) -> bool:
    seated = Slot.objects.filter(fixture__stage=stage, fixture__round=round_number)
    present = stage.entrants.filter(entry__withdrawn_at=None).exclude(entry=latecomer)
    return present.exclude(entry__in=seated.values("entry")).exists()


def _take_a_bye(stage: Stage, entry: Entry, actor: Actor) -> bool:
    """The lowest seed's bye, of those whose holders have not gone on to play."""
    vacancies = Slot.objects.filter(fixture__stage=stage, takes=Takes.SEED, is_vacant=True)
    seeds = dict(stage.entrants.values_list("entry_id", "seed"))
    holders = Slot.objects.filter(fixture__in=vacancies.values("fixture"), is_vacant=False)
    for holder in sorted(holders, key=lambda slot: -(seeds.get(slot.entry_id or 0) or 10**6)):
        try:
            with transaction.atomic():
                vacancies.filter(fixture=holder.fixture_id).update(entry=entry, is_vacant=False)
                advance(stage, actor)
        except Conflict:
            continue
        record(
            stage.event,
            actor,
            Note([entry.player_ids, f" takes the bye in {holder.fixture.place}"]),
        )
        return True
    return False


def _join_swiss(stage: Stage, entry: Entry, actor: Actor) -> None:
    """They play whoever has this round's bye, if it is still on, or else start next round."""
    this_round = latest_draw(stage)
    bye = this_round.filter(match__outcome=Match.Outcome.BYE).first()
    if bye is None or not this_round.outstanding().exists():
        record(stage.event, actor, Note([entry.player_ids, " will play from the next round"]))
        return
    sittings = (Sitting(bye.slots.get().entry_id or 0), Sitting(entry.id))
    table = 1 + max(fixture.table or 0 for fixture in this_round)
    bye.match.delete()
    store_pairings(stage, [Pairing(bye.round, table, sittings)])
    assign_tables(stage)


def _join_smallest_section(stage: Stage, entry: Entry) -> None:
    """An odd one if there is one, since that also ends its sit-outs."""
    others = stage.entrants.filter(entry__withdrawn_at=None).exclude(entry=entry)
    sizes = Counter(others.values_list("section", flat=True))
    section = min(sizes, key=lambda number: (sizes[number] % 2 == 0, sizes[number]), default=1)
    stage.entrants.filter(entry=entry).update(section=section)
