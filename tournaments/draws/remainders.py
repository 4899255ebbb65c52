"""From a stage's matches as they are stored, to the games that a mend takes off and puts on."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import chain, combinations, zip_longest
from random import Random
from typing import NamedTuple

from tournaments.draws import mending
from tournaments.draws.mending import Remainder, Rounds
from tournaments.draws.owed_games import Game, Meetings, Sitting, pairs_in


class Booking(NamedTuple):
    round: int
    sittings: Game


@dataclass(frozen=True)
class Situation:
    """All that a mend goes by. Equal situations are mended alike."""

    room_round: int
    matches: Sequence[tuple[int, int]]
    """Each match and its round, in the order of play."""
    seats: Sequence[tuple[int, int]]
    """A match and an entry in it, in the order of their sides."""
    extra_seats: Set[tuple[int, int]]
    """Those whose game does not count."""
    fixed: Set[int]
    """The matches that stand, whichever round they are in."""
    missed: Set[int]
    restored: Sequence[Booking]
    sections: Sequence[Sequence[int]]
    full_cards: Mapping[int, int]
    """For everyone present, the counting games that they are to have in all."""
    kept_apart: Sequence[Sequence[int]]
    is_round_robin: bool
    is_three_handed: bool
    award_byes: bool

    @property
    def games_to_weigh(self) -> int:
        """Those that are drawn, and roughly the ways to pair what the cards still lack."""
        lacking = max(0, sum(self.full_cards.values()) - len(self.seats))
        return len(self.matches) + lacking**2


class Mend(NamedTuple):
    dropped: dict[int, Booking]
    """By match."""
    added: list[Booking]


def plan_mend(situation: Situation) -> Mend:
    """A game that is as it was drawn keeps its match."""
    schedule = _Schedule(situation)
    # Seeded by the state of play, so that another look at a preview shows the same pairings.
    random = Random(f"{len(situation.full_cards)} {situation.room_round}")
    by_section = [_mend_section(situation, schedule, each, random) for each in situation.sections]
    rounds = zip_longest(*by_section, fillvalue=())
    wanted = {
        (number, frozenset(game)): game
        for number, parts in enumerate(rounds, situation.room_round)
        for game in chain(*parts)
    }
    dropped = {}
    for match, booking in schedule.changeable.items():
        if not wanted.pop((booking.round, frozenset(booking.sittings)), None):
            dropped[match] = booking
    return Mend(dropped, [Booking(number, game) for (number, _), game in wanted.items()])


class _Schedule:
    """A stage's matches, sorted by whether they may change, and what every section needs."""

    def __init__(self, situation: Situation) -> None:
        self.room_round = situation.room_round
        standing, self.changeable = _standing_and_changeable(situation)
        games = [booking.sittings for booking in standing]
        self.met = Meetings(pairs_in(games))
        self.had = Counter(sitting.entry for game in games for sitting in game if sitting.counts)
        self.had_a_bye = {game[0].entry for game in games if len(game) == 1}
        self.busy = _busy(standing, self.room_round)
        # The games to keep if possible. Those that are restored displace any in their way.
        back = _clear_of(standing, situation.restored)
        self.preferred = [*back, *_clear_of(back, list(self.changeable.values()))]

    def drawn_for(self, section: Set[int]) -> Rounds:
        """Without the leavers, whose table of three goes on as a table of two."""
        rounds = defaultdict(list)
        for number, sittings in self.preferred:
            game = [sitting for sitting in sittings if sitting.entry in section]
            if len(game) > 1 and any(sitting.counts for sitting in game):
                rounds[number].append(tuple(game))
        last = max([self.room_round, *rounds])
        return [rounds[number] for number in range(self.room_round, last + 1)]


def _standing_and_changeable(situation: Situation) -> tuple[list[Booking], dict[int, Booking]]:
    sittings, with_a_leaver = defaultdict(list), set()
    for seat in situation.seats:
        match, entry = seat
        sittings[match].append(Sitting(entry, seat not in situation.extra_seats))
        if entry not in situation.full_cards:
            with_a_leaver.add(match)
    standing, changeable = [], {}
    for match, number in situation.matches:
        booking = Booking(number, tuple(sittings[match]))
        is_to_come = number > situation.room_round and match not in with_a_leaver
        if match not in situation.fixed and (is_to_come or match in situation.missed):
            changeable[match] = booking
        else:
            standing.append(booking)
    return standing, changeable


def _mend_section(
    situation: Situation, schedule: _Schedule, entries: Sequence[int], random: Random
) -> Rounds:
    if situation.is_round_robin:
        owed, met = _strangers(entries, schedule.met), schedule.met
    else:
        owed = {each: max(0, situation.full_cards[each] - schedule.had[each]) for each in entries}
        met = schedule.met + _as_if_met(situation.kept_apart)
    may_take_a_bye = set(entries) - schedule.had_a_bye if situation.award_byes else set()
    remainder = Remainder(
        owed, met, schedule.busy, schedule.drawn_for(set(entries)), may_take_a_bye
    )
    if situation.is_round_robin:
        return mending.mend_round_robin(remainder, random)
    if situation.is_three_handed:
        return mending.mend_three_handed(remainder, random)
    rounds = mending.mend_rotation(remainder, random)
    return _with_byes_for_extra_games(rounds) if situation.award_byes else rounds


def _with_byes_for_extra_games(rounds: Rounds) -> Rounds:
    """For one who is a single game short. A latecomer who is short of more must play them."""
    extras = [game for games in rounds for game in games if not all(each.counts for each in game)]
    short_by = Counter(each for game in extras for each in game if each.counts)

    def as_played(game: Game) -> Game:
        counting = tuple(each for each in game if each.counts)
        return counting if game in extras and short_by[counting[0]] == 1 else game

    return [list(map(as_played, games)) for games in rounds]


def _strangers(entries: Sequence[int], met: Meetings) -> dict[int, int]:
    return {
        entry: sum(not met[frozenset((entry, other))] for other in entries if other != entry)
        for entry in entries
    }


def _as_if_met(groups: Iterable[Sequence[int]]) -> Meetings:
    return Meetings(frozenset(pair) for group in groups for pair in combinations(group, 2))


def _busy(standing: Iterable[Booking], room_round: int) -> list[set[int]]:
    busy: defaultdict[int, set[int]] = defaultdict(set)
    for number, sittings in standing:
        if number >= room_round:
            busy[number].update(sitting.entry for sitting in sittings)
    return [busy[number] for number in range(room_round, max(busy, default=0) + 1)]


def _clear_of(others: Sequence[Booking], bookings: Sequence[Booking]) -> Sequence[Booking]:
    """Those in which nobody has one of the other games in the same round."""

    def seats(booking: Booking) -> set[tuple[int, int]]:
        return {(booking.round, sitting.entry) for sitting in booking.sittings}

    if not (others and bookings):
        return bookings
    taken = {seat for other in others for seat in seats(other)}
    return [booking for booking in bookings if taken.isdisjoint(seats(booking))]
