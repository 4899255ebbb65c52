"""Mending what is left of a rotation or a round robin, once its field or its length has changed.

Whatever has been begun stands, and so does every round up to the one that the room is playing.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import combinations, zip_longest
from random import Random

from games.models import Match
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.draws import mending
from tournaments.draws.mending import Remainder, Rounds
from tournaments.draws.owed_games import Game, Meetings, Sitting
from tournaments.draws.seating import fill_free_tables, table_of
from tournaments.events.changes import record
from tournaments.events.entries.fixed_seats import bring_keepers_home
from tournaments.events.models import Slot, Stage
from tournaments.events.play.finishing import last_round
from tournaments.events.play.fixtures import Pairing, delete_matches, homes_in, store_pairings
from tournaments.events.play.stage_draws import check_size
from tournaments.events.play.tables import fit_tables_to_the_room
from tournaments.events.standings.lines import rewrite_lines


@dataclass(frozen=True)
class _Schedule:
    """A stage's matches by id, sorted by whether they may change."""

    standing: Mapping[int, Pairing]
    changeable: Mapping[int, Pairing]
    restored: Sequence[Pairing] = ()

    @property
    def preferred(self) -> list[Pairing]:
        """The games to keep if possible. Those that are restored displace any in their way."""
        back = _clear_of(self.standing.values(), self.restored)
        return [*back, *_clear_of(back, self.changeable.values())]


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
    sections, rounds_before = _sections(stage), last_round(stage)
    present = {entry for section in sections for entry in section}
    check_size(len(present), stage.matches_each(len(present)) or 0)
    schedule = replace(_read_schedule(stage, room_round, present, missed), restored=restored)
    # Seeded by the state of play, so that another look at a preview shows the same pairings.
    random = Random(f"{len(present)} {room_round}")
    by_section = [_mend_section(stage, each, schedule, room_round, random) for each in sections]
    rounds = [
        [game for part in parts for game in part]
        for parts in zip_longest(*by_section, fillvalue=[])
    ]
    dropped = _store(stage, schedule, rounds, room_round)
    bring_keepers_home(stage, after_round=room_round)
    rewrite_lines(stage.fixtures.filter(match__outcome=Match.Outcome.BYE))
    fit_tables_to_the_room(stage, after_round=room_round)
    record(stage.event, actor, Note([_summary(stage, room_round, rounds_before, len(dropped))]))
    return dropped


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


def _read_schedule(stage: Stage, room_round: int, present: Set[int], missed: Set[int]) -> _Schedule:
    sittings = defaultdict(list)
    slots = Slot.objects.filter(fixture__stage=stage)
    for match, entry, counts in slots.values_list("fixture_id", "entry_id", "counts"):
        sittings[match].append(Sitting(entry, counts))
    fixed = set(stage.fixtures.begun().values_list("pk", flat=True))
    fixed |= set(stage.fixtures.filter(is_automatic=True).values_list("pk", flat=True))
    standing, changeable = {}, {}
    for match, number, table in stage.fixtures.values_list("pk", "round", "table"):
        pairing = Pairing(number, table, tuple(sittings[match]))
        are_all_here = all(sitting.entry in present for sitting in pairing.sittings)
        if match not in fixed and (match in missed or (number > room_round and are_all_here)):
            changeable[match] = pairing
        else:
            standing[match] = pairing
    return _Schedule(standing, changeable)


def _mend_section(
    stage: Stage, entries: Sequence[int], schedule: _Schedule, room_round: int, random: Random
) -> Rounds:
    standing = [each.sittings for each in schedule.standing.values()]
    met = Meetings(
        frozenset((one.entry, other.entry))
        for game in standing
        for one, other in combinations(game, 2)
    )
    had_a_bye = {game[0].entry for game in standing if len(game) == 1}
    is_round_robin = stage.played_as.everyone_meets
    remainder = Remainder(
        owed=_strangers(entries, met) if is_round_robin else _owed(stage, entries, standing),
        met=met if is_round_robin else met + _kept_apart(stage),
        busy=_busy(schedule, room_round),
        drawn=_drawn(schedule, set(entries), room_round),
        may_take_a_bye=set(entries) - had_a_bye if stage.award_byes else set(),
    )
    if is_round_robin:
        return mending.mend_round_robin(remainder, random)
    if stage.rules.variant.sides == 3:
        return mending.mend_three_handed(remainder, random)
    rounds = mending.mend_rotation(remainder, random)
    return _with_byes_for_extra_games(rounds) if stage.award_byes else rounds


