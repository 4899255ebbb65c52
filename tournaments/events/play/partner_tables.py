"""Storing and mending the tables of a stage in which partners change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from django.db.models import prefetch_related_objects

from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, joined
from tournaments.draws import partners
from tournaments.draws.owed_games import Sitting
from tournaments.draws.seating import fill_free_tables, table_of
from tournaments.events.changes import record
from tournaments.events.models import Entry, FixtureQuerySet, Slot, Stage
from tournaments.events.play.fixtures import (
    Pairing,
    delete_matches,
    homes_in,
    present_entries,
    store_pairings,
)
from tournaments.events.play.forethought import worked_out
from tournaments.events.play.lots import lots
from tournaments.events.play.tables import assign_tables


def draw(stage: Stage, entries: Sequence[int], random: Random) -> None:
    inputs = (entries, stage.games or 0, _kept_apart(stage))
    tries = len(entries) * (stage.games or 0) * partners.TRIES_FOR_EACH_SEAT
    rounds = worked_out(partial(_draw_rounds, random), inputs, games=tries)
    store_pairings(stage, list(_at_tables(stage, dict(enumerate(rounds, 1)), [], [])))


def mend(stage: Stage, actor: Actor, room_round: int) -> list[Pairing]:
    """Everyone who is here gets a table in each round to come. Gives the games that it took off."""
    stage.entrants.update(games_given_up=None)
    pairings = _pairings(stage.fixtures.all())
    movable = set(
        _unbegun(stage.fixtures.filter(round__gt=room_round)).values_list("pk", flat=True)
    )
    standing = [each for match, each in pairings.items() if match not in movable]
    rounds = _by_round(pairings[match] for match in sorted(movable))
    wanted = _who_needs_a_table(stage, standing, room_round)
    inputs = (
        {number: rounds[number] for number in wanted},
        wanted,
        [_seated_at(each) for each in standing],
        _kept_apart(stage),
    )
    tries = len(wanted) * partners.MOST_TRIES_IN_A_MENDED_ROUND * 10
    mended = worked_out(partial(_mend_rounds, lots()), inputs, games=tries)
    dropped = {
        match: each
        for match, each in pairings.items()
        if match in movable and _seated_at(each) not in mended.get(each.round, [])
    }
    new = {number: sorted(set(mended[number]) - set(rounds[number])) for number in mended}
    kept = [each for match, each in pairings.items() if match not in dropped]
    added = list(_at_tables(stage, new, kept, dropped.values()))
    _replace(stage, dropped, added)
    _say_whose_cards_changed(stage, actor, [*dropped.values(), *added])
    return list(dropped.values())


def close_up(stage: Stage, leaver: Entry, fixtures: FixtureQuerySet) -> list[Pairing]:
    """A table of four becomes one of three, and that one of two. Gives the games as they were."""
    unbegun = _pairings(_unbegun(fixtures))
    dropped = {match: each for match, each in unbegun.items() if len(each.sittings) > 2}
    smaller = [
        replace(each, sittings=tuple(one for one in each.sittings if one.entry != leaver.id))
        for each in dropped.values()
    ]
    _replace(stage, dropped, smaller)
    return list(dropped.values())


def put_back(stage: Stage, given_up: Sequence[Pairing], room_round: int) -> None:
    """As before a withdrawal, in each round in which none of those players has begun."""
    present = {entry.id for entry in present_entries(stage)}
    for number, tables in _by_round(given_up).items():
        players = {entry for table in tables for entry in table}
        slots = Slot.objects.filter(entry__in=players, fixture__round=number)
        in_their_place = stage.fixtures.filter(pk__in=slots.values("fixture"))
        dropped = _pairings(in_their_place)
        involved = {entry for each in dropped.values() for entry in _seated_at(each)}
        is_unbegun = _unbegun(in_their_place).count() == len(dropped)
        if number >= room_round and is_unbegun and involved <= players <= present:
            others = _pairings(stage.fixtures.filter(round=number).exclude(pk__in=dropped))
            old = _at_tables(stage, {number: tables}, others.values(), given_up)
            _replace(stage, dropped, list(old))


def _draw_rounds(
    random: Random, inputs: tuple[Sequence[int], int, partners.Groups]
) -> list[list[partners.Table]]:
    return partners.draw_rounds(*inputs, random)


def _mend_rounds(random: Random, inputs: partners.ToMend) -> dict[int, list[partners.Table]]:
    return partners.mend_rounds(*inputs, random)


def _say_whose_cards_changed(stage: Stage, actor: Actor, games: Iterable[Pairing]) -> None:
    moved = {entry for each in games for entry in _seated_at(each)}
    entries = [entry for entry in present_entries(stage) if entry.id in moved]
    prefetch_related_objects(entries, "players")
    if names := joined(([entry.player_ids] for entry in entries), ", "):
        record(stage.event, actor, Note(["These printed scorecards are out of date: ", *names]))


def _replace(stage: Stage, dropped: Iterable[int], new: Sequence[Pairing]) -> None:
    delete_matches(dropped)
    store_pairings(stage, new)
    assign_tables(stage)


def _who_needs_a_table(
    stage: Stage, standing: Sequence[Pairing], room_round: int
) -> dict[int, set[int]]:
    """By round. The room's own is among them only if it has just been added."""
    present, busy = {entry.id for entry in present_entries(stage)}, _by_round(standing)
    first = room_round + 1 if busy[room_round] or not room_round else room_round
    numbers = range(first, (stage.games or 0) + 1)
    return {number: present.difference(*busy[number]) for number in numbers}


