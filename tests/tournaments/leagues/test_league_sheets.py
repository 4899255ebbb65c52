from datetime import date

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.refusals import Invalid
from tests.leagues import AWAY_WIN, Pubs, card
from tests.nights import api_as_director
from tests.pages import confirm, press, text_of
from tests.workbooks import workbook
from tournaments.leagues.rearranging import swap_home_and_away
from tournaments.leagues.rulings import give_walkover
from tournaments.sheets.leagues.importing import import_fixtures
from tournaments.sheets.leagues.reading import read_fixtures

LIST = """Date,Home,Away
2026-09-15,Anchor,Bell
2026-09-15,Crown,Dolphin
2026-09-15,Eagle,BYE
2026-09-22,Bell,Crown
2026-09-22,Eagle,Crown
2026-09-22,Anchor,BYE
2026-09-29,Anchor,Anchor
2026-09-29,Dolphin,Eagle
2026-09-29,Crown,BYE
"""
RESULTS = "Date,Home,Home legs,Away,Away legs\n"


def bring_in(pubs, sheet):
    read = read_fixtures(sheet)
    return import_fixtures(
        league=pubs.league, actor=pubs.secretary, sheet=read, leave_out_slips=True
    )


@pytest.fixture
def empty(club):
    return Pubs.undrawn(club, teams=0)


def test_slips_are_named_and_left_out_until_the_sheet_is_mended(desk, empty):
    file = SimpleUploadedFile("list.csv", LIST.encode("utf-16"))
    shown = press(desk, desk.get(empty.url("league-import")), "Preview", file=file)
    confirm(desk, shown)

    assert (
        "Left out: Rows 5 and 6, Tuesday 22 September 2026: Crown is down for 2 matches. "
        "Dolphin has no match that night. Left out: Row 8, Tuesday 29 September 2026: "
        "Anchor is down to play itself. Bell has no match that night."
    ) in text_of(shown)
    assert (empty.league.teams.count(), empty.league.fixtures.count()) == (5, 3)
    mended = LIST.replace("Eagle,Crown", "Eagle,Dolphin").replace("Anchor,Anchor", "Anchor,Bell")
    assert [bring_in(empty, mended).fixtures for _ in range(2)] == [3, 0]


def test_a_program_is_refused_a_sheet_with_slips_unless_it_says_otherwise(empty):
    api, url = api_as_director(empty.club), empty.url("api:league-imports")
    refused = api.post(url, {"sheet": LIST}, format="json")
    assert (refused.status_code, len(refused.json()["slips"]), empty.league.teams.count()) == (
        400,
        2,
        0,
    )
    assert (
        api.post(url, {"sheet": LIST, "leave_out_slips": True}, format="json").json()["fixtures"]
        == 3
    )


@pytest.mark.parametrize(
    "sheet",
    [
        "Fixtures 2026\n\nDATE;Home team;Score;Away team\n"
        "15/09/2026;Anchor;8–7;Bell\n;Crown;v;Dolphin",
        "Night\tHome\tVisitors\tTables\n"
        "Tue 15 Sep 2026\tAnchor\tBell\t3-2, 2-3, 3-2\n\tCrown\tDolphin",
        workbook(
            {
                "List": [
                    RESULTS.strip().split(","),
                    [date(2026, 9, 15), "Anchor", 8, "Bell", 7],
                    [None, "Crown", None, "Dolphin"],
                ]
            }
        ),
    ],
    ids=["semicolons", "pasted", "workbook"],
)
def test_a_sheet_reads_the_same_however_it_is_laid_out(empty, sheet):
    assert bring_in(empty, sheet).slips == []
    assert empty.points() == {"Anchor": 6, "Bell": 3.5}
    assert {each.date for each in empty.book.fixtures} == {date(2026, 9, 15)}


