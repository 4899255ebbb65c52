from dataclasses import replace
from datetime import date

import pytest
from django.urls import reverse

from games.refusals import Conflict, Invalid
from tests.nights import ACC, WINS, Night, api_as_director
from tests.pages import as_filled_in, text_of
from tournaments.events.entries.entering import check_in
from tournaments.events.models import Event
from tournaments.events.setup.editing import change_event
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.prizes import door, keeping, pots
from tournaments.prizes.balances import pot_sheets
from tournaments.prizes.book import prize_book
from tournaments.prizes.report import final_report
from tournaments.ranking import rating
from tournaments.ranking.totals import Totals
from tournaments.results.totals import set_totals
from tournaments.web.money.forms import PoolForm


def by(night):
    return {"event": night.event, "actor": night.director}


def type_cards(night, **cards):
    totals = {night.entry(name).id: Totals(*card) for name, card in cards.items()}
    set_totals(stage=night.event.first_stage, actor=night.director, cards=totals)


def prizes(night):
    return {
        sheet.name: ([(prize.name, prize.cents) for prize in sheet.prizes], sheet.left_over)
        for sheet in prize_book(night.event).pools
    }


@pytest.fixture
def eight(club):
    """Ranked in order of name, at $5 each."""
    night = Night.undrawn(club, 8, 9)
    names = ["Al", "Bea", "Cy", "Dot", "Ed", "Flo", "Gus", "Hal"]
    type_cards(night, **{name: (16 - 2 * at, 8 - at, 0) for at, name in enumerate(names)})
    keeping.set_fees(entry_fee=500, **by(night))
    return night


def test_expenses_come_off_and_the_sheet_follows_a_correction(eight):
    keeping.add_expense(name="Coffee", cents=950, **by(eight))
    assert prizes(eight) == {"Main pool": ([("Al", 2000), ("Bea", 1000)], 50)}

    type_cards(eight, Cy=(14, 7, 0))
    assert prizes(eight) == {"Main pool": ([("Al", 2000), ("Bea", 500), ("Cy", 500)], 50)}


def test_an_amount_set_by_hand_stays_with_the_place_and_the_difference_shows(desk, eight):
    (main,) = prize_book(eight.event).pools
    url = eight.url("pool", main.pool.id)

    desk.post(
        url, as_filled_in(desk.get(url).context["form"]) | {"place-1": "$30", "place-3": "2,50"}
    )
    type_cards(eight, Hal=(18, 9, 9))

    assert prizes(eight)["Main pool"] == ([("Hal", 3000), ("Al", 1300), ("Bea", 250)], -550)
    assert "More than the pool holds −$5.50" in text_of(desk.get(eight.url("prizes")))


def test_a_side_pool_ranks_only_those_who_paid_into_it(eight):
    terms = {"name": "Q pool", "fee": 1000, "split": "shares", "shares": ["70", "30"]}
    pool = keeping.save_pool(pool_id=None, **terms, **by(eight))
    for name in ("Hal", "Cy", "Ed", "Ed"):
        door.set_paid(player_id=eight.player(name).id, has_paid=True, pool_id=pool.id, **by(eight))

    assert prizes(eight)["Q pool"] == ([("Cy", 2100), ("Ed", 900)], 0)
    with pytest.raises(Conflict, match="nobody has paid into"):
        keeping.remove_pool(pool_id=pool.id, **by(eight))
    with pytest.raises(Invalid, match="largest to smallest"):
        keeping.save_pool(pool_id=pool.id, shares=["30", "70"], **by(eight))


def test_an_open_pays_its_playoffs_and_reports_rating_points(eight):
    stages = (StagePlan("rotation", ACC, games=9, cut=4), StagePlan("knockout", WINS))
    change_event(plan=replace(EventPlan.of(eight.event), stages=stages), **by(eight))
    keeping.set_fees(entry_fee=2500, playoff_percent=50, **by(eight))
    keeping.set_rating(schedule=rating.CONSOLATION, **by(eight))
    assert prizes(eight)["Playoffs"] == ([("", 4400), ("", 2600), ("", 1500), ("", 1500)], 0)

    eight.draw()
    for winner, loser in [("Dot", "Al"), ("Bea", "Cy"), ("Dot", "Bea")]:
        eight.beat(winner, loser)

    rows = final_report(eight.event).rows
    assert [(row.place, row.name, row.rating_points, row.cents) for row in rows[:5]] == [
        (1, "Dot", 3 + 24, 4400),
        (2, "Bea", 9 + 12, 2600 + 3300),
        (3, "Al", 15 + 4, 1500 + 6700),
        (3, "Cy", 3 + 4, 1500),
        (5, "Ed", 0, 0),
    ]
    assert sum(row.cents for row in rows) == 8 * 2500
    reply = api_as_director(eight.club).get(eight.url("api:prizes")).json()
    assert (reply["results"][0]["name"], reply["pools"][1]["prizes"][0]["cents"]) == ("Dot", 4400)