def _kept_apart(stage: Stage) -> partners.Groups:
    """Couples, and those who keep a seat, since one of two who meet must move."""
    groups = defaultdict(set)
    for entry in present_entries(stage):
        groups[entry.keep_apart.casefold()].add(entry.id)
    groups[""] = set(homes_in(stage))
    return [frozenset(group) for _, group in sorted(groups.items()) if len(group) > 1]


def _at_tables(
    stage: Stage,
    rounds: Mapping[int, Sequence[partners.Table]],
    kept: Iterable[Pairing],
    dropped: Iterable[Pairing],
) -> Iterator[Pairing]:
    """At the table of someone who keeps a seat, or else where one of them was to have been."""
    first_table = stage.event.first_table
    homes = {entry: first_table - 1 + table_of(seat) for entry, seat in homes_in(stage).items()}
    was_at = {(each.round, entry): each.table for each in dropped for entry in _seated_at(each)}
    taken = defaultdict(set)
    for each in kept:
        taken[each.round].add(each.table)
    for number, tables in rounds.items():
        keepers_first = sorted(tables, key=lambda table: homes.keys().isdisjoint(table))
        wishes = [
            [*map(homes.get, table), *(was_at.get((number, entry)) for entry in table)]
            for table in keepers_first
        ]
        numbers = fill_free_tables(wishes, taken[number], first_table)
        for at, table in zip(numbers, keepers_first, strict=True):
            yield Pairing(number, at, tuple(map(Sitting, table)))


def _unbegun(fixtures: FixtureQuerySet) -> FixtureQuerySet:
    return fixtures.filter(match__outcome="").exclude(pk__in=fixtures.begun().values("pk"))


def _pairings(fixtures: FixtureQuerySet) -> dict[int, Pairing]:
    """By match."""
    seated = defaultdict(list)
    slots = Slot.objects.filter(fixture__in=fixtures.order_by().values("pk"))
    for match, entry in slots.values_list("fixture", "entry"):
        seated[match].append(Sitting(entry))
    places = fixtures.values_list("pk", "round", "table")
    return {match: Pairing(number, at, tuple(seated[match])) for match, number, at in places}


def _seated_at(pairing: Pairing) -> partners.Table:
    return tuple(sitting.entry for sitting in pairing.sittings)


def _by_round(pairings: Iterable[Pairing]) -> defaultdict[int, list[partners.Table]]:
    rounds = defaultdict(list)
    for pairing in pairings:
        rounds[pairing.round].append(_seated_at(pairing))
    return rounds
