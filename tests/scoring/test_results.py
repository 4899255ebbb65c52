import pytest
from hypothesis import given
from hypothesis import strategies as some

from scoring.errors import IllegalError
from scoring.match import MatchLength
from scoring.results import judge_game, scores_from_spread
from scoring.rules import Rules
from scoring.schemes import SCHEMES, Scheme, Skunk
from scoring.variants import FIVE_CARD, LOWBALL, THREE_HANDED, VARIANTS


@pytest.mark.parametrize(
    ("loser", "skunk"),
    [
        (120, Skunk.NONE),
        (91, Skunk.NONE),
        (90, Skunk.SINGLE),
        (61, Skunk.SINGLE),
        (60, Skunk.DOUBLE),
        (0, Skunk.DOUBLE),
    ],
)
def test_the_line_decides_a_skunk(loser, skunk):
    assert judge_game([121, loser], Rules()).skunk == skunk


@pytest.mark.parametrize(
    ("loser", "skunk"), [(31, Skunk.NONE), (30, Skunk.SINGLE), (0, Skunk.SINGLE)]
)
def test_a_game_to_61_has_no_double_skunk(loser, skunk):
    assert judge_game([61, loser], Rules.of(FIVE_CARD)).skunk == skunk
    assert judge_game([61, loser], Rules.of(target=61)).skunk == skunk


@pytest.mark.parametrize(
    ("scheme", "earned"),
    [("traditional", [1, 2, 3]), ("doubling", [1, 2, 4]), ("acc", [2, 3, 3]), ("wins", [1, 1, 1])],
)
def test_each_scheme_credits_the_winner_and_gives_the_loser_nothing(scheme, earned):
    rules = Rules(scheme=SCHEMES[scheme])
    results = [judge_game([loser, 121], rules) for loser in (100, 80, 50)]
    assert [result.credits for result in results] == [(0, credit) for credit in earned]


def test_a_director_can_set_the_values_and_the_lines():
    rules = Rules.of(scheme=Scheme(3, 5, 8), skunk_line=90, double_skunk_line=70)
    assert [judge_game([121, loser], rules).credits[0] for loser in (90, 89, 69)] == [3, 5, 8]
    assert rules.scheme.name == "custom"


def test_nobody_scores_past_the_target():
    result = judge_game([124, 100], Rules())
    assert (result.scores, result.spreads) == ((121, 100), (21, -21))


def test_in_lowball_the_side_that_did_not_peg_out_wins():
    result = judge_game([121, 88], Rules.of(LOWBALL))
    assert (result.winner, result.skunk, result.spreads) == (1, Skunk.SINGLE, (-33, 33))


def test_three_handed_credit_goes_by_the_nearer_loser():
    result = judge_game([121, 100, 80], Rules.of(THREE_HANDED))
    assert (result.credits, result.spreads) == ((1, 0, 0), (62, -21, -41))


@pytest.mark.parametrize(
    ("scores", "reason"),
    [
        ([121, 121], "only one side can reach 121"),
        ([124, 122], "only one side can reach 121"),
        ([118, 110], "nobody reached 121"),
        ([121, -3], "cannot be below 0"),
        ([1210, 88], "too far past 121"),
        ([121], "needs 2 scores"),
        ([121, 88, 70], "needs 2 scores"),
    ],
)
def test_an_impossible_score_is_refused_with_the_reason(scores, reason):
    with pytest.raises(IllegalError, match=reason):
        judge_game(scores, Rules())


@pytest.mark.parametrize(
    "make",
    [
        lambda: Scheme(0, 1, 2),
        lambda: Scheme(2, 1, 3),
        lambda: Rules.of(target=100),
        lambda: Rules.of(skunk_line=121),
        lambda: Rules.of(skunk_line=50),
        lambda: Rules.of(forfeit_spread=-1),
    ],
)
def test_rules_that_make_no_sense_are_refused(make):
    with pytest.raises(IllegalError):
        make()


@pytest.mark.parametrize("variant", VARIANTS.values())
def test_rules_survive_being_stored(variant):
    rules = Rules.of(variant, scheme=Scheme(2, 4, 7), forfeit_spread=5, muggins=True)
    assert Rules.from_data(rules.to_data()) == rules


@given(some.sampled_from([Rules(), Rules.of(LOWBALL)]), some.integers(0, 1), some.integers(1, 121))
def test_a_spread_gives_back_the_game_that_it_came_from(rules, winner, spread):
    result = judge_game(scores_from_spread(winner=winner, spread=spread, rules=rules), rules)
    assert (result.winner, result.spreads[winner], sum(result.spreads)) == (winner, spread, 0)


@pytest.mark.parametrize(
    ("length", "games", "winner"),
    [
        (MatchLength(), [], None),
        (MatchLength(), [(100, 121)], 1),
        (MatchLength(first_to=3), [(121, 60)], 0),
        (MatchLength(first_to=3), [(121, 90), (121, 100)], 0),
        (MatchLength(first_to=3), [(121, 91), (121, 100)], None),
        (MatchLength(games=3), [(121, 100), (121, 100)], None),
        (MatchLength(games=3), [(121, 100), (121, 100), (100, 121)], 0),
        (MatchLength(games=2), [(121, 100), (100, 121)], None),
        (MatchLength(games=2), [(121, 100), (100, 121), (100, 121)], 1),
    ],
)
def test_who_has_won_a_match(length, games, winner):
    assert length.winner([judge_game(scores, Rules()) for scores in games]) == winner
