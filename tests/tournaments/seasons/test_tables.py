"""Season tables, against cases that were worked out on paper."""

from datetime import date

import pytest

from games.refusals import Conflict, Invalid
from tests.nights import WINS, Night, director_of
from tests.seasons import imported_night, season_2026, written
from tournaments.clubs.roster import edit_player
from tournaments.events.entries.merging import merge_players
from tournaments.events.play.finishing import reopen_event
from tournaments.events.setup.editing import delete_event
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.ranking.season import Method, Outing, Scoring
from tournaments.ranking.totals import Totals
from tournaments.results.totals import set_totals
from tournaments.seasons.setup import suggested_season
from tournaments.seasons.tables import table_of


@pytest.fixture
def nights(club):
    """Al and Bea are level on everything in February. Cy misses it."""
    return [
        imported_night(
            club, "2026-01-06", Al="15/7 +60", Bea="12/6 +20", Cy="11/5 +5", Dot="4/2 -85"
        ),
        imported_night(club, "2026-02-03", Al="10/5 +10", Bea="10/5 +10", Dot="13/6 -20"),
        imported_night(
            club, "2026-04-07", Al="6/3 -40", Bea="14/6 +30", Cy="18/8 +70", Dot="2/1 -60"
        ),
    ]


@pytest.mark.parametrize(
    ("terms", "table"),
    [
        ({"method": "threshold"}, ["1 Bea 26", "2 Cy 18", "3 Al 15", "4 Dot 13"]),
        ({"method": "threshold", "threshold": 14}, ["1 Cy 18", "2 Al 15", "3 Bea 14", "4 Dot 0"]),
        ({"method": "threshold", "best_of": 1}, ["1 Cy 18", "2 Al 15", "3 Bea 14", "4 Dot 13"]),
        ({"method": "total"}, ["1 Bea 36", "2 Al 31", "3 Cy 29", "4 Dot 19"]),
        ({"method": "total", "best_of": 2}, ["1 Cy 29", "2 Bea 26", "3 Al 25", "4 Dot 17"]),
        (
            {"method": "place", "place_points": [5, 3, 1]},
            ["1= Bea 9", "1= Al 9", "3 Cy 6", "4 Dot 5"],
        ),
        (
            {"method": "place", "place_points": [5, 3, 1], "best_of": 2},
            ["1 Al 8", "2= Bea 6", "2= Cy 6", "4 Dot 5"],
        ),
    ],
)
def test_each_method(club, nights, terms, table):
    assert written(season_2026(club, **terms)) == table


def test_rating_points_come_from_qualifying_and_the_playoffs(club):
    """Step 5 from a base of 14, and then 7 for losing the final and 21 for winning it."""
    night = Night.undrawn(club, 4, 12, cut=2)
    night.change(stages=(*EventPlan.of(night.event).stages, StagePlan("knockout", WINS)))
    cards = {"Al": (20, 9, 80), "Bea": (15, 7, 20), "Cy": (10, 5, -30), "Dot": (6, 3, -70)}
    typed = {night.entry(name).id: Totals(*card) for name, card in cards.items()}
    set_totals(stage=night.stage, actor=night.director, cards=typed)
    night.draw()
    night.beat("Bea", "Al")
    night.finish()

    assert written(season_2026(club, method="rating"))[:3] == ["1 Al 42", "2 Bea 26", "3= Cy 0"]
    assert [night.entry(name).finish.place for name in cards] == [2, 1, 3, 4]


def test_a_guest_is_left_out_and_members_move_up(club, nights):
    edit_player(player=nights[0].player("Al"), actor=director_of(club), guest=True)

    season = season_2026(club, method="place", place_points=[5, 3, 1])

    assert written(season) == ["1 Bea 11", "2 Cy 8", "3 Dot 7"]


def test_partners_each_get_their_pairs_place():
    night = [
        Outing(player, (player + 1) // 2, (player + 1) // 2, 0, 0, 0) for player in range(1, 5)
    ]

    assert Scoring(Method.PLACE, place_points=[5, 3, 1]).earned(night) == [5, 5, 3, 3]


def test_a_quarter_is_three_months_from_the_first_day(club, nights):
    season = season_2026(club, ends_on=date(2026, 7, 15))

    assert [str(quarter.ends_on) for quarter in season.quarters] == [
        "2026-03-31",
        "2026-06-30",
        "2026-07-15",
    ]
    assert written(season, quarter=1) == ["1 Al 15", "2 Dot 13", "3 Bea 12", "4 Cy 0"]
    assert written(season, quarter=2)[:2] == ["1 Cy 18", "2 Bea 14"]


def test_the_race_follows_the_best_nights_so_far(club, nights):
    table = table_of(season_2026(club, method="total", best_of=2))

    assert table.race_of(table.row_of(nights[0].player("Bea").id)) == [12, 22, 26]


def test_a_corrected_card_flows_through_at_once(club, nights):
    season, night = season_2026(club), nights[0]

    set_totals(
        stage=night.stage, actor=night.director, cards={night.entry("Cy").id: Totals(12, 5, 5)}
    )

    assert written(season)[0] == "1 Cy 30"


def test_a_night_counts_while_it_is_finished_and_follows_a_corrected_game(club):
    season, night = season_2026(club, method="total"), Night.drawn(club, 2, 1)
    fixture = night.beat("Al", "Bea", 91)
    assert written(season) == []

    night.finish()
    assert written(season) == ["1 Al 2", "2 Bea 0"]

    skunk = [121 if name == "Al" else 90 for name in night.names_at(fixture)]
    night.rule(fixture, skunk, reason="Misread")
    assert written(season) == ["1 Al 3", "2 Bea 0"]

    reopen_event(event=night.event, actor=night.director)
    assert written(season) == []


@pytest.mark.parametrize(
    "change", [{"in_season": False}, {"is_private": True}, {"date": date(2027, 1, 1)}]
)
def test_an_event_can_be_taken_out_of_the_season(club, nights, change):
    nights[2].change(**change)

    assert written(season_2026(club))[0] == "1 Al 15"


def test_merging_players_and_deleting_an_import_flow_through(club, nights):
    season = season_2026(club)
    extra = imported_night(club, "2026-05-05", Cyril="16/7 +9", Dot="2/1 -9")

    merge_players(kept=extra.player("Cy"), duplicate=extra.player("Cyril"), actor=extra.director)
    assert written(season)[0] == "1 Cy 34"

    delete_event(event=extra.event, actor=extra.director)
    assert written(season)[0] == "1 Bea 26"


@pytest.mark.parametrize(
    ("terms", "refusal", "words"),
    [
        ({"starts_on": date(2026, 12, 31), "ends_on": date(2027, 6, 1)}, Conflict, "overlap"),
        ({"starts_on": date(2028, 1, 1), "ends_on": date(2027, 6, 1)}, Invalid, "ends after"),
        ({"starts_on": date(9999, 12, 1), "ends_on": date.max}, Invalid, "starts between"),
    ],
)
def test_impossible_dates_are_refused(club, terms, refusal, words):
    season_2026(club)

    with pytest.raises(refusal, match=words):
        season_2026(club, **terms)


def test_the_suggested_season_takes_in_last_years_import_and_stops_short_of_the_next(club):
    season_2026(club, method="total")
    imported_night(club, "2025-09-02", Al="12/6 +9", Bea="6/3 -9")

    season = suggested_season(club)

    assert (str(season.starts_on), str(season.ends_on)) == ("2025-09-02", "2025-12-31")
    assert (season.name, season.method) == ("The 2025 season", "total")