def test_a_date_that_could_be_either_is_asked_about():
    with pytest.raises(Invalid, match="03 November or 11 March"):
        read_fixtures("Date,Home,Away\n03/11/2026,Anchor,Bell")


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("2099-01-06,Ancor,8,Bell,7", "no team is called “Ancor”. The nearest is Anchor."),
        ("2099-01-06,Anchor,8,Bell,8", "a match has 15 legs"),
        ("2099-01-06,Anchor,8,Bell,", "only one side's legs"),
        ("2099-01-06,Anchor,eight,Bell,7", "not a whole number"),
        ("6 January,Anchor,8,Bell,7", "needs its year"),
        ("2099-01-06,Anchor,,,", "has no opponent"),
    ],
)
def test_a_row_that_cannot_be_right_is_named(pubs, row, says):
    (slip,) = bring_in(pubs, RESULTS + row).slips
    assert slip.startswith("Row 2")
    assert says in slip
    assert (pubs.points(), pubs.league.fixtures.count()) == ({}, 12)


def test_a_result_finds_its_rearranged_fixture_and_keeps_names_that_it_agrees_with(pubs):
    named = pubs.enter(card(home=["Ada Pegg"]))
    bring_in(pubs, f"{RESULTS}{named.date},Anchor,8,Bell,7\n2099-01-06,crown,0,Dolphin,15")

    assert (pubs.fixture("Crown", "Dolphin").date, pubs.league.fixtures.count()) == (
        date(2099, 1, 6),
        12,
    )
    assert (pubs.fixture().settled.appearances.count(), pubs.points()["Dolphin"]) == (1, 9.5)


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_leagues_own_file_makes_the_same_table(desk, club, ending):
    pubs, copy = Pubs.undrawn(club, preset="every-table"), Pubs.undrawn(club, 0, "every-table")
    for name in ("=Fox", "George", "Harp"):
        pubs.add(name, division="Second")
    pubs.draw()
    pubs.enter(card(AWAY_WIN), pubs.fixture("=Fox", "Harp"))
    give_walkover(fixture=pubs.fixture(), actor=pubs.secretary, team_id=pubs.team("Bell").id)

    bring_in(copy, desk.get(pubs.url("league-file", "fixtures", ending)).content)

    for sheet in ("table", "fixtures"):
        ours, theirs = (
            desk.get(each.url("league-file", sheet, "csv")).text for each in (pubs, copy)
        )
        assert ours == theirs


def test_a_sheet_corrects_a_sheet_but_undoes_nothing_that_was_decided_since(empty):
    sheet = f"{RESULTS}2026-09-15,Anchor,8,Bell,7\n,Crown,8,Dolphin,7\n2026-09-22,Bell,,Crown,"
    bring_in(empty, sheet)
    give_walkover(fixture=empty.fixture(), actor=empty.secretary, team_id=empty.team("Bell").id)
    swap_home_and_away(fixture=empty.fixture("Bell", "Crown"), actor=empty.secretary)

    (slip,) = bring_in(
        empty, sheet.replace("8,Dolphin,7", "7,Dolphin,8").replace(",,Crown,", ",15,Crown,0")
    ).slips

    assert "Anchor v Bell has another result on the site" in slip
    assert empty.fixture("Crown", "Bell").score.legs == (0, 15)
    assert empty.points() == {"Bell": 19, "Dolphin": 6, "Crown": 3.5, "Anchor": 0}


def test_a_row_with_home_and_away_reversed_does_not_take_the_return_match(pubs):
    (slip,) = bring_in(pubs, f"{RESULTS}{pubs.fixture().date},Bell,8,Anchor,7").slips
    assert ("that night's match is Anchor v Bell" in slip, pubs.points()) == (True, {})


def test_a_match_that_the_list_lacks_is_on_the_secretarys_page(desk, pubs):
    pubs.fixture().delete()
    assert "for Anchor v Bell." in text_of(desk.get(pubs.url("league-office")))


def test_a_workbook_with_too_many_worksheets_is_refused_and_not_cut_short():
    with pytest.raises(Invalid, match="over 100 worksheets"):
        read_fixtures(workbook({f"Week {number}": [["Date"]] for number in range(101)}))
