import pytest

from games.refusals import Conflict
from tests.nights import Night
from tournaments.events.play import finishing
from tournaments.events.standings import ties
from tournaments.events.standings.lines import rewrite_lines
from tournaments.events.standings.table import standings
from tournaments.ranking.cards import Card


@pytest.fixture
def four(club):
    return Night.drawn(club, 4, None, format="round_robin", cut=2)


def test_unplayed_games_count_as_nothing(four):
    four.beat("Cy", "Al", 88)
    assert four.cards() == {"Cy": "3/1 +33", "Bea": "0/0 0", "Dot": "0/0 0", "Al": "0/0 −33"}
    assert [row.card.played for row in four.rows().values()] == [1, 0, 0, 1]


def test_a_card_adds_up_its_lines_and_a_double_skunk_is_a_skunk_too(four):
    four.beat("Al", "Bea", 51)
    four.beat("Al", "Cy", 117)
    four.beat("Dot", "Al", 86)

    card = four.rows()["Al"].card

    assert card == Card(card.entry, 5, 2, 39, 3, plus=74, skunks=1, double_skunks=1, pegged=328)
    assert (str(card), card.minus) == ("5/2 +39", 35)


def test_nobody_qualifies_before_a_game_is_played(four):
    assert standings(four.stage).last_qualifier is None


def test_head_to_head_separates_identical_cards(four):
    for game in ["Bea Al", "Al Cy", "Al Dot", "Bea Cy", "Dot Bea", "Cy Dot"]:
        four.beat(*game.split())
    rows = four.rows()
    assert list(rows) == ["Bea", "Al", "Cy", "Dot"]
    assert rows["Bea"].ahead_on.name == "head_to_head"
    assert standings(four.stage).last_qualifier.name == "Al"


def test_a_tie_is_shared_until_the_director_settles_it(four):
    four.beat("Al", "Bea")
    four.beat("Cy", "Dot")
    before = four.cards()
    order = [four.entry("Cy").id, four.entry("Al").id]
    assert [row.rank for row in four.rows().values()] == [1, 1, 3, 3]

    ties.settle_tie(stage=four.stage, actor=four.director, entry_ids=order, method="deciding_game")

    assert [(name, row.rank) for name, row in four.rows().items()][:2] == [("Cy", 1), ("Al", 2)]
    assert four.cards() == before
    assert four.history()[-1].after == "Cy, then Al"


def test_players_who_are_not_level_cannot_be_put_in_order(four):
    four.beat("Al", "Bea")
    order = [four.entry("Bea").id, four.entry("Al").id]
    with pytest.raises(Conflict, match="not exactly the players who share"):
        ties.settle_tie(stage=four.stage, actor=four.director, entry_ids=order, method="lots")


def test_an_extra_game_counts_only_for_the_opponent(club):
    night = Night.drawn(club, 11, 9)
    night.play_out()
    assert night.stage.fixtures.count() == 50
    assert {row.card.played for row in night.rows().values()} == {9}


def test_a_bye_is_a_win_by_ten_once_its_round_has_begun(club):
    night = Night.drawn(club, 5, 3, award_byes=True)
    (sitting_out,) = night.names_at(night.fixture(1, None))
    assert night.cards()[sitting_out] == "0/0 0"
    night.rule(night.fixture(1, 1), [121, 100])
    assert night.cards()[sitting_out] == "2/1 +10"
    assert sum(row.card.played for row in night.rows().values()) == 3


def test_rebuilding_the_lines_gives_the_same_standings(club):
    night = Night.drawn(club, 7, 5, award_byes=True)
    night.play_out()
    saved = night.rows()
    night.stage.lines.all().delete()
    rewrite_lines(night.stage.fixtures.all())
    assert night.rows() == saved


def test_finishing_is_refused_naming_the_table_that_is_still_out(night):
    for fixture in night.stage.fixtures.exclude(round=2, table=3):
        night.rule(fixture, [121, 100])
    with pytest.raises(Conflict, match=r"no score yet for: round 2, table 3\."):
        finishing.finish_event(event=night.event, actor=night.director)
    night.play_out()
    finishing.finish_event(event=night.event, actor=night.director)
    assert night.event.is_finished
