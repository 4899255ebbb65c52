"""Release 0.1 kept only a tick for each payment."""

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.commands import run
from tests.nights import Night
from tournaments.prizes import keeping, pots
from tournaments.prizes.book import prize_book
from tournaments.prizes.takings import takings_of


def test_each_tick_becomes_a_payment_and_the_purse_keeps_its_rules(transactional_db, club):
    night = Night.undrawn(club, 3)
    by = {"event": night.event, "actor": night.director}
    keeping.set_fees(entry_fee=500, **by)
    keeping.save_pool(pool_id=None, name="Q", fee=200, **by)
    pots.set_stake(
        pot_id=pots.add_pot(name="29", **by).id, from_each_entry=50, for_each_skunk=0, **by
    )
    released = MigrationExecutor(connection).migrate([("prizes", "0001_initial")]).apps
    try:
        purse = released.get_model("prizes", "Purse").objects.get()
        purse.paid.add(night.entry("Al").id, night.entry("Bea").id)
        purse.pools.get(kind="side").members.add(night.entry("Al").id)
    finally:
        run("migrate")

    book = prize_book(night.event)
    assert (takings_of(book).in_hand, takings_of(book).owing) == (1300, [("Cy", 550)])
    assert [pool.cents for pool in book.pools] == [1500, 200]
    assert book.purse.is_first_edition
