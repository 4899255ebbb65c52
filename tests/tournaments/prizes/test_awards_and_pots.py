from dataclasses import replace

import pytest

from games.judgements import Dispute
from games.refusals import Conflict
from scoring.rules import Rules
from scoring.showing import Showing
from scoring.variants import VARIANTS
from tests.nights import ACC, WINS, Night, api_as_director
from tests.pages import text_of
from tests.seasons import imported_night
from tests.stored import everything_stored
from tournaments.clubs.roster import edit_player
from tournaments.erasing import erase_player
from tournaments.events.entries.entering import enter
from tournaments.prizes import keeping, pots
from tournaments.prizes.balances import pot_sheets
from tournaments.prizes.book import prize_book
from tournaments.prizes.models import Purse
from tournaments.prizes.payouts import payouts
from tournaments.publishing.bulletins import bulletin_of
from tournaments.ranking.shares import graduated_above_the_fee
from tournaments.ranking.totals import Totals, skunks_behind
from tournaments.results.moves import judge_count
from tournaments.results.totals import set_totals


def by(night):
    return {"event": night.event, "actor": night.director}


def winners(night):
    return {
        each.award.title: [row.name for row in each.winners]
        for each in prize_book(night.event).awards
    }


def skunk_bank(night, **pot):
    bank = pots.add_pot(name="Skunk bank", **pot, **by(night))
    pots.set_stake(pot_id=bank.id, from_each_entry=0, for_each_skunk=100, **by(night))
    return bank


@pytest.fixture
def typed(club):
    night = imported_night(
        club, "2026-01-06", Al="14/6 +50", Bea="11/5 +9", Cy="8/4 -9", Dot="8/3 -50"
    )
    keeping.set_fees(entry_fee=1000, **by(night))
    return night


@pytest.mark.parametrize(
    ("pool", "places", "unit", "fee", "prizes"),
    [
        (8500, 3, 500, 500, [4000, 3000, 1500]),
        (5000, 4, 100, 500, [2000, 1500, 1000, 500]),
        (4400, 4, 100, 500, [1700, 1300, 900, 500]),
        (2000, 4, 100, 500, [500, 500, 500, 500]),
        (2200, 4, 100, 250, [800, 600, 500, 300]),
        (1000, 4, 100, 500, [400, 300, 200, 100]),
    ],
)
def test_a_graduated_prize_is_at_least_the_fee_if_the_pool_allows(pool, places, unit, fee, prizes):
    assert graduated_above_the_fee(pool, places, unit, fee) == prizes


def test_an_event_from_before_that_rule_keeps_its_prizes_and_its_pot(typed):
    def money():
        prizes = [prize.cents for prize in prize_book(typed.event).pools[0].prizes]
        (pot,) = pot_sheets(typed.event)
        return prizes, pot.carried_forward, pot.cards_in_doubt

    keeping.save_pool(pool_id=typed.event.purse.pools.first().id, one_in=1, **by(typed))
    skunk_bank(typed)
    assert money() == ([1000] * 4, 500, [])

    Purse.objects.update(edition=Purse.Edition.FIRST)
    assert money() == ([1600, 1200, 800, 400], 0, ["Al", "Bea", "Dot"])


@pytest.mark.parametrize(
    ("points", "wins", "rules", "skunks"),
    [
        (14, 6, ACC, 2),
        (7, 6, Rules(), 1),
        (8, 6, Rules(), None),
        (8, 6, Rules.of(VARIANTS["five_card"]), 2),
        (6, 6, WINS, None),
        (0, 0, WINS, 0),
        (21, 6, ACC, None),
    ],
)
def test_skunks_are_worked_out_where_the_scheme_allows(points, wins, rules, skunks):
    assert skunks_behind(points, wins, rules) == skunks


def test_a_skunk_on_both_a_line_and_a_typed_total_is_paid_for_once(desk, club):
    night = Night.drawn(club, 4, 3, rules=Rules())
    skunk_bank(night)
    night.beat("Al", "Bea", 90)
    cards = {night.entry("Al").id: Totals(3, 2, 20), night.entry("Cy").id: Totals(4, 2, 60)}

    set_totals(stage=night.stage, actor=night.director, cards=cards)

    assert pot_sheets(night.event)[0].carried_forward == 100
    assert "The typed totals of Cy add no skunks" in text_of(desk.get(night.url("prizes")))


