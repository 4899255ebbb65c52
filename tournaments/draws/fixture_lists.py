"""A league's fixture list: who is at home to whom in each week, in every division at once.

Each division plays the circle method's grid, whose places come in pairs that are never both at
home. A place keeps its pattern in a grid of any size, so sharing a venue, even across divisions,
is a matter of giving teams the right places. Nobody is at home, or away, three matches running.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

MOST_SWAPS = 6_000
ANY_CLASH = 100
CHANCE_OF_A_BLIND_SWAP = 0.03
"""It gets the search out of a corner in which no single swap helps."""


class Meeting(NamedTuple):
    week: int
    """From 0."""
    home: int
    away: int


def fixture_list(
    divisions: Sequence[Sequence[int]], meetings: int, venues: Mapping[int, str], random: Random
) -> list[Meeting]:
    """``venues`` names each team's. Where they must clash, they clash on few nights.

    A smaller division plays every week if it can. Otherwise it rests, to keep in step with the
    largest.

    >>> fixture_list([[1, 2, 3]], meetings=1, venues={}, random=Random(1))[0]
    Meeting(week=0, home=3, away=2)
    """
    lengths = [_rounds(len(teams)) for teams in divisions]
    attempts = [lengths] if len(set(lengths)) == 1 else [lengths, [max(lengths)] * len(lengths)]
    found = []
    for weeks_in_a_turn in attempts:
        grids = [
            list(_grid(len(teams), meetings, weeks))
            for teams, weeks in zip(divisions, weeks_in_a_turn, strict=True)
        ]
        placing = _Placing(divisions, grids, venues, random)
        found.append((placing.improve(), placing))
        if found[-1][0] == 0:
            break
    _, best = min(found, key=lambda each: each[0])
    return best.meetings()


def _rounds(teams: int) -> int:
    return teams if teams % 2 else teams - 1


def _grid(teams: int, meetings: int, weeks_in_a_turn: int) -> Iterator[Meeting]:
    """Between places. Each turn starts a round later than the last, or some would play three."""
    rounds = _rounds(teams)
    for turn in range(meetings):
        for week in range(weeks_in_a_turn):
            number = (week + turn) % weeks_in_a_turn
            pairs = _round(number, rounds) if number < rounds else []
            for pair in pairs:
                home, away = pair[::-1] if turn % 2 else pair
                if max(pair) < teams:
                    yield Meeting(turn * weeks_in_a_turn + week, home, away)


def _round(number: int, rounds: int) -> list[tuple[int, int]]:
    """The last place stays out of the circle. In an odd division it is the bye."""
    pairs = [(rounds, number) if number % 2 else (number, rounds)]
    for step in range(1, rounds, 2):
        pairs.append(((number + step) % rounds, (number - step) % rounds))
    return pairs


class _Placing:
    """Which team has each place in its division's grid."""

    def __init__(
        self,
        divisions: Sequence[Sequence[int]],
        grids: Sequence[Sequence[Meeting]],
        venues: Mapping[int, str],
        random: Random,
    ) -> None:
        self.divisions, self.grids, self.random = divisions, grids, random
        self.division_of = {team: teams for teams in divisions for team in teams}
        self.place: dict[int, int] = {}
        self.home_weeks: dict[int, list[int]] = {}
        """For each team and each place that it might have, one bit for each week."""
        for teams, grid in zip(divisions, grids, strict=True):
            weeks = [0] * len(teams)
            for meeting in grid:
                weeks[meeting.home] |= 1 << meeting.week
            for place, team in enumerate(random.sample(teams, len(teams))):
                self.place[team], self.home_weeks[team] = place, weeks
        self.sharers = _sharers({team: venues.get(team, "") for team in self.place})

    def improve(self) -> int:
        """Swap places until no venues clash, or keep the best that was seen. Gives its harm."""
        seen: list[tuple[int, dict[int, int]]] = []
        give_up_after = MOST_SWAPS * len(self.place) // max(len(self.place), self._shared_pairs())
        for _ in range(give_up_after):
            harms = {team: harm for team in self.place if (harm := self._harm_to(team))}
            if not seen or sum(harms.values()) < seen[-1][0]:
                seen.append((sum(harms.values()), dict(self.place)))
            if not harms:
                break
            team = self.random.choice(list(harms))
            self._swap(team, self._best_swap_for(team))
        least_harm, self.place = seen[-1]
        return least_harm

    def meetings(self) -> list[Meeting]:
        found = []
        for teams, grid in zip(self.divisions, self.grids, strict=True):
            at = {self.place[team]: team for team in teams}
            found += [Meeting(week, at[home], at[away]) for week, home, away in grid]
        return sorted(found, key=lambda meeting: meeting.week)

    def _shared_pairs(self) -> int:
        """Each makes a swap slower to judge."""
        return sum(map(len, self.sharers.values()))

    def _best_swap_for(self, team: int) -> int:
        others = [each for each in self.division_of[team] if each != team]
        self.random.shuffle(others)
        if self.random.random() < CHANCE_OF_A_BLIND_SWAP:
            return others[0]
        return min(others, key=lambda other: self._harm_of_swapping(team, other))

    def _harm_of_swapping(self, team: int, other: int) -> int:
        before = self._harm_to(team) + self._harm_to(other)
        self._swap(team, other)
        after = self._harm_to(team) + self._harm_to(other)
        self._swap(team, other)
        return after - before

    def _harm_to(self, team: int) -> int:
        """That two teams clash at all matters more than how often."""
        own = self._at_home(team)
        clashes = (own & self._at_home(other) for other in self.sharers[team])
        return sum(ANY_CLASH + weeks.bit_count() for weeks in clashes if weeks)

    def _at_home(self, team: int) -> int:
        return self.home_weeks[team][self.place[team]]

    def _swap(self, team: int, other: int) -> None:
        self.place[team], self.place[other] = self.place[other], self.place[team]


def _sharers(venues: Mapping[int, str]) -> dict[int, list[int]]:
    sharers = defaultdict(list)
    for one, other in combinations(venues, 2):
        if venues[one] and venues[one] == venues[other]:
            sharers[one].append(other)
            sharers[other].append(one)
    return sharers