def test_a_pot_carries_over_and_follows_a_correction_to_an_earlier_night(desk, club):
    first = Night.drawn(club, 4, 1)
    bank = pots.add_pot(name="Skunk bank", opening_balance=1000, **by(first))
    pots.set_stake(pot_id=bank.id, from_each_entry=50, for_each_skunk=100, **by(first))
    first.rule(first.fixture(1, 1), [121, 90])
    first.rule(first.fixture(1, 2), [121, 91])
    new_event = reverse("new-event", args=[club.id]) + f"?like={club.events.first().slug}"
    desk.post(new_event, as_filled_in(desk.get(new_event).context["form"]) | {"date": "2026-01-20"})
    second = Night(Event.objects.get(date=date(2026, 1, 20)).id, club)
    al = second.arrive("Al").player_ids[0]

    pots.move_money(pot_id=bank.id, cents=-1200, player_id=al, why="A 29", **by(second))
    (sheet,) = pot_sheets(second.event)
    assert (sheet.brought_forward, sheet.carried_forward) == (1300, 150)

    first.rule(first.fixture(1, 2), [121, 55], reason="Misread")
    assert pot_sheets(second.event)[0].carried_forward == 250
    with pytest.raises(Invalid, match=r"holds only \$2.50"):
        pots.move_money(pot_id=bank.id, cents=-300, player_id=None, **by(second))


def test_at_the_door_paying_checks_in_and_someone_who_has_paid_is_not_dropped(desk, club):
    night, al = Night.undrawn(club, 0), club.players.create(name="Al")
    keeping.set_fees(entry_fee=500, **by(night))

    desk.post(night.url("door-tap"), {"name": "Bea"})
    desk.post(night.url("door-tap"), {"player": al.id, "tap": "paid:on"})
    refused = desk.post(night.url("door-tap"), {"player": al.id, "tap": "here:off"}, follow=True)

    assert "Give the money back" in text_of(refused)
    assert "2 here. $5 taken. 1 still to pay $5." in text_of(desk.get(night.url("check-in")))
    assert "not yet paid: Bea $5" in text_of(desk.get(night.url("prizes")))


@pytest.mark.parametrize("typed", ["five", "-5", "1.005", "$", "9" * 12])
def test_what_is_not_an_amount_is_refused_and_what_was_typed_is_kept(desk, night, typed):
    page = desk.post(night.url("prizes"), {"name": "Hall hire", "cents": typed})

    assert page.context["form"].errors == {"cents": ["Type an amount such as 5 or 2.50."]}
    assert not prize_book(night.event).expenses


def test_a_payment_outlives_being_unticked_and_the_door_asks_for_pot_money(desk, club):
    night = Night.undrawn(club, 2)
    keeping.set_fees(entry_fee=500, **by(night))
    pot = pots.add_pot(name="29 pot", **by(night))
    pots.set_stake(pot_id=pot.id, from_each_entry=100, for_each_skunk=0, **by(night))
    al = night.player("Al").id
    door.set_paid(player_id=al, has_paid=True, **by(night))

    check_in(absent=[al], **by(night))
    check_in(here=[al], **by(night))

    assert "2 here. $6 taken. 1 still to pay $6." in text_of(desk.get(night.url("check-in")))


@pytest.mark.parametrize("typed", ["62,5 37,5", "62.5%, 37.5%", "62.5,37.5"])
def test_shares_as_people_type_them(typed):
    form = PoolForm({"name": "Q", "split": "shares", "one_in": 4, "shares": typed})

    assert (form.errors, form.cleaned_data["shares"]) == ({}, ["62.5", "37.5"])
