"""Payments, refunds and no-shows: the door and the sheet agree to the cent."""

from contextlib import suppress
from random import Random

import pytest

from games.refusals import Conflict, Invalid
from tests.nights import Night
from tests.pages import text_of
from tournaments.events.entries.entering import check_in
from tournaments.prizes import door, keeping, pots
from tournaments.prizes.accounts import accounts_in
from tournaments.prizes.balances import pot_sheets
from tournaments.prizes.book import prize_book
from tournaments.prizes.payouts import payouts
from tournaments.prizes.takings import takings_of


def by(night):
    return {"event": night.event, "actor": night.director}


def pay(night, name, has_paid=True, pool_id=None):
    door.set_paid(player_id=night.player(name).id, has_paid=has_paid, pool_id=pool_id, **by(night))


def account_of(night, name, pool_id=None):
    accounts = accounts_in(night.event.purse)
    charge = next(each for each in accounts.charges if each.pool_id == pool_id)
    return accounts.of(night.entry(name).id, charge)


def as_seen(night, name, pool_id=None):
    account = account_of(night, name, pool_id)
    after = account.latest.id if account.latest else 0
    return {"entry_id": account.entry, "pool_id": pool_id, "after": after, **by(night)}


def door_and_sheet(night):
    takings = takings_of(prize_book(night.event))
    return takings.in_hand, takings.owed, takings.to_give_back, takings.on_the_sheet


@pytest.fixture
def five(club):
    """At $5 and $1 for the pot. All but Ed have paid."""
    night = Night.drawn(club, 5, 2)
    keeping.set_fees(entry_fee=500, **by(night))
    pot = pots.add_pot(name="29 pot", **by(night))
    pots.set_stake(pot_id=pot.id, from_each_entry=100, for_each_skunk=0, **by(night))
    for name in ("Al", "Bea", "Cy", "Dot"):
        pay(night, name)
    return night


def test_the_door_says_what_each_has_paid_or_owes(desk, five):
    page = text_of(desk.get(five.url("check-in")))

    assert (page.count("Paid $6"), page.count("Owes $6")) == (4, 1)


def test_a_no_shows_fee_comes_out_of_the_pool_the_pot_and_the_places_paid(five):
    five.rule(five.fixtures_of("Al")[0], [121, 100])
    five.leave("Ed")
    before = door_and_sheet(five), prize_book(five.event).pools[0].field_size

    door.refund(cents=0, **as_seen(five, "Ed"))

    assert before == ((2400, 600, 0, 3000), 5)
    assert (door_and_sheet(five), prize_book(five.event).pools[0].field_size) == (
        (2400, 0, 0, 2400),
        4,
    )
    assert pot_sheets(five.event)[0].carried_forward == 400


def test_a_refund_in_part_or_in_full_and_taken_back(five):
    door.refund(cents=250, **as_seen(five, "Al"))
    door.refund(cents=600, **as_seen(five, "Bea"))
    assert (door_and_sheet(five), prize_book(five.event).fund) == ((1550, 600, 0, 2150), 1750)

    for name in ("Al", "Bea"):
        door.take_back(**as_seen(five, name))
    assert door_and_sheet(five) == (2400, 600, 0, 3000)


@pytest.mark.parametrize("cents", [0, 550, 601])
def test_a_refund_that_cannot_be_right_says_what_can(five, cents):
    with pytest.raises(Invalid, match=r"up to \$5, or all \$6"):
        door.refund(cents=cents, **as_seen(five, "Al"))


def test_two_helpers_record_one_refund_once(five):
    seen = as_seen(five, "Al")
    door.refund(cents=200, **seen)

    with pytest.raises(Conflict, match="just changed"):
        door.refund(cents=200, **seen)


def test_a_changed_fee_leaves_what_was_paid_and_shows_the_difference(five):
    keeping.set_fees(entry_fee=700, **by(five))
    pay(five, "Al")
    assert door_and_sheet(five) == (2600, 1400, 0, 4000)

    keeping.set_fees(entry_fee=500, **by(five))
    assert door_and_sheet(five) == (2600, 600, 200, 3000)
    door.refund(cents=200, **as_seen(five, "Al"))
    assert door_and_sheet(five) == (2400, 600, 0, 3000)


