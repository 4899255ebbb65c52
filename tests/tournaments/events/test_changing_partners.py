from collections import Counter

import pytest
from django.test import Client
from django.urls import reverse

from games.refusals import Invalid
from tests.formats import change_stage, play_rounds, seating
from tests.importing import import_sheet
from tests.nights import Night, api_as_director, found_club, names, sign_in, signed_in_as
from tests.pages import press, text_of
from tests.seasons import season_2026
from tournaments.draws.partners import repeats
from tournaments.events.entries.fixed_seats import set_fixed_seats
from tournaments.prizes.book import prize_book
from tournaments.prizes.keeping import set_fees
from tournaments.ranking.totals import Totals
from tournaments.results import outcomes
from tournaments.results.totals import set_totals
from tournaments.seasons.tables import table_of
from tournaments.sheets.exports import games_table, standings_table


def social(club, players=8, games=3, draw=True):
    night = Night.undrawn(club, players, games, format="changing_partners", tie_breaks=("pegged",))
    if draw:
        night.draw()
    return night


def pegged(night):
    return {name: row.card.pegged for name, row in night.rows().items()}


def repeated_partners(night):
    fours = [seats[3:] for seats in seating(night) if len(seats[3:]) == 4]
    return repeats(pair for four in fours for pair in (four[:2], four[2:]))


def test_any_of_the_four_reports_and_each_card_gets_its_sides_result(club):
    night = social(club)
    fixture = night.fixture()
    al, als_partner, bea, beas_partner = night.names_at(fixture)
    page = text_of(night.phone(beas_partner).get(night.url("play")))
    assert f"With {bea} against {al} & {als_partner} Table 1" in page

    night.report(fixture, beas_partner, [121, 88])

    assert [pegged(night)[name] for name in night.names_at(fixture)] == [121, 121, 88, 88]
    assert "Your partner entered" in night.entry(bea).notices.get().words
    assert "Your opponent entered" in night.entry(als_partner).notices.get().words


def test_the_api_takes_single_players_and_lists_both_on_a_side(club):
    api, stage = api_as_director(club), {"format": "changing_partners", "games": 2}
    body = {"name": "Social", "variant": "partnership", "stages": [stage]}
    assert api.post(reverse("api:events"), body, format="json").status_code == 201
    night = Night(club.events.get().id, club)
    for name in names(9):
        night.arrive(name)
    night.draw()
    matches = api.get(night.url("api:matches") + "?round=1").json()["results"]
    sizes = sorted([len(side["entries"]) for side in match["sides"]] for match in matches)
    assert sizes == [[1, 1], [1, 1, 1], [2, 2]]
    assert all(side["entry"] == side["entries"][0] for each in matches for side in each["sides"])


@pytest.mark.parametrize("players", [20, 21, 22, 23])
def test_a_latecomer_changes_only_a_few_tables_and_none_that_the_room_has_reached(club, players):
    night = social(club, players, games=5)
    before = seating(night)
    night.arrive("Late", room_round=2)
    after = seating(night)
    assert seating(night, up_to=2) == {each for each in before if each[1] <= 2}
    assert [fixture.round for fixture in night.fixtures_of("Late")] == [3, 4, 5]
    assert max(Counter(each[1] for each in before - after).values()) <= 4
    assert repeated_partners(night) == 0
    assert set(Counter(each[1:3] for each in after).values()) == {1}


def test_a_leavers_table_plays_on_as_three_and_a_slip_is_taken_back_whole(club):
    night = social(club, 12)
    play_rounds(night, 1)
    before = {each[1:] for each in seating(night)}
    leaver, *others = night.names_at(night.fixture(2))

    night.leave(leaver, room_round=2)

    assert night.names_at(night.fixture(2)) == others
    assert night.fixture(2).match.rules.variant.sides == 3
    assert len(night.fixtures_of(leaver)) == 1
    assert night.entry(others[0]).notices.filter(words__contains="has changed").exists()
    night.arrive(leaver, room_round=2)
    assert {each[1:] for each in seating(night)} == before


def test_those_who_keep_a_seat_stay_at_one_table_whoever_comes_or_goes(club):
    night = social(club, 22, games=5, draw=False)
    keepers = names(22)[:3]
    seats = {night.entry(name).id: None for name in keepers}
    set_fixed_seats(event=night.event, actor=night.director, seats=seats)
    night.draw()
    night.arrive("Late", room_round=1)
    night.leave(names(22)[-1], room_round=2)
    for name in keepers:
        assert len({fixture.table for fixture in night.fixtures_of(name)}) == 1


