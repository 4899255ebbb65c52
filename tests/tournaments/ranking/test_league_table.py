from decimal import Decimal

import pytest

from tournaments.ranking.league_rules import LeagueRules, Points, Score, side_ahead
from tournaments.ranking.league_table import Result, league_table


def ranks(results, *tie_breaks):
    """Each result is two teams, their legs and their tables."""
    rules = LeagueRules((), Points(Decimal(2)), tie_breaks=tie_breaks)
    played = [
        Result(teams, Score(legs, tables, side_ahead(legs))) for teams, legs, tables in results
    ]
    return {each.team: each.rank for each in league_table([1, 2, 3, 4], played, {}, rules)}


def test_level_teams_share_a_place():
    results = [((1, 2), (5, 2), (0, 0)), ((3, 4), (5, 2), (0, 0))]
    assert ranks(results, "legs") == {1: 1, 3: 1, 2: 3, 4: 3}


@pytest.mark.parametrize(
    ("tie_break", "order"), [("legs", [1, 2, 3, 4]), ("leg_difference", [1, 3, 4, 2])]
)
def test_a_team_that_has_not_played_is_above_a_loser_only_on_difference(tie_break, order):
    assert list(ranks([((1, 2), (4, 3), (0, 0))], tie_break)) == order


def test_ties_go_by_legs_then_tables_then_head_to_head():
    level = [((2, 1), (13, 12), (3, 2)), ((1, 3), (13, 12), (3, 2)), ((2, 4), (12, 13), (2, 3))]
    assert [ranks(level, "legs", "tables")[team] for team in (1, 2)] == [1, 1]
    assert [ranks(level, "legs", "tables", "head_to_head")[team] for team in (1, 2)] == [2, 1]
    more_tables = [level[0], ((1, 3), (13, 12), (4, 1)), level[2]]
    assert ranks(more_tables, "legs", "tables", "head_to_head")[1] == 1


def test_head_to_head_waits_until_the_level_teams_have_all_met():
    results = [((1, 2), (4, 3), (0, 0)), ((2, 4), (4, 3), (0, 0)), ((3, 4), (4, 3), (0, 0))]
    assert ranks(results, "head_to_head") == {1: 1, 2: 1, 3: 1, 4: 4}
