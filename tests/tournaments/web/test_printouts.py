import pytest

from scoring.rules import Rules
from scoring.variants import VARIANTS
from tests.nights import Night
from tests.pages import text_of
from tournaments.clubs.keys import personal_key
from tournaments.prizes.keeping import set_fees
from tournaments.sheets.exports import EVENT_TABLES
from tournaments.web.paper.printouts import PRINTOUTS

STAGES = {
    "rotation": {"games": 3},
    "byes": {"games": 4, "award_byes": True, "games_per_match": 2},
    "three-handed": {"games": 2, "rules": Rules.of(VARIANTS["three_handed"])},
    "round robin": {"format": "round_robin", "games": None, "first_to": 3},
    "swiss": {"format": "swiss", "games": None, "rounds": 3},
    "knockout": {"format": "knockout", "games": None, "plate": True},
    "double knockout": {"format": "double_knockout", "games": None},
}


def pages_given(desk, night):
    for kind in EVENT_TABLES:
        assert desk.get(night.url("event-file", kind, "xlsx")).status_code == 200
    replies = {kind: desk.get(night.url("printout", kind)) for kind in PRINTOUTS}
    for reply in replies.values():
        assert reply.status_code == 200 or (reply.status_code, "Sorry" in reply.text) == (409, True)
    return {kind for kind, reply in replies.items() if reply.status_code == 200}


@pytest.mark.slow
@pytest.mark.parametrize("name", STAGES)
def test_every_printout_of_every_format_is_a_page_or_a_plain_refusal(desk, club, name):
    assert pages_given(desk, Night.undrawn(club, 0, **STAGES[name])) == {"blank-cards"}
    night = Night.undrawn(club, 5, **STAGES[name])
    set_fees(event=night.event, actor=night.director, entry_fee=500)
    assert pages_given(desk, night) == {"blank-cards", "signs", "standings", "prizes"}
    night.draw()
    assert "pairings" in pages_given(desk, night)
    night.play_out()

    refused = PRINTOUTS.keys() - pages_given(desk, night)

    assert refused == ({"cards", "crosstable", "pairings"} if "knockout" in name else {"bracket"})


def test_a_scorecard_has_seats_and_opponents_and_no_key(desk, night):
    key = personal_key(player=night.player("Al"), actor=night.director)
    first = night.fixtures_of("Al")[0]
    side = night.names_at(first).index("Al")

    page = desk.get(night.url("printout", "cards"))

    seat, opponent = 2 * first.table - 1 + side, night.names_at(first)[1 - side]
    assert (
        f"Al Tuesday night · 13 Jan 2026 G Table Against Pts + − Init. "
        f"1 {first.table} seat {seat} {opponent}" in text_of(page)
    )
    assert not [each for each in (key, night.event.room_key, "<svg") if each in page.text]


def test_the_crosstable_has_each_spread_under_its_opponent(desk, club):
    night = Night.drawn(club, 3, None, format="round_robin")
    night.beat("Al", "Bea", 100)
    night.beat("Al", "Cy", 88)
    night.beat("Bea", "Cy", 120)

    page = text_of(desk.get(night.url("printout", "crosstable")))

    assert "1 Al +21 +33 5/2 +54 2 Bea −21 +1 2/1 −20 3 Cy −33 −1 0/0 −34" in page


def test_scorecards_take_no_more_queries_for_more_players(
    desk, club, django_assert_max_num_queries
):
    url = Night.drawn(club, 40, 9).url("printout", "cards")

    with django_assert_max_num_queries(25):
        assert desk.get(url).status_code == 200