def _with_byes_for_extra_games(rounds: Rounds) -> Rounds:
    """For one who is a single game short. A latecomer who is short of more must play them."""
    extras = [game for games in rounds for game in games if not all(each.counts for each in game)]
    short_by = Counter(each for game in extras for each in game if each.counts)

    def as_played(game: Game) -> Game:
        counting = tuple(each for each in game if each.counts)
        return counting if game in extras and short_by[counting[0]] == 1 else game

    return [list(map(as_played, games)) for games in rounds]


def _owed(stage: Stage, entries: Sequence[int], standing: Sequence[Game]) -> dict[int, int]:
    had = Counter(dict(stage.entrants.values_list("entry_id", "matches_waived")))
    had.update(sitting.entry for game in standing for sitting in game if sitting.counts)
    full_card = stage.matches_each(len(entries)) or 0
    return {entry: max(0, full_card - had[entry]) for entry in entries}


def _strangers(entries: Sequence[int], met: Meetings) -> dict[int, int]:
    return {
        entry: sum(not met[frozenset((entry, other))] for other in entries if other != entry)
        for entry in entries
    }


def _kept_apart(stage: Stage) -> Meetings:
    """As if they had met already."""
    groups = defaultdict(list)
    for entry, label in stage.event.entries.exclude(keep_apart="").values_list("id", "keep_apart"):
        groups[label.casefold()].append(entry)
    return Meetings(frozenset(pair) for group in groups.values() for pair in combinations(group, 2))


def _busy(schedule: _Schedule, room_round: int) -> list[set[int]]:
    busy: defaultdict[int, set[int]] = defaultdict(set)
    for pairing in schedule.standing.values():
        busy[pairing.round].update(sitting.entry for sitting in pairing.sittings)
    return [busy[number] for number in range(room_round, max(busy, default=0) + 1)]


def _drawn(schedule: _Schedule, section: Set[int], room_round: int) -> Rounds:
    """Without the leavers, whose table of three goes on as a table of two."""
    rounds = defaultdict(list)
    for pairing in schedule.preferred:
        game = tuple(sitting for sitting in pairing.sittings if sitting.entry in section)
        if len(game) > 1 and any(sitting.counts for sitting in game):
            rounds[pairing.round].append(game)
    return [rounds[number] for number in range(room_round, max([room_round, *rounds]) + 1)]


def _store(stage: Stage, schedule: _Schedule, rounds: Rounds, room_round: int) -> list[Pairing]:
    """A game that is as it was drawn keeps its match. Gives those that do not."""
    wanted = {
        (number, frozenset(game)): game
        for number, games in enumerate(rounds, room_round)
        for game in games
    }
    kept, dropped = list(schedule.standing.values()), {}
    for match, pairing in schedule.changeable.items():
        if wanted.pop((pairing.round, frozenset(pairing.sittings)), None):
            kept.append(pairing)
        else:
            dropped[match] = pairing
    new = [Pairing(number, None, game) for (number, _), game in wanted.items()]
    delete_matches(dropped)
    store_pairings(stage, list(_seated(stage, new, kept, [*dropped.values(), *schedule.restored])))
    return list(dropped.values())


def _seated(
    stage: Stage, new: Sequence[Pairing], kept: Sequence[Pairing], dropped: Sequence[Pairing]
) -> Iterator[Pairing]:
    """At the table of someone who keeps a seat, or else where one of them was to have been."""
    first_table = stage.event.first_table
    homes = {entry: first_table - 1 + table_of(seat) for entry, seat in homes_in(stage).items()}
    kept_in, dropped_in = _by_round(kept), _by_round(dropped)
    for number, pairings in _by_round(new).items():
        was_at = {each.entry: old.table for old in dropped_in[number] for each in old.sittings}
        games = [pairing.sittings for pairing in pairings if len(pairing.sittings) > 1]
        wishes = [
            [at.get(sitting.entry) for at in (homes, was_at) for sitting in game] for game in games
        ]
        tables = fill_free_tables(wishes, {each.table for each in kept_in[number]}, first_table)
        yield from (Pairing(number, table, game) for table, game in zip(tables, games, strict=True))
        yield from (pairing for pairing in pairings if len(pairing.sittings) == 1)


def _clear_of(others: Iterable[Pairing], pairings: Iterable[Pairing]) -> list[Pairing]:
    """Those in which nobody has one of the other games in the same round."""

    def seats(pairing: Pairing) -> set[tuple[int, int]]:
        return {(pairing.round, sitting.entry) for sitting in pairing.sittings}

    taken = {seat for other in others for seat in seats(other)}
    return [pairing for pairing in pairings if taken.isdisjoint(seats(pairing))]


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
