from datetime import date

import pytest

from games.refusals import Invalid
from tests.importing import import_results
from tests.nights import ACC, Night, director_of
from tournaments.events.models import Event
from tournaments.sheets.layout import Choices
from tournaments.sheets.requests import Request
from tournaments.sheets.results import preview_results

HEADINGS = "Name,Member no,Game points,Wins,Spread\n"


@pytest.fixture
def load(club):
    def load_sheet(text, **options):
        request = Request(text, ACC, "Open", **options)
        events, preview = import_results(club=club, actor=director_of(club), request=request)
        return Night(events[0].id, club), preview

    return load_sheet


def test_games_become_a_finished_event_with_its_cards(load):
    night, _ = load("Winner,Loser,Loser score\nAl,Bea,91\nCy,Dot,60\nBea,Al,90\n")
    assert night.cards() == {"Cy": "3/1 +61", "Bea": "3/1 +1", "Al": "2/1 −1", "Dot": "0/0 −61"}
    assert [(each.round, each.table) for each in night.stage.fixtures.all()] == [
        (1, 1),
        (1, 2),
        (2, 1),
    ]
    assert night.event.is_finished


def test_an_imported_game_can_be_corrected_like_any_other(load):
    night, _ = load("Winner,Loser,Loser score\nAl,Bea,91\n")
    night.rule(night.fixture(), [121, 90], reason="Typo")
    assert night.cards()["Al"] == "3/1 +31"


def test_a_guest_column_makes_newcomers_guests_and_leaves_the_roster_alone(club, load):
    club.players.create(name="Al")
    rows = "Al,12,6,40,yes\nBea,8,4,-10,Y\nCy,6,3,-20,\nDot,4,2,-10,no\n"

    _, preview = load("Name,Game points,Wins,Spread,Guest\n" + rows)

    assert [player.name for player in club.players.filter(guest=True)] == ["Bea"]
    (warning,) = preview.warnings
    assert warning.startswith("Al is marked as a guest, but will count in the season")


def test_a_sheet_of_qualifiers_alone_is_imported_with_a_warning(load):
    night, preview = load(HEADINGS + "Al,,18,8,77\nBea,,18,9,16\n")
    assert list(night.cards()) == ["Bea", "Al"]
    assert "add up to +93" in preview.warnings[0]


def test_a_second_import_adds_nobody(club, load):
    load(HEADINGS + "Al Lee,007,4,2,5\nBea,,2,1,-5\n")
    load(HEADINGS + '"LEE, Al",,4,2,5\nbea,,2,1,-5\n')
    assert list(club.players.values_list("name", "member_number")) == [
        ("Al Lee", "007"),
        ("Bea", ""),
    ]


def test_one_name_with_two_member_numbers_is_two_players(load):
    night, _ = load(HEADINGS + "Al Lee,101,4,2,5\nAl Lee,102,2,1,-5\n")
    assert list(night.cards()) == ["Al Lee (no. 101)", "Al Lee (no. 102)"]
    with pytest.raises(Invalid, match="“Al Lee” fits 2 players"):
        load(HEADINGS + "Al Lee,,4,2,5\n")


def test_one_player_with_two_cards_is_refused(load):
    with pytest.raises(Invalid, match="Rows 2 and 3 are both Al"):
        load(HEADINGS + "Al,7,4,2,5\nAl,7,2,1,-5\n")
    with pytest.raises(Invalid, match="“Al” in row 3 has a namesake"):
        load(HEADINGS + "Al,,4,2,5\nAl,,2,1,-5\n")


def test_an_impossible_card_stops_the_whole_import_unless_forced(club, load):
    text = HEADINGS + "Al,,12,6,-53\nBea,,21,6,53\n"
    with pytest.raises(Invalid, match="Row 3: Bea's card"):
        load(text)
    assert (Event.objects.count(), club.players.count()) == (0, 0)
    night, _ = load(text, force=True)
    assert night.cards()["Bea"] == "21/6 +53"


def test_a_game_that_is_listed_twice_is_pointed_out(load):
    _, preview = load("Round,Winner,Loser,Loser score\n1,Al,Bea,88\n2,Al,Bea,88\n1,Al,Bea,88\n")
    assert preview.warnings == ["Rows 2 and 4 are the same game and score. Both will count."]


SEASON = "Date,Name,Card\n03/04/2026,Al,4/2 +5\n,Bea,2/1 -5\n{},Al,2/1 -9\n,Bea,5/2 +9\n"


def test_an_ambiguous_date_is_asked_about_and_never_guessed(load):
    sheet = SEASON.format("10/04/2026")

    with pytest.raises(Invalid, match=r"“03/04/2026” is ambiguous\. Is it 3 April 2026 or 4 March"):
        load(sheet, by_date=True)
    load(sheet, by_date=True, choices=Choices(day_first=False))

    assert [event.date for event in Event.objects.all()] == [date(2026, 10, 4), date(2026, 3, 4)]


def test_a_season_becomes_an_event_for_each_date_and_a_later_row_settles_the_order(load):
    first, _ = load(SEASON.format("17/04/2026"), by_date=True)

    assert (first.event.date, first.cards()) == (
        date(2026, 4, 3),
        {"Al": "4/2 +5", "Bea": "2/1 −5"},
    )
    assert Event.objects.count() == 2


def test_a_name_that_fits_two_players_is_settled_by_the_directors_answer(club, load):
    _, second = (club.players.create(name="Al Lee") for _ in range(2))
    sheet = HEADINGS + "Al Lee,,4,2,5\n"

    night, _ = load(sheet, choices=Choices(answers={"al lee": str(second.id)}))

    assert list(night.cards()) == ["Al Lee (2)"]


def test_a_likely_duplicate_is_pointed_out_and_can_be_taken_as_the_same_player(club, load):
    josee = club.players.create(name="Josée Pone")
    sheet = HEADINGS + "Josee Pone,,4,2,5\n"

    preview = preview_results(
        club=club, actor=director_of(club), request=Request(sheet, ACC, "Open")
    )
    same, _ = load(sheet, choices=Choices(answers={"josee pone": str(josee.id)}))

    assert list(same.cards()) == ["Josée Pone"]
    assert "“Josee Pone” is new, but may be Josée Pone." in preview.warnings


def test_a_sheet_with_a_row_for_each_player_counts_each_game_once(load):
    rows = ["Player,Score,Opponent,Score", "Al,121,Bea,100", "Bea,100,Al,121"]

    night, preview = load("\n".join(rows))
    _, partly = load("\n".join([*rows, "Al,121,Bea,99"]))

    assert night.cards() == {"Al": "2/1 +21", "Bea": "0/0 −21"}
    assert "Each is counted once" in preview.warnings[0]
    assert "Rows 2 and 3 are the same game and score. Both will count." in partly.warnings


def test_a_date_on_a_row_of_its_own_is_that_of_the_rows_below(load):
    load(
        "Date,Winner,Loser,Spread\n2026-03-02,Al,Bea,10\n2026-03-09,,,\n,Bea,Al,12\n", by_date=True
    )

    assert [event.date.day for event in Event.objects.all()] == [9, 2]


def test_a_spread_that_contradicts_the_scores_is_refused(load):
    with pytest.raises(Invalid, match="Row 2: a spread of 31 does not fit the scores"):
        load("Winner,Loser,Loser score,Spread\nAl,Bea,100,31\n")


def test_a_date_that_may_start_with_a_short_year_says_how_it_was_read(load):
    _, preview = load("Date,Winner,Loser,Spread\n26-01-05,Al,Bea,10\n")

    assert "“26-01-05” is read as 26 January 2005" in preview.warnings[0]
