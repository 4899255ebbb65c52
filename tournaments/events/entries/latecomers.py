"""Fitting in someone who enters after the draw, or who comes back."""

from collections import Counter

from django.db import transaction

from games import rulings
from games.models import Match
from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws.brackets import Takes
from tournaments.draws.owed_games import Sitting
from tournaments.draws.seating import fill_free_tables
from tournaments.events.changes import record
from tournaments.events.entries.leaving import forfeit_for_leavers
from tournaments.events.entries.notices import FORFEIT_LIFTED, tell_the_table, telling_of_new_seats
from tournaments.events.models import Entrant, Entry, Slot, Stage
from tournaments.events.play.advancing import advance
from tournaments.events.play.finishing import last_round
from tournaments.events.play.fixtures import Pairing, store_pairings
from tournaments.events.play.mending import mend
from tournaments.events.play.room import NOT_BEGUN, can_draw_again, round_of_the_room
from tournaments.events.play.stage_draws import draw_afresh, latest_draw, needs_a_new_draw
from tournaments.events.play.tables import assign_tables
from tournaments.events.standings.lines import rewrite_lines


def fit_in(
    stage: Stage, entry: Entry, actor: Actor, *, make_up: bool, room_round: int | None
) -> None:
    room_round = round_of_the_room(stage, room_round)
    with telling_of_new_seats(stage):
        if stage.is_bracket and _take_a_bye(stage, entry, actor):
            assign_tables(stage)
        elif room_round == NOT_BEGUN:
            draw_afresh(stage, actor)
        elif stage.is_bracket or stage.format == Stage.Format.RECORDED:
            raise _no_room(stage)
        else:
            _join_smallest_section(stage, entry)
            _seat_from(room_round, stage, entry, actor, make_up=make_up)


def bring_back(
    stage: Stage,
    entry: Entry,
    actor: Actor,
    *,
    make_up: bool,
    room_round: int | None,
    void_later: bool,
) -> None:
    """The forfeits that their leaving brought are lifted, unless they will not make those up."""
    if entry.id not in who_can_come_back(stage):
        raise Conflict(
            "The next stage was drawn without them. To bring them back, undo that draw first.",
            code="too_late",
        )
    room_round = round_of_the_room(stage, room_round)
    entry.withdrawn_at = None
    entry.save(update_fields=["withdrawn_at"])
    stage.entrants.filter(entry=entry).update(home_seat=None)
    with telling_of_new_seats(stage):
        if stage.is_bracket:
            advance(stage, actor, void_later=void_later)
            assign_tables(stage)
        elif stage.is_drawn and stage.entrants.filter(entry=entry).exists():
            _lift_forfeits(stage, entry, from_round=1 if make_up else room_round)
            _seat_from(max(1, room_round), stage, entry, actor, make_up=make_up)


def has_room_for_a_latecomer(stage: Stage) -> bool:
    """Whether one could be fitted in, if need be by a new draw."""
    if stage.number > 1 or stage.format == Stage.Format.RECORDED:
        return False
    if not stage.is_bracket or can_draw_again(stage):
        return True
    byes = Slot.objects.filter(fixture__stage=stage, takes=Takes.SEED, is_vacant=True)
    played_on = Slot.objects.filter(fixture__in=stage.fixtures.begun().values("pk"))
    return byes.exclude(fixture__in=played_on.exclude(source=None).values("source")).exists()


def who_can_come_back(stage: Stage) -> set[int]:
    """The entries that withdrew, unless this stage was drawn without them."""
    gone = stage.event.entries.exclude(withdrawn_at=None).filter(entrants__stage__number=1)
    if stage.number > 1:
        gone = gone.filter(withdrawn_at__gte=stage.drawn_at)
    return set(gone.values_list("id", flat=True))


def _no_room(stage: Stage) -> Conflict:
    if stage.is_bracket and can_draw_again(stage):
        return needs_a_new_draw("The bracket has no bye left for a latecomer")
    return Conflict(
        "Play has begun, and no bye is left for a latecomer. "
        "They can take another's place, or join a consolation.",
        code="too_late",
    )


def _seat_from(room_round: int, stage: Stage, entry: Entry, actor: Actor, *, make_up: bool) -> None:
    entrant = stage.entrants.filter(entry=entry)
    entrant.update(first_round=room_round)
    if stage.format == Stage.Format.SWISS:
        _join_swiss(stage, entry, actor, room_round)
        return
    entrant.update(matches_waived=0 if make_up else _matches_missed(stage, entry, room_round))
    mend(stage, actor, room_round, restored=_games_to_restore(entrant.get(), room_round))