def test_money_from_an_entry_that_is_deleted_stays_in_the_box_until_it_is_given_back(desk, club):
    night = Night.undrawn(club, 2)
    keeping.set_fees(entry_fee=500, **by(night))
    pay(night, "Al")
    check_in(absent=[night.player("Al").id], **by(night))
    after = account_of(night, "Al").latest.id
    night.entry("Al").delete()
    assert door_and_sheet(night) == (500, 500, 500, 500)

    desk.post(night.url("payment-account", 0), {"after": after, "cents": "5"})

    assert door_and_sheet(night) == (0, 500, 0, 500)


class Treasurer:
    """Does things at random, and counts the cash in the box for themselves."""

    def __init__(self, night, random):
        self.night, self.random, self.cash = night, random, []
        self.side_pool = keeping.save_pool(pool_id=None, name="Q", fee=333, **by(night)).id
        self.pot = night.club.pots.get().id

    def act(self):
        name = self.random.choice(["Al", "Bea", "Cy", "Dot", "Ed"])
        pool_id = self.random.choice([None, None, self.side_pool])
        deeds = [self.take, self.take, self.refund, self.undo, self.leave, self.score, self.reprice]
        with suppress(Conflict, Invalid):
            self.random.choice(deeds)(name, pool_id)

    def take(self, name, pool_id):
        account = account_of(self.night, name, pool_id)
        pay(self.night, name, pool_id=pool_id)
        if not account.is_settled:
            self.cash.append((name, pool_id, account.to_pay))

    def refund(self, name, pool_id):
        paid = sum(cents for *whose, cents in self.cash if whose == [name, pool_id])
        cents = self.random.choice([paid, self.random.randint(0, paid + 1)])
        door.refund(cents=cents, **as_seen(self.night, name, pool_id))
        self.cash.append((name, pool_id, -cents))

    def undo(self, name, pool_id):
        door.take_back(**as_seen(self.night, name, pool_id))
        theirs = [at for at, line in enumerate(self.cash) if line[:2] == (name, pool_id)]
        if theirs:
            del self.cash[theirs[-1]]

    def leave(self, name, pool_id):
        (self.night.arrive if self.night.entry(name).withdrawn else self.night.leave)(name)

    def score(self, name, pool_id):
        for fixture in self.night.fixtures_of(name)[:1]:
            scores = self.random.sample([121, self.random.choice([50, 90, 100])], 2)
            self.night.rule(fixture, scores, reason="Checked")

    def reprice(self, name, pool_id):
        amount, terms = self.random.randrange, by(self.night)
        unit = self.random.choice([1, 25, 100])
        keeping.set_fees(
            entry_fee=amount(900), unit=unit, cause="Hall", cause_percent=amount(1, 50), **terms
        )
        keeping.save_pool(pool_id=self.side_pool, fee=amount(400), **terms)
        pots.set_stake(pot_id=self.pot, from_each_entry=amount(99), for_each_skunk=0, **terms)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_every_cent_is_accounted_for_whatever_happens(club, seed):
    night = Night.drawn(club, 5, 2)
    pots.add_pot(name="29 pot", **by(night))
    keeping.add_expense(name="Tea", cents=101, **by(night))
    keeping.save_award(award_id=None, basis="fewest_wins", cents=100, **by(night))
    treasurer = Treasurer(night, Random(seed))
    treasurer.reprice(None, None)

    for _ in range(50):
        treasurer.act()

        book = prize_book(night.event)
        takings, in_the_box = takings_of(book), sum(cents for *_, cents in treasurer.cash)
        unwon = [prize.cents for pool in book.pools for prize in pool.prizes if not prize.entry]
        goes_to = [
            *(payout.cents for payout in payouts(book)),
            *(sheet.left_over for sheet in [*book.pools, *book.awards]),
            *(sheet.carried_forward for sheet in pot_sheets(night.event)),
            *(*unwon, book.raised, 101, min(0, book.fund)),
        ]
        assert takings.in_hand == in_the_box
        assert in_the_box + takings.owed - takings.to_give_back == sum(goes_to)
