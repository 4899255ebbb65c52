from collections import Counter, defaultdict
from itertools import count, permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tournaments.draws.fixture_lists import fixture_list


def divisions_of(sizes):
    ids = count(1)
    return [[next(ids) for _ in range(size)] for size in sizes]


def sharing(divisions, venues, random, at_each=2):
    teams = [team for division in divisions for team in division]
    sharers = random.sample(teams, at_each * venues)
    return {team: f"Venue {position // at_each}" for position, team in enumerate(sharers)}


def clashes_in(found, venues):
    hosts = Counter((week, venues[home]) for week, home, _ in found if home in venues)
    return sum(teams > 1 for teams in hosts.values())


def check_promises(found, divisions, meetings):
    played = Counter((home, away) for _, home, away in found)
    pairs = [pair for division in divisions for pair in permutations(division, 2)]
    assert len(found) == len(pairs) * meetings // 2
    for one, other in pairs:
        assert played[one, other] + played[other, one] == meetings
        assert abs(played[one, other] - played[other, one]) == meetings % 2
    assert max(Counter((week, team) for week, *teams in found for team in teams).values()) == 1
    patterns = defaultdict(str)
    for _, home, away in found:
        patterns[home] += "H"
        patterns[away] += "A"
    assert not any("HHH" in pattern or "AAA" in pattern for pattern in patterns.values())


@pytest.mark.parametrize("meetings", [1, 2, 3, 4])
def test_one_division_of_any_size_with_every_venue_shared(meetings):
    for size in range(3, 21):
        divisions, random = divisions_of([size]), Random(size)
        venues = sharing(divisions, size // 2, random)

        found = fixture_list(divisions, meetings, venues, random)

        check_promises(found, divisions, meetings)
        assert clashes_in(found, venues) == 0
        assert {each.week for each in found} == set(range(meetings * (size - 1 + size % 2)))


@settings(max_examples=25)
@given(st.integers(3, 20), st.integers(2, 5), st.integers(1, 4), st.integers(0, 1000))
def test_divisions_of_one_size_can_share_every_venue(size, number, meetings, seed):
    divisions, random = divisions_of([size] * number), Random(seed)
    venues = sharing(divisions, size * number // 2, random)

    found = fixture_list(divisions, meetings, venues, random)

    check_promises(found, divisions, meetings)
    assert clashes_in(found, venues) == 0


@settings(max_examples=12)
@given(st.lists(st.integers(3, 20), min_size=2, max_size=4), st.integers(0, 1000))
def test_divisions_of_different_sizes_can_share_venues(sizes, seed):
    divisions, random = divisions_of(sizes), Random(seed)
    venues = sharing(divisions, min(sizes), random)

    found = fixture_list(divisions, 2, venues, random)

    check_promises(found, divisions, 2)
    assert clashes_in(found, venues) == 0


def test_a_smaller_division_plays_every_week_unless_it_must_rest():
    divisions = divisions_of([12, 6])
    found = fixture_list(divisions, 2, {}, Random(1))
    assert {week for week, home, _ in found if home in divisions[1]} == set(range(10))


def test_three_at_one_venue_clash_no_more_than_counting_says_they_must():
    """They have 21 home matches in 14 weeks."""
    divisions = divisions_of([8])
    venues = sharing(divisions, 1, Random(1), at_each=3)

    found = fixture_list(divisions, 2, venues, Random(1))

    check_promises(found, divisions, 2)
    assert clashes_in(found, venues) == 7