def _games_to_restore(entrant: Entrant, room_round: int) -> list[Pairing]:
    """The draw from before they left, unless the room has played on by the one made after."""
    given_up = [Pairing.from_data(each) for each in entrant.games_given_up or []]
    return given_up if all(pairing.round >= room_round for pairing in given_up) else []


def _lift_forfeits(stage: Stage, entry: Entry, from_round: int) -> None:
    theirs = stage.fixtures.filter(slots__entry=entry, round__gte=from_round)
    ids = list(theirs.filter(is_automatic=True).values_list("pk", flat=True))
    for match in Match.objects.filter(pk__in=ids):
        rulings.lift_forfeit(match=match)
    lifted = stage.fixtures.filter(pk__in=ids)
    lifted.update(is_automatic=False)
    tell_the_table(stage.event, ids, FORFEIT_LIFTED)
    rewrite_lines(lifted)
    forfeit_for_leavers(stage, lifted)


def _matches_missed(stage: Stage, entry: Entry, room_round: int) -> int:
    """They miss the room's round too, unless someone is free and it has no result yet."""
    is_fresh = not stage.fixtures.filter(round=room_round).begun().exists()
    rounds_gone = room_round - (is_fresh and _has_a_sit_out(stage, room_round, entry))
    had = entry.slots.filter(fixture__stage=stage, fixture__round__lte=rounds_gone, counts=True)
    return max(0, rounds_gone - had.count())


def _has_a_sit_out(stage: Stage, round_number: int, latecomer: Entry) -> bool:
    seated = Slot.objects.filter(fixture__stage=stage, fixture__round=round_number)
    present = stage.entrants.filter(entry__withdrawn_at=None).exclude(entry=latecomer)
    return present.exclude(entry__in=seated.values("entry")).exists()


def _take_a_bye(stage: Stage, entry: Entry, actor: Actor) -> bool:
    """The lowest seed's bye, of those whose holders have no table yet, or else have not played."""
    vacancies = Slot.objects.filter(fixture__stage=stage, takes=Takes.SEED, is_vacant=True)
    seeds = dict(stage.entrants.values_list("entry_id", "seed"))
    holders = Slot.objects.filter(fixture__in=vacancies.values("fixture"), is_vacant=False)
    at_tables = Slot.objects.filter(fixture__stage=stage).exclude(fixture__table=None)
    seated = set(at_tables.values_list("entry", flat=True))

    def claim_to_keep_it(slot: Slot) -> tuple[bool, int]:
        return slot.entry_id in seated, -(seeds.get(slot.entry_id or 0) or 10**6)

    for holder in sorted(holders, key=claim_to_keep_it):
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


def _join_swiss(stage: Stage, entry: Entry, actor: Actor, room_round: int) -> None:
    """They play whoever has this round's bye, if it is still on, or else start next round."""
    this_round = latest_draw(stage)
    if this_round.filter(slots__entry=entry).exists():
        assign_tables(stage)
        return
    byes = this_round.filter(match__outcome=Match.Outcome.BYE, slots__entry__withdrawn_at=None)
    bye = byes.first()
    if bye is None or bye.round < room_round or not this_round.outstanding().exists():
        stage.entrants.filter(entry=entry).update(first_round=last_round(stage) + 1)
        record(stage.event, actor, Note([entry.player_ids, " will play from the next round"]))
        return
    sittings = (Sitting(bye.slots.get().entry_id or 0), Sitting(entry.id))
    taken = {fixture.table for fixture in this_round}
    (table,) = fill_free_tables([[]], taken, stage.event.first_table)
    bye.match.delete()
    stage.entrants.filter(entry=entry).update(first_round=bye.round)
    store_pairings(stage, [Pairing(bye.round, table, sittings)])
    assign_tables(stage)


def _join_smallest_section(stage: Stage, entry: Entry) -> None:
    """An odd one if there is one, since that also ends its sit-outs."""
    others = stage.entrants.filter(entry__withdrawn_at=None).exclude(entry=entry)
    sizes = Counter(others.values_list("section", flat=True))
    section = min(sizes, key=lambda number: (sizes[number] % 2 == 0, sizes[number]), default=1)
    stage.entrants.filter(entry=entry).update(section=section)
