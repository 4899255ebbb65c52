"""Storing pairings as matches."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from games.models import Match
from games.refusals import Conflict
from scoring.variants import STANDARD
from tournaments.draws.repairing import Game, Sitting
from tournaments.draws.rotation import Round
from tournaments.draws.seating import SeatingError, home_seats, seat_rounds, table_of
from tournaments.events.models import Entry, Fixture, Slot, Stage


@dataclass(frozen=True)
class Pairing:
    round: int
    table: int | None
    sittings: Game
    """In the order of their sides. One alone is a bye."""


def new_match(stage: Stage) -> Match:
    return Match(
        rules_data=stage.rules_data,
        first_to=stage.first_to,
        fixed_games=stage.games_per_match,
        needs_winner=stage.is_bracket,
    )


def store_pairings(stage: Stage, pairings: Sequence[Pairing]) -> list[Match]:
    """Where the room has too few tables, none is given out here: the matches queue for them."""
    must_queue = not all(stage.event.has_table(each.table or 0) for each in pairings)
    matches = Match.objects.bulk_create(_match(stage, pairing) for pairing in pairings)
    Fixture.objects.bulk_create(
        Fixture(
            match=match, stage=stage, round=each.round, table=None if must_queue else each.table
        )
        for match, each in zip(matches, pairings, strict=True)
    )
    Slot.objects.bulk_create(
        Slot(fixture_id=match.id, side=side, entry_id=sitting.entry, counts=sitting.counts)
        for match, pairing in zip(matches, pairings, strict=True)
        for side, sitting in enumerate(pairing.sittings)
    )
    return matches


def games_in(round_: Round) -> list[Game]:
    games = [
        tuple(Sitting(entry, entry != round_.extra) for entry in pair) for pair in round_.pairs
    ]
    return games + ([] if round_.bye is None else [(Sitting(round_.bye),)])


def seated(
    stage: Stage, rounds: Sequence[Sequence[Game]], homes: Mapping[int, int], first_round: int = 1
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
            yield Pairing(number, stage.event.first_table - 1 + table, sittings)
        yield from (Pairing(number, None, game) for game in games if not game[1:])


def homes_of(entries: Sequence[Entry], *, strictly: bool = True) -> dict[int, int]:
    """Once play is under way, a seat that was asked for stays even if the field has shrunk."""
    wishes = {entry.id: entry.seat for entry in entries if entry.keeps_seat}
    table_count = len(entries) // 2
    if not strictly:
        table_count = max(table_count, *(table_of(seat or 0) for seat in wishes.values()), 0)
    try:
        return home_seats(wishes, table_count)
    except SeatingError as error:
        raise Conflict(str(error), code="seat_unavailable") from error


def present_entries(stage: Stage) -> list[Entry]:
    return list(Entry.objects.filter(entrants__stage=stage, withdrawn_at=None))


def _match(stage: Stage, pairing: Pairing) -> Match:
    match = new_match(stage)
    if len(pairing.sittings) == 1:
        match.outcome, match.winning_side = Match.Outcome.BYE, 0
    elif len(pairing.sittings) < stage.rules.variant.sides:
        match.rules_data = replace(stage.rules, variant=STANDARD).to_data()
    return match
