import pytest
from django.db import IntegrityError

from games.models import Game, Match
from games.progress import Effect
from games.refusals import Conflict, Forbidden, Invalid
from games.reports import report_game
from games.rulings import end_unplayed, reopen, set_game
from scoring.rules import Rules
from scoring.variants import THREE_HANDED

pytestmark = pytest.mark.django_db


def new_match(rules=None, **length):
    return Match.objects.create(rules_data=(rules or Rules()).to_data(), **length)


def report(match, side, scores, reporting="trust", number=1, **options):
    return report_game(
        match=match, number=number, side=side, scores=scores, reporting=reporting, **options
    )


def test_on_trust_one_report_decides_the_match():
    match = new_match()
    assert report(match, 1, [124, 88]).game.status == "confirmed"
    assert (match.outcome, match.winning_side, match.game(1).scores) == ("played", 0, [121, 88])


def test_the_same_report_again_changes_nothing():
    match = new_match()
    report(match, 0, [121, 88])
    assert report(match, 0, [125, 88]).effect == Effect.NONE
    assert match.game(1).reports.count() == 1


def test_a_differing_report_disputes_the_game_until_one_side_gives_way():
    match = new_match()
    report(match, 0, [121, 109])
    assert report(match, 1, [121, 100]).game.status == "disputed"
    assert (match.outcome, match.game(1).scores) == ("", None)
    assert report(match, 0, [121, 100]).game.status == "confirmed"
    assert match.game(1).reports.count() == 3


def test_a_player_can_mend_a_slip_until_the_opponent_has_agreed():
    match = new_match()
    report(match, 0, [121, 98])
    assert report(match, 0, [121, 89]).game.scores == [121, 89]
    report(match, 1, [121, 89])
    assert report(match, 0, [121, 50]).game.status == "disputed"


def test_to_confirm_every_side_must_report():
    match = new_match(Rules.of(THREE_HANDED))
    statuses = [report(match, side, [121, 100, 80], "confirm").game.status for side in range(3)]
    assert statuses == ["reported", "reported", "confirmed"]


def test_players_cannot_report_when_the_director_keeps_the_scores():
    with pytest.raises(Forbidden, match="director enters"):
        report(new_match(), 0, [121, 88], "director")


def test_a_report_against_a_judges_score_is_kept_as_an_objection():
    match = new_match()
    set_game(match=match, number=1, scores=[121, 88])
    assert report(match, 0, [121, 88]).effect == Effect.NONE
    assert report(match, 1, [121, 98]).effect == Effect.OBJECTED
    assert match.game(1).scores == [121, 88]
    assert [objection.scores for objection in match.game(1).objections] == [[121, 98]]


def test_a_game_cannot_be_disputed_once_the_next_has_been_played():
    match = new_match(first_to=3)
    report(match, 0, [121, 100])
    report(match, 0, [121, 100], number=2)
    assert report(match, 1, [100, 121]).effect == Effect.OBJECTED


def test_games_come_in_order_and_stop_when_the_match_is_decided():
    match = new_match(first_to=3)
    with pytest.raises(Conflict, match="Game 1 needs its result first"):
        report(match, 0, [121, 100], number=2)
    report(match, 0, [121, 60])
    with pytest.raises(Conflict, match="match is decided"):
        report(match, 0, [121, 100], number=2)


def test_a_judge_needs_a_reason_only_to_change_a_confirmed_score():
    match = new_match()
    report(match, 0, [121, 91])
    set_game(match=match, number=1, scores=[121, 91])
    with pytest.raises(Invalid, match="Give a reason"):
        set_game(match=match, number=1, scores=[121, 90])
    assert set_game(match=match, number=1, scores=[121, 90], reason="Slip").replaced.scores == (
        121,
        91,
    )


def test_correcting_a_skunk_away_reopens_the_match():
    match = new_match(first_to=3)
    report(match, 0, [121, 90])
    report(match, 0, [121, 100], number=2)
    set_game(match=match, number=1, scores=[121, 91], reason="On the line")
    assert (match.outcome, match.next_number) == ("", 3)


def test_a_correction_that_ends_the_match_sooner_asks_before_voiding_games():
    match = new_match(first_to=2)
    report(match, 0, [121, 91])
    report(match, 0, [100, 121], number=2)
    correction = {"number": 1, "scores": [121, 90], "reason": "Skunk"}
    with pytest.raises(Conflict, match="would void game 2"):
        set_game(match=match, **correction)
    match = Match.objects.get(pk=match.pk)
    assert match.game(1).scores == [121, 91]
    set_game(match=match, **correction, void_later=True)
    assert (match.winning_side, match.game(2).status) == (0, "void")


def test_a_version_goes_stale_with_a_ruling_but_not_with_a_report():
    match = new_match()
    version = match.game(1).version
    report(match, 0, [121, 88], version=version)
    report(match, 1, [121, 88], version=version)
    reopen(match=match)
    with pytest.raises(Conflict, match="has ruled on this game"):
        report(match, 0, [121, 88], version=version)


def test_a_version_from_other_seats_is_refused_even_with_the_same_score():
    match = new_match()
    set_game(match=match, number=1, scores=[121, 88])
    with pytest.raises(Conflict, match="players in this game have changed"):
        report(match, 0, [121, 88], version=new_match().game(1).version)


def test_a_score_that_arrives_after_a_forfeit_goes_to_the_judge():
    match = new_match()
    version = match.game(1).version
    end_unplayed(match=match, outcome=Match.Outcome.FORFEIT, winning_side=0)
    assert report(match, 0, [121, 50], version=version).effect == Effect.OBJECTED
    assert match.outcome == "forfeit"


def test_the_database_itself_refuses_a_second_result():
    match = new_match()
    report(match, 0, [121, 88])
    with pytest.raises(IntegrityError):
        Game.objects.create(match=match, number=1)
