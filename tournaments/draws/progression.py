"""Who stands where in a knockout, worked out afresh from its seeds, results and withdrawals."""

from collections.abc import Collection, Mapping, Sequence
from typing import Final, NamedTuple

from tournaments.draws.brackets import Feed, Takes

UNDECIDED: Final = None
NOBODY: Final = 0
WITHOUT_PLAY: Final = ("bye", "forfeit")
Occupant = int | None
"""An entry's id, UNDECIDED while it is being played for, or NOBODY if none will ever come."""


class State(NamedTuple):
    sides: tuple[Occupant, ...]
    outcome: str = ""
    winning_side: int | None = None
    automatic: bool = False
    """It follows from a bye or a withdrawal, and from nothing that was played or ruled."""

    @property
    def winner(self) -> Occupant:
        return self._occupant(self.winning_side)

    @property
    def loser(self) -> Occupant:
        return self._occupant(None if self.winning_side is None else 1 - self.winning_side)

    def _occupant(self, side: int | None) -> Occupant:
        if not self.outcome:
            return UNDECIDED
        return NOBODY if side is None else self.sides[side]


def progress(
    feeds: Mapping[int, Sequence[Feed]],
    settled: Mapping[int, State],
    leavers: Mapping[int, float],
    known: Mapping[int, State] | None = None,
    not_a_first_match: Collection[str] = WITHOUT_PLAY,
) -> dict[int, State]:
    """Each match's state, given each one's feeds, earlier matches first.

    A seed's feed holds the entry itself, or NOBODY. ``settled`` has the matches that were played
    or ruled on, which stand for as long as they are between the same sides. ``leavers`` says when
    each withdrawn entry left, with 0 for one that never played. To work out only part of a
    bracket, give the states of the matches that feed that part as ``known``.
    For the plate, the outcomes in ``not_a_first_match`` leave a player yet to play.
    """
    goes_on_to = {
        feed.source: match
        for match, its_feeds in feeds.items()
        for feed in its_feeds
        if feed.takes == Takes.WINNER
    }
    states = dict(known or {})
    for match, its_feeds in feeds.items():
        sides = tuple(
            _first_loser(feed.source, states, goes_on_to, not_a_first_match)
            if feed.takes == Takes.FIRST_LOSER
            else _fed(feed, side, states)
            for side, feed in enumerate(its_feeds)
        )
        stands = match in settled and settled[match].sides == sides
        states[match] = settled[match] if stands else _without_play(sides, leavers)
    return {match: states[match] for match in feeds}


def _fed(feed: Feed, side: int, states: Mapping[int, State]) -> Occupant:
    if feed.takes == Takes.SEED:
        return feed.source
    source = states[feed.source]
    if feed.takes == Takes.WINNER or not source.outcome:
        return source.winner
    if feed.takes == Takes.SAME_AGAIN:
        return source.sides[side] if source.winning_side == 1 and all(source.sides) else NOBODY
    return source.loser


def _first_loser(
    match: int,
    states: Mapping[int, State],
    goes_on_to: Mapping[int, int],
    unplayed: Collection[str],
) -> Occupant:
    """Whoever goes through without playing is followed to the first match that they do play."""
    state = states[match]
    if state.outcome not in unplayed:
        return state.loser
    holder = state.winner
    while state.outcome in unplayed:
        if not holder or state.winner != holder or match not in goes_on_to:
            return NOBODY
        match = goes_on_to[match]
        state = states[match]
    return state.loser if state.loser in (UNDECIDED, holder) else NOBODY


def _without_play(sides: tuple[Occupant, ...], leavers: Mapping[int, float]) -> State:
    entries = [side for side in sides if side]
    if UNDECIDED in sides:
        return State(sides)
    if len(entries) < 2:
        holder = sides.index(entries[0]) if entries else None
        return State(sides, "bye" if entries else "void", holder, automatic=True)
    # Of two who have both gone, the later was still there when the other forfeited.
    stayed_until = [leavers.get(entry, float("inf")) for entry in entries]
    if not leavers.keys() & entries:
        return State(sides)
    if max(stayed_until) == 0:
        return State(sides, "double_forfeit", automatic=True)
    return State(sides, "forfeit", stayed_until.index(max(stayed_until)), automatic=True)
