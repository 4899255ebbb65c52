"""Storing pairings as matches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Self

from django.db.models import Model, Q, QuerySet

from games.models import Game as GameRow
from games.models import Match, Side, new_version
from games.refusals import Conflict
from scoring.variants import PARTNERSHIP, STANDARD, THREE_HANDED
from tournaments.draws.owed_games import Game, Sitting
from tournaments.draws.rotation import Round
from tournaments.draws.seating import SeatingError, home_seats, seat_rounds, table_of
from tournaments.events.models import CardLine, Entrant, Entry, Event, Fixture, Slot, Stage
from tournaments.events.rows import (
    AT_A_TIME,
    delete_rows,
    in_batches,
    insert_rows,
    insert_rows_for_ids,
)

ROWS_OF_A_MATCH: Sequence[tuple[type[Model], str]] = (
    (CardLine, "fixture"),
    (Slot, "fixture"),
    (Fixture, "match"),
    (Side, "match"),
    (Match, "id"),
)
"""Besides its games, which have rows of their own."""
PLACES = {
    **{size: [(side, False) for side in range(size)] for size in (1, 2, 3)},
    4: [(0, False), (0, True), (1, False), (1, True)],
}
"""By how many are at a table: each one's side, and whether they are the second on it."""


@dataclass(frozen=True)
class Pairing:
    round: int
    table: int | None
    sittings: Game
    """In the order of their sides. One alone is a bye, and four are two pairs of partners."""

    def to_data(self) -> list[Any]:
        return [self.round, self.table, [[each.entry, each.counts] for each in self.sittings]]

    @classmethod
    def from_data(cls, data: Sequence[Any]) -> Self:
        round_number, table, sittings = data
        return cls(round_number, table, tuple(Sitting(*each) for each in sittings))


def new_match(stage: Stage) -> Match:
    return Match(
        rules_data=stage.rules_data,
        first_to=stage.first_to,
        fixed_games=stage.games_per_match,
        needs_winner=stage.played_as.knocks_out,
    )


def store_pairings(stage: Stage, pairings: Sequence[Pairing]) -> QuerySet[Match]:
    """Where the room has too few tables, none is given out here: the matches queue for them.

    Gives the new matches, in the same order. They are read only if they are used.
    """
    must_queue = not has_tables_for(stage, pairings)
    ids = _store_matches(stage, pairings)
    stored = list(zip(ids, pairings, strict=True))
    fixtures = [(match, each.round, None if must_queue else each.table) for match, each in stored]
    insert_rows(Fixture(stage=stage), ("match", "round", "table"), fixtures)
    slots = (
        (match, *place, *sitting)
        for match, pairing in stored
        for place, sitting in zip(PLACES[len(pairing.sittings)], pairing.sittings, strict=True)
    )
    insert_rows(Slot(), ("fixture", "side", "is_partner", "entry", "counts"), slots)
    span = (ids[0], ids[-1]) if ids else (0, 0)
    return Match.objects.filter(fixture__stage=stage, pk__range=span).order_by("pk")


def games_in(round_: Round) -> list[Game]:
    games = [
        tuple(Sitting(entry, entry != round_.extra) for entry in pair) for pair in round_.pairs
    ]
    return games + ([] if round_.bye is None else [(Sitting(round_.bye),)])


def seated(
    rounds: Sequence[Sequence[Game]],
    homes: Mapping[int, int],
    first_table: int,
    first_round: int = 1,
) -> Iterator[Pairing]:
    groups = [
        [tuple(each.entry for each in game) for game in games if game[1:]] for games in rounds
    ]
    for number, (games, tables) in enumerate(
        zip(rounds, seat_rounds(groups, homes), strict=True), first_round
    ):
        sitting_of = {sitting.entry: sitting for game in games for sitting in game}
        for table, entries in tables.items():
            sittings = tuple(sitting_of[entry] for entry in entries)
            yield Pairing(number, first_table - 1 + table, sittings)
        yield from (Pairing(number, None, game) for game in games if not game[1:])


def has_tables_for(stage: Stage, pairings: Iterable[Pairing]) -> bool:
    event = stage.event
    has_enough = all(event.has_table(each.table or 0) for each in pairings)
    return has_enough and shares_tables_with(event) is None


def shares_tables_with(event: Event) -> Event | None:
    """Its consolation or its main event, if the room's boards are too few to divide."""
    if event.boards is None:
        return None
    either = Q(consolation_of=event) | Q(pk=event.consolation_of_id)
    sharing = Event.objects.filter(either, first_table=event.first_table).exclude(boards=None)
    return sharing.unfinished().first()


def homes_in(stage: Stage) -> dict[int, int]:
    """By entry, the seat of each who keeps one. A seat that has been given stays theirs.

    Once play is under way that holds even if the field has shrunk.
    """
    keepers = list(stage.entrants.filter(entry__keeps_seat=True).select_related("entry"))
    present = [each for each in keepers if not each.entry.withdrawn]
    if all(each.home_seat for each in present):
        return {each.entry_id: each.home_seat or 0 for each in present}
    homes = _give_seats(stage, present)
    for each in present:
        each.home_seat = homes.get(each.entry_id)
    Entrant.objects.bulk_update(present, ["home_seat"], batch_size=AT_A_TIME)
    return homes


def delete_matches(match_ids: Iterable[int]) -> None:
    """With all that belongs to them. A knockout's match must go with any that it feeds."""
    ids = sorted(match_ids)
    for batch in in_batches(ids):
        GameRow.objects.filter(match__in=batch).delete()
    for model, field in ROWS_OF_A_MATCH:
        delete_rows(model, field, ids)


def present_entries(stage: Stage) -> list[Entry]:
    return list(Entry.objects.filter(entrants__stage=stage, withdrawn_at=None))


def _store_matches(stage: Stage, pairings: Sequence[Pairing]) -> list[int]:
    ids = []
    for sides, alike in groupby(pairings, key=lambda pairing: len(pairing.sittings)):
        seatings = [(new_version(),) for _ in alike]
        ids += insert_rows_for_ids(_match(stage, sides), ["seating"], seatings)
    return ids


def _match(stage: Stage, sides: int) -> Match:
    match = new_match(stage)
    if sides == 1:
        match.outcome, match.winning_side = Match.Outcome.BYE, 0
    elif sides != stage.rules.variant.sides:
        variant = {2: STANDARD, 3: THREE_HANDED, 4: PARTNERSHIP}[sides]
        match.rules_data = replace(stage.rules, variant=variant).to_data()
    return match


def _give_seats(stage: Stage, keepers: Sequence[Entrant]) -> dict[int, int]:
    wishes = {each.entry_id: each.home_seat or each.entry.seat for each in keepers}
    table_count = stage.played_as.tables_for(
        stage.entrants.filter(entry__withdrawn_at=None).count()
    )
    if stage.is_drawn or stage.number > 1:
        table_count = max(table_count, *(table_of(seat or 0) for seat in wishes.values()))
    try:
        return home_seats(wishes, table_count)
    except SeatingError as error:
        detail = f"{error} Change it under Fixed seats."
        raise Conflict(detail, code="seat_unavailable") from error