def test_games_can_be_added_and_dropped(club):
    night = social(club, 12)
    play_rounds(night, 1, 2, 3)
    change_stage(night, games=6)
    assert (len(night.fixtures_of("Al")), repeated_partners(night)) == (6, 0)
    change_stage(night, games=4)
    assert len(night.fixtures_of("Al")) == 4


def test_a_win_by_forfeit_pegs_out(club):
    night = social(club, 4)
    outcomes.forfeit(fixture=night.fixture(), actor=night.director, side=1)
    assert sorted(pegged(night).values()) == [0, 0, 121, 121]


def test_one_number_each_runs_an_afternoon(club):
    night, desk = social(club, 5, games=7, draw=False), sign_in(Client(), club)
    typed = dict(zip(names(5), (823, 840, 826, 838, 823), strict=True))
    boxes = {f"{night.entry(name).id}-pegged": total for name, total in typed.items()}
    too_many = boxes | {f"{night.entry('Al').id}-pegged": 848}
    refused = press(desk, desk.get(night.url("totals")), "Save the cards", **too_many)
    assert "no more than 847" in text_of(refused)

    press(desk, desk.get(night.url("totals")), "Save the cards", **boxes)
    night.finish()

    assert night.places() == {"Bea": 1, "Dot": 2, "Cy": 3, "Al": 4, "Ed": 4}
    assert "1 Bea 840" in text_of(Client().get(night.url("event")))
    assert "840 pegged" in text_of(desk.get(night.url("printout", "report")))
    copy = import_sheet(found_club("Other", "other"), standings_table(night.stage).to_csv())
    assert (copy.places(), pegged(copy)) == (night.places(), typed)


def test_the_api_takes_pegged_alone_only_where_nothing_else_ranks(club):
    night, api = social(club, draw=False), api_as_director(club)
    url = reverse("api:totals", args=[night.entry("Al").id])
    assert api.put(url, {"pegged": 300}, format="json").status_code == 200
    change_stage(night, tie_breaks=("pegged", "wins"))
    assert api.put(url, {"pegged": 301}, format="json").status_code == 400
    assert pegged(night)["Al"] == 300


def test_its_games_come_back_from_their_sheet(club):
    night = social(club, 9)
    night.play_out()
    night.finish()
    copy = import_sheet(found_club("Other", "other"), games_table(night.stage).to_csv())
    assert (copy.cards(), pegged(copy)) == (night.cards(), pegged(night))


@pytest.mark.parametrize("table", [games_table, standings_table])
def test_and_so_they_do_through_the_import_page(club, table):
    night, other = social(club, 7), found_club("Other", "other")
    night.play_out()
    desk, sheet = signed_in_as("other"), table(night.stage).to_csv()
    preview = press(desk, desk.get(reverse("import", args=[other.id])), "Preview", pasted=sheet)
    press(desk, preview, "Import these results")
    copy = Night(other.events.get().id, other)
    assert (pegged(copy), copy.places()) == (pegged(night), night.places())


def test_a_typed_total_is_checked_against_the_games_that_are_in(club):
    night = social(club, 4, games=2)
    night.rule(night.fixture(), [121, 100])
    winner = night.entry(night.names_at(night.fixture())[0]).id
    for total in (120, 243):
        with pytest.raises(Invalid, match=r"121 is already in|no more than 242"):
            set_totals(
                stage=night.stage, actor=night.director, cards={winner: Totals.of_pegs(total)}
            )


def test_it_pays_prizes_and_counts_toward_a_season(club):
    season, night = season_2026(club), social(club, 7)
    set_fees(event=night.event, actor=night.director, entry_fee=500)
    night.play_out()
    night.finish()
    (pool,) = prize_book(night.event).pools
    assert pegged(night)[pool.prizes[0].name] == max(pegged(night).values())
    earned = {row.name: row.tally.wins for row in table_of(season).rows}
    assert earned == {name: row.card.wins for name, row in night.rows().items()}


def test_a_partner_is_no_rival(club):
    night = social(club, 4, games=1)
    night.play_out()
    night.finish()
    al, _, *opponents = night.names_at(night.fixture())
    record = api_as_director(club).get(reverse("api:record", args=[night.player(al).id]))
    assert sorted(each["name"] for each in record.json()["head_to_head"]) == sorted(opponents)


def test_the_room_is_told_with_whom_and_against_whom(club):
    night, desk = social(club), sign_in(Client(), club)
    _, partner, one, other = night.names_at(night.fixture())
    for page in (night.url("tv"), night.url("seating"), night.url("printout", "cards")):
        words = text_of(desk.get(page)).replace(" ,", ",").replace(" & ", " and ")
        assert any(
            f"with {partner}, against {a} and {b}" in words for a, b in [(one, other), (other, one)]
        )
