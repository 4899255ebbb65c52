"""Mending what is left of a rotation or a round robin, once its field or its length has changed.

Whatever has been begun stands, and so does every round up to the one that the room is playing.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set

from django.db.models import Q, QuerySet

from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws.owed_games import Sitting
from tournaments.draws.remainders import Booking, Situation, plan_mend
from tournaments.draws.seating import fill_free_tables, table_of
from tournaments.events.changes import record
from tournaments.events.entries.fixed_seats import bring_keepers_home
from tournaments.events.models import Fixture, Slot, Stage
from tournaments.events.play.finishing import last_round
from tournaments.events.play.fixtures import Pairing, delete_matches, homes_in, store_pairings
from tournaments.events.play.forethought import worked_out
from tournaments.events.play.stage_draws import check_size
from tournaments.events.play.tables import fit_tables_to_the_room
from tournaments.events.rows import in_batches
from tournaments.events.standings.lines import rewrite_lines


def mend(
    stage: Stage,
    actor: Actor,
    room_round: int,
    *,
    missed: Set[int] = frozenset(),
    restored: Sequence[Pairing] = (),
) -> list[Pairing]:
    """Gives the games that it took off, which can be ``restored`` if the change was a slip.

    ``missed`` are the matches that a leaver will not play. Any other leaver's stand.
    """
    stage.entrants.exclude(games_given_up=None).update(games_given_up=None)
    rounds_before, numbers = last_round(stage), _Numbers(stage)
    situation = _read_situation(stage, numbers, room_round, missed, restored)
    planned = worked_out(plan_mend, situation, games=situation.games_to_weigh)
    tables = _tables_of(list(planned.dropped))
    dropped = [numbers.pairing(each, tables[match]) for match, each in planned.dropped.items()]
    added = [numbers.pairing(each) for each in planned.added]
    delete_matches(planned.dropped)
    store_pairings(stage, list(_seated(stage, added, [*dropped, *restored])))
    bring_keepers_home(stage, after_round=room_round)
    rewrite_lines(stage.fixtures.byes().order_by())
    fit_tables_to_the_room(stage, after_round=room_round)
    record(stage.event, actor, Note([_summary(stage, room_round, rounds_before, len(dropped))]))
    return dropped


class _Numbers:
    """Entries, numbered in order.

    A change that is begun again gives its latecomer another id on PostgreSQL, but the same number.
    """

    def __init__(self, stage: Stage) -> None:
        self.ids = list(stage.event.entries.order_by("pk").values_list("pk", flat=True))
        self.of = {entry: number for number, entry in enumerate(self.ids)}

    def of_groups(self, groups: Iterable[Sequence[int]]) -> list[list[int]]:
        return [[self.of[entry] for entry in group] for group in groups]

    def seats(self, slots: QuerySet[Slot]) -> list[tuple[int, int]]:
        rows = slots.order_by("fixture_id", "side").values_list("fixture_id", "entry_id")
        return [(match, self.of[entry or 0]) for match, entry in rows]

    def booking(self, pairing: Pairing) -> Booking:
        # Someone in a game that was given up may since have been taken out altogether.
        sittings = (Sitting(self.of.get(entry, -1), counts) for entry, counts in pairing.sittings)
        return Booking(pairing.round, tuple(sittings))

    def pairing(self, booking: Booking, table: int | None = None) -> Pairing:
        sittings = (Sitting(self.ids[number], counts) for number, counts in booking.sittings)
        return Pairing(booking.round, table, tuple(sittings))


def _read_situation(
    stage: Stage, numbers: _Numbers, room_round: int, missed: Set[int], restored: Sequence[Pairing]
) -> Situation:
    sections = _sections(stage)
    field_size = sum(map(len, sections))
    check_size(field_size, stage.matches_each(field_size) or 0)
    slots = Slot.objects.filter(fixture__stage=stage)
    return Situation(
        room_round=room_round,
        matches=list(stage.fixtures.values_list("pk", "round")),
        seats=numbers.seats(slots),
        extra_seats=set(numbers.seats(slots.filter(counts=False))),
        fixed=_fixed(stage, room_round, missed),
        missed=missed,
        restored=[numbers.booking(each) for each in restored],
        sections=numbers.of_groups(sections),
        full_cards={numbers.of[entry]: games for entry, games in _full_cards(stage, sections)},
        kept_apart=numbers.of_groups(_kept_apart(stage)),
        is_round_robin=stage.played_as.everyone_meets,
        is_three_handed=stage.rules.variant.sides == 3,
        award_byes=stage.award_byes,
    )


def _fixed(stage: Stage, room_round: int, missed: Set[int]) -> set[int]:
    """Not those that stand in any case, or every score from the room would spoil a plan."""
    later = stage.fixtures.filter(Q(round__gt=room_round) | Q(pk__in=missed)).order_by()
    fixed = later.begun() | later.filter(is_automatic=True)
    return set(fixed.values_list("pk", flat=True))


def _full_cards(stage: Stage, sections: Iterable[Sequence[int]]) -> Iterator[tuple[int, int]]:
    waived = dict(stage.entrants.values_list("entry_id", "matches_waived"))
    for section in sections:
        full_card = stage.matches_each(len(section)) or 0
        yield from ((entry, full_card - waived[entry]) for entry in section)


def _kept_apart(stage: Stage) -> list[list[int]]:
    groups = defaultdict(list)
    for entry, label in stage.event.entries.exclude(keep_apart="").values_list("id", "keep_apart"):
        groups[label.casefold()].append(entry)
    return list(groups.values())


def _sections(stage: Stage) -> list[list[int]]:
    """Someone left alone in a section joins the smallest of the others."""
    sections = defaultdict(list)
    present = stage.entrants.filter(entry__withdrawn_at=None)
    for entry, section in present.values_list("entry_id", "section"):
        sections[section].append(entry)
    for number in sorted(sections):
        if len(sections[number]) == 1 and len(sections) > 1:
            (alone,) = sections.pop(number)
            joined = min(sections, key=lambda each: len(sections[each]))
            sections[joined].append(alone)
            present.filter(entry=alone).update(section=joined)
    return [sections[number] for number in sorted(sections) if len(sections[number]) > 1]


def _tables_of(matches: Sequence[int]) -> dict[int, int | None]:
    tables: dict[int, int | None] = {}
    for batch in in_batches(matches):
        tables.update(Fixture.objects.filter(pk__in=batch).order_by().values_list("pk", "table"))
    return tables


def _seated(stage: Stage, new: Sequence[Pairing], dropped: Sequence[Pairing]) -> Iterator[Pairing]:
    """At the table of someone who keeps a seat, or else where one of them was to have been."""
    first_table = stage.event.first_table
    homes = {entry: first_table - 1 + table_of(seat) for entry, seat in homes_in(stage).items()}
    dropped_in = _by_round(dropped)
    for number, pairings in _by_round(new).items():
        was_at = {each.entry: old.table for old in dropped_in[number] for each in old.sittings}
        games = [pairing.sittings for pairing in pairings if len(pairing.sittings) > 1]
        wishes = [
            [at.get(sitting.entry) for at in (homes, was_at) for sitting in game] for game in games
        ]
        taken = stage.fixtures.filter(round=number).order_by().values_list("table", flat=True)
        tables = fill_free_tables(wishes, set(taken), first_table)
        yield from (Pairing(number, table, game) for table, game in zip(tables, games, strict=True))
        yield from (pairing for pairing in pairings if len(pairing.sittings) == 1)


def _by_round(pairings: Sequence[Pairing]) -> defaultdict[int, list[Pairing]]:
    by_round = defaultdict(list)
    for pairing in pairings:
        by_round[pairing.round].append(pairing)
    return by_round


def _summary(stage: Stage, room_round: int, rounds_before: int, changed: int) -> str:
    length = f"Play takes {last_round(stage)} rounds"
    if last_round(stage) != rounds_before:
        length = f"Play now takes {last_round(stage)} rounds, where it took {rounds_before}"
    stands = f"Everyone else's games up to round {min(room_round, rounds_before)} stand"
    cards = ". Printed scorecards are out of date where a game has changed" if changed else ""
    return f"{stands}. {length}{cards}"
