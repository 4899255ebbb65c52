"""A page that was left open saves what was touched on it, and undoes nothing else."""

import pytest
from django.urls import reverse

from tests.pages import form_with, press, text_of
from tests.seasons import season_2026
from tournaments.prizes import keeping, pots

CHANGES = {
    "player": ({"by_initials": "on", "opening_points": "250"}, {"phone": "555"}),
    "club-settings": ({"scheme": "wins"}, {"name": "Peggers"}),
    "season-settings": ({"nights_in_a_quarter": "9", "meets_on": "0"}, {"best_of": "2"}),
    "event-settings": ({"starts_at": "19:00:00", "reporting": "confirm"}, {"name": "Cup"}),
    "fees": ({"cause": "Hall", "cause_percent": "20"}, {"unit": "5"}),
    "pool": ({"added": "25.50", "place-1": "9"}, {"name": "Big pool"}),
    "pot": ({"name": "Kitty", "opening_balance": "50"}, {"for_each_skunk": "2"}),
    "award": ({"basis": "most_skunks"}, {"words": "A pie"}),
}


@pytest.fixture
def urls(club, night):
    by = {"event": night.event, "actor": night.director}
    keeping.set_fees(entry_fee=500, **by)
    pot = pots.add_pot(name="Bank", **by)
    pots.move_money(pot_id=pot.id, cents=2000, player_id=None, **by)
    return {
        "player": reverse("player", args=[club.id, night.player("Al").id]),
        "club-settings": reverse("club-settings", args=[club.id]),
        "season-settings": reverse("season-settings", args=[club.id, season_2026(club).slug]),
        "event-settings": night.url("event-settings"),
        "fees": night.url("fees"),
        "pool": night.url("pool", night.event.purse.pools.first().id),
        "pot": night.url("pot", pot.id),
        "award": night.url("award", keeping.save_award(award_id=None, words="Jam", **by).id),
    }


@pytest.mark.parametrize("page", CHANGES)
def test_two_pages_that_change_different_things_both_count(desk, urls, page):
    first, second = CHANGES[page]
    one, other = desk.get(urls[page]), desk.get(urls[page])

    press(desk, one, "Save", **first)
    press(desk, other, "Save", **second)

    _, shown = form_with(desk.get(urls[page]), "Save")
    assert {name: shown[name][0] for name in first | second} == first | second


def test_a_payout_from_two_pages_is_made_once(desk, night, urls):
    one, other = desk.get(urls["pot"]), desk.get(urls["pot"])

    press(desk, one, "Pay it out", amount="10")
    again = text_of(press(desk, other, "Pay it out", amount="10"))

    assert "Money has just gone in or out" in again
    assert "It holds $10." in again