def test_a_pot_is_renamed_corrected_and_removed(desk, club, typed):
    bank = skunk_bank(typed, opening_balance=1000)
    later = imported_night(club, "2026-01-13", Al="2/1 +5")
    keeping.carry_terms_over(earlier=typed.event, **by(later))

    desk.post(later.url("pot", bank.id), {"name": "Kitty", "opening_balance": "12.50"})
    (sheet,) = pot_sheets(later.event)
    assert (sheet.stake.pot.name, sheet.brought_forward) == ("Kitty", 1750)

    pots.move_money(pot_id=bank.id, cents=-100, player_id=None, **by(later))
    with pytest.raises(Conflict, match="Take that back first"):
        pots.remove_pot(pot_id=bank.id, **by(later))
    pots.take_movement_back(movement_id=pot_sheets(later.event)[0].movements[0].id, **by(later))
    desk.post(later.url("remove-pot", bank.id))
    assert (pot_sheets(later.event), len(pot_sheets(typed.event))) == ([], 1)
    desk.post(typed.url("remove-pot", bank.id))
    assert not club.pots.exists()


def test_a_cause_has_its_share_after_expenses_and_is_announced(typed):
    keeping.add_expense(name="Hall", cents=800, **by(typed))
    keeping.set_fees(cause="the hospice", cause_percent=25, **by(typed))

    assert prize_book(typed.event).fund == 2400
    assert "We raised $8 for the hospice." in bulletin_of(typed.event).write_up


def test_a_champion_has_one_line_with_everything_on_it(typed):
    keeping.save_award(award_id=None, basis="place", place=1, words="A board", **by(typed))
    keeping.save_award(award_id=None, basis="most_skunks", cents=501, **by(typed))
    keeping.save_award(award_id=None, basis="fewest_wins", words="A spoon", **by(typed))
    bank = skunk_bank(typed)
    pots.move_money(pot_id=bank.id, cents=-300, player_id=typed.player("Al").id, **by(typed))

    reply = api_as_director(typed.club).get(typed.url("api:prizes")).json()

    lines = [
        (each["name"], each["cents"], [win["words"] for win in each["wins"] if win["words"]])
        for each in reply["payouts"]
    ]
    assert lines == [("Al", 3400 + 250 + 300, ["A board"]), ("Dot", 250, ["A spoon"])]


def test_a_pairs_prize_is_split_to_the_cent(club):
    night = Night.undrawn(club, 0, 1, rules=replace(ACC, variant=VARIANTS["partnership"]))
    players = [club.players.create(name=name).id for name in ("Al", "Bea", "Cy", "Dot")]
    for pair in (players[:2], players[2:]):
        enter(player_ids=pair, **by(night))
    night.draw()
    night.play_out()
    keeping.set_fees(entry_fee=500, unit=1, **by(night))
    keeping.add_expense(name="Tea", cents=1, **by(night))

    assert [payout.cents for payout in payouts(prize_book(night.event))] == [500, 499]


def test_the_last_24_hand_is_the_latest_checked_unless_the_director_names_another(night):
    award = keeping.save_award(award_id=None, basis="last_24", words="A pie", **by(night))
    assert winners(night) == {"The last 24 hand": []}

    night.rule(night.fixture(1, 3), [121, 100])
    for table in (2, 1):
        dispute = Dispute(0, Showing.read("hand", "7H 7D 8C 8S 9S"), 24, [10, 20])
        judge_count(
            fixture=night.fixture(1, table), number=1, actor=night.director, dispute=dispute
        )
    latest, opponent = night.names_at(night.fixture(1, 1))
    assert winners(night) == {"The last 24 hand": [latest]}

    keeping.save_award(award_id=award.id, winner_id=night.entry(opponent).id, **by(night))
    assert winners(night) == {"The last 24 hand": [opponent]}


def test_fewest_wins_passes_over_someone_who_left(club):
    night = Night.drawn(club, 4, 3)
    keeping.save_award(award_id=None, basis="fewest_wins", cents=100, **by(night))
    for winner, loser in [
        ("Al", "Bea"),
        ("Al", "Cy"),
        ("Bea", "Cy"),
        ("Al", "Dot"),
        ("Bea", "Dot"),
        ("Cy", "Dot"),
    ]:
        night.beat(winner, loser)
    night.leave("Dot")

    assert winners(night) == {"Fewest wins": ["Cy"]}


def test_the_printed_sheet_keeps_to_initials_and_an_erased_name_goes_from_all_of_it(desk, typed):
    name = "Margaret Featherly"
    margaret = edit_player(
        player=typed.player("Al"), actor=typed.director, name=name, by_initials=True
    )
    bank = skunk_bank(typed)
    pots.move_money(pot_id=bank.id, cents=-100, player_id=margaret.id, **by(typed))
    keeping.add_expense(name=f"Cake from {name}", cents=100, **by(typed))
    keeping.save_pool(pool_id=None, name=f"{name}'s pool", **by(typed))
    assert "Featherly" not in text_of(desk.get(typed.url("printout", "prizes")))

    keeping.save_award(
        award_id=None, basis="other", name=f"{name} cup", words=f"{name}'s jam", **by(typed)
    )
    erase_player(player=margaret, actor=typed.director)
    assert "Featherly" not in str(everything_stored())
