import pytest

from games.refusals import Conflict, Forbidden, Invalid
from tournaments.clubs.actors import VISITOR
from tournaments.events.play.finishing import finish_event
from tournaments.results import outcomes
from tournaments.results.scores import submit_score


@pytest.fixture
def table(night):
    return night.fixture()


def test_a_disputed_game_leaves_the_standings_until_it_is_settled(night, table):
    one, other = night.names_at(table)
    night.report(table, one, [121, 109])
    assert night.cards()[one] == "2/1 +12"
    night.report(table, other, [121, 100])
    assert night.cards()[one] == "0/0 0"
    night.rule(table, [121, 100])
    assert (night.cards()[one], night.cards()[other]) == ("2/1 +21", "0/0 −21")


def test_a_correction_across_the_skunk_line_leaves_later_games_alone(night, table):
    winner, _ = night.names_at(table)
    night.rule(table, [121, 91])
    night.play_out()
    before = night.rows()[winner].card
    later = list(night.stage.lines.exclude(fixture=table).order_by("id").values())
    night.rule(table, [121, 90], reason="Misread the board")
    after = night.rows()[winner].card
    assert (after.points - before.points, after.spread - before.spread) == (1, 1)
    assert list(night.stage.lines.exclude(fixture=table).order_by("id").values()) == later


def test_the_history_tells_who_changed_what_and_why(night, table):
    one, other = night.names_at(table)
    night.report(table, one, [121, 91])
    night.rule(table, [121, 90], reason="Misread the board")
    entered, corrected = night.history()[-2:]
    assert (entered.who, entered.what) == (one, "Entered the score for round 1, table 1")
    assert corrected.who == "director (director)"
    assert (corrected.before, corrected.after) == (
        f"{one} 121, {other} 91",
        f"{one} 121, {other} 90",
    )
    assert corrected.why == "Misread the board"


def test_a_repeat_is_neither_recorded_nor_announced(night, table):
    one, _ = night.names_at(table)
    night.report(table, one, [121, 91])
    before = (night.event.version, len(night.history()))
    night.report(table, one, [121, 91])
    assert (night.event.version, len(night.history())) == before


def test_only_its_players_and_the_director_can_score_a_game(night, table):
    neighbour, _ = night.names_at(night.fixture(1, 2))
    with pytest.raises(Forbidden):
        night.report(table, neighbour, [121, 91])
    with pytest.raises(Forbidden):
        submit_score(fixture=table, number=1, actor=VISITOR, scores=[121, 91])


def test_after_the_finish_a_differing_report_is_only_an_objection(night, table):
    one, other = night.names_at(table)
    night.report(table, one, [121, 91])
    night.play_out()
    finish_event(event=night.event, actor=night.director)
    final = night.cards()
    with pytest.raises(Conflict, match="passed to the director"):
        night.report(table, other, [91, 121])
    assert night.cards() == final
    assert len(night.fixture().match.game(1).objections) == 1
    outcomes.let_result_stand(fixture=table, actor=night.director)
    assert night.fixture().match.game(1).objections == []


def test_a_score_for_seats_that_were_drawn_again_is_refused(night, table):
    night.draw(redo=True)
    with pytest.raises(Conflict, match="drawn again"):
        night.rule(table, [121, 91])


def test_a_forfeit_is_a_win_by_ten_and_never_a_skunk(night, table):
    absent, present = night.names_at(table)
    outcomes.forfeit(fixture=table, actor=night.director, side=0)
    assert (night.cards()[present], night.cards()[absent]) == ("2/1 +10", "0/0 −10")
    assert night.rows()[present].card.skunks == 0


def test_a_game_that_is_called_off_counts_for_nobody(night, table):
    night.rule(table, [121, 91])
    with pytest.raises(Invalid, match="Give a reason"):
        outcomes.call_off(fixture=table, actor=night.director)
    outcomes.call_off(fixture=table, actor=night.director, reason="Wrong opponents")
    assert set(night.cards().values()) == {"0/0 0"}
    assert table not in night.stage.fixtures.outstanding()


def test_a_cleared_game_can_be_reported_afresh(night, table):
    one, _ = night.names_at(table)
    night.rule(table, [121, 91])
    outcomes.clear_result(fixture=table, actor=night.director, reason="Wrong table")
    assert night.cards()[one] == "0/0 0"
    assert night.report(table, one, [100, 121]).status == "confirmed"


def test_someone_who_leaves_before_play_is_simply_not_seated(night):
    night.leave("Al")
    assert "Al" not in night.rows()
    assert night.fixtures_of("Al") == []
