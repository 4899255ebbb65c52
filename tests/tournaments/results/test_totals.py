import pytest

from games.refusals import Conflict, Invalid
from tests.nights import Night
from tournaments.events.play.finishing import finish_event
from tournaments.events.standings.table import standings
from tournaments.ranking.totals import Totals
from tournaments.results.totals import set_totals, spread_warning


def type_in(night, insist=False, **cards):
    by_entry = {night.entry(name).id: card and Totals(*card) for name, card in cards.items()}
    set_totals(stage=night.stage, actor=night.director, cards=by_entry, insist=insist)


def warning(night):
    return spread_warning(standings(night.stage))


def test_an_all_paper_night_needs_no_draw(club):
    night = Night.undrawn(club, 2, 9)
    type_in(night, Bea=(13, 6, 74))
    with pytest.raises(Conflict, match="No card has been typed in for Al"):
        finish_event(event=night.event, actor=night.director)
    type_in(night, Al=(6, 3, -74))
    finish_event(event=night.event, actor=night.director)
    assert list(night.cards().items()) == [("Bea", "13/6 +74"), ("Al", "6/3 −74")]
    assert night.rows()["Bea"].card.skunks is None
    assert warning(night) is None


def test_a_total_replaces_partial_results_until_it_is_cleared(club):
    night = Night.drawn(club, 2, 3)
    night.beat("Al", "Bea")
    type_in(night, Al=(4, 2, 30))
    assert night.cards() == {"Al": "4/2 +30", "Bea": "0/0 −21"}
    type_in(night, Al=None)
    assert night.cards()["Al"] == "2/1 +21"


def test_a_game_is_not_waited_for_once_both_cards_are_typed(club):
    night = Night.drawn(club, 2, 3)
    type_in(night, Al=(4, 2, 30))
    assert night.stage.fixtures.outstanding().count() == 3
    type_in(night, Bea=(2, 1, -30))
    finish_event(event=night.event, actor=night.director)
    assert night.event.is_finished


def test_an_impossible_card_is_refused_by_name_until_the_director_insists(club):
    night = Night.undrawn(club, 2, 9)
    cards = {"Al": (6, 3, -53), "Bea": (21, 6, 53)}
    with pytest.raises(Invalid, match=r"Bea's card, 21/6 \+53, is impossible"):
        type_in(night, **cards)
    assert not night.stage.totals.exists()
    type_in(night, insist=True, **cards)
    assert night.cards()["Bea"] == "21/6 +53"


def test_spreads_that_do_not_cancel_are_a_warning_only(club):
    night = Night.undrawn(club, 2, 9)
    type_in(night, Al=(6, 3, -47), Bea=(13, 6, 74))
    assert "add up to +27, not 0" in warning(night)


def test_awarded_byes_are_allowed_for(club):
    night = Night.undrawn(club, 3, 3, award_byes=True)
    type_in(night, Al=(4, 2, 15), Bea=(4, 2, 10), Cy=(4, 2, 5))
    assert warning(night) is None
    type_in(night, Cy=(4, 2, 6))
    assert "add up to +31, not +30" in warning(night)


def test_an_extra_game_is_allowed_for(club):
    night = Night.drawn(club, 3, 1)
    night.play_out()
    card = night.rows()["Al"].card
    type_in(night, Al=(card.points, card.wins, card.spread))
    assert warning(night) is None
    type_in(night, Al=(card.points, card.wins, card.spread - 1))
    assert warning(night) is not None
