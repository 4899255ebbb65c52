"""A workbook that grows week by week, and the ordinary things that are found in one."""

from contextlib import suppress
from datetime import date

import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as some

from games.models import Match
from games.refusals import Conflict, Invalid
from tests.importing import import_results
from tests.nights import ACC, WINS, Night, director_of
from tests.seasons import season_2026, written
from tests.workbooks import workbook
from tournaments.clubs.models import Club
from tournaments.events.models import Event, Finish
from tournaments.prizes import door, keeping
from tournaments.prizes.book import prize_book
from tournaments.sheets.exports import games_table, standings_table
from tournaments.sheets.importing import store_results
from tournaments.sheets.layout import Choices
from tournaments.sheets.requests import Request
from tournaments.sheets.results import preview_results
from tournaments.sheets.rosters import preview_roster, store_roster

HEADINGS = "Date,Name,Game Pts,Games Won,Sprd\n"
WEEK_1 = "2026-02-03,Vera,14,7,60\n2026-02-03,Pete,4,2,-60\n"
WEEK_2 = "2026-02-10,Vera,6,3,-9\n2026-02-10,Pete,12,6,9\n"
CORRECTED = WEEK_1.replace("14,7", "15,7")


@pytest.fixture
def load(club):
    def load_sheet(text, name="Night", rules=ACC, by_date=True, **options):
        request = Request(text, rules, name, by_date=by_date, **options)
        return import_results(club=club, actor=director_of(club), request=request)

    return load_sheet


@pytest.mark.parametrize("name", ["Night", "Another name"])
def test_one_more_week_adds_that_week(club, load, name):
    season = season_2026(club)
    (first,), _ = load(HEADINGS + WEEK_1)

    events, preview = load(HEADINGS + WEEK_1 + WEEK_2, name)

    assert (events[0], Event.objects.count()) == (first, 2)
    assert written(season) == ["1 Vera 14", "2 Pete 12"]
    assert list(map(str, preview.summary)) == [
        "Events added (1): 10 February 2026, 2 cards",
        "Already on the site (1): 3 February 2026, 2 cards",
    ]


def test_a_night_that_differs_is_kept_until_the_director_says_to_replace_it(club, load):
    season = season_2026(club)
    (first,), _ = load(HEADINGS + WEEK_1)
    keeping.set_fees(event=first, actor=director_of(club), entry_fee=500)
    newcomer = "2026-02-03,Ida,0,0,0\n"

    _, kept = load(HEADINGS + CORRECTED + newcomer)
    before = written(season), club.players.count()
    (replaced,), _ = load(HEADINGS + CORRECTED + newcomer, replace=True)

    assert "Vera has 14/7 +60 on the site and 15/7 +60 in the sheet" in kept.warnings[-1]
    assert before == (["1 Vera 14", "2 Pete 0"], 2)
    assert written(season) == ["1 Vera 15", "2= Pete 0", "2= Ida 0"]
    assert (replaced.slug, prize_book(Event.objects.get()).fees) == (first.slug, 1500)
    assert Night(first.id, club).history()[-1].what == "Replaced the results with a sheet's"
    assert Club.with_annexes.count() == 1


def test_games_are_replaced_too_and_leave_no_match_behind(club, load):
    games = "Date,Winner,Loser,Loser score\n2026-02-03,Al,Bea,100\n2026-02-03,Al,Cy,{}\n"
    load(games.format(91))

    (event,), preview = load(games.format(90), choices=Choices(answers={"2026-02-03": "replace"}))

    assert "the site lacks the game in row 3" in preview.questions[0].doubt
    assert Night(event.id, club).cards()["Al"] == "5/2 +52"
    assert Match.objects.count() == 2


def test_a_night_with_payments_is_not_replaced(club, load):
    (event,), _ = load(HEADINGS + WEEK_1)
    by = {"event": event, "actor": director_of(club)}
    keeping.set_fees(entry_fee=500, **by)
    door.set_paid(player_id=club.players.first().id, has_paid=True, **by)

    _, preview = load(HEADINGS + CORRECTED, replace=True)

    assert "It has payments" in preview.warnings[-1]
    assert Night(event.id, club).cards()["Vera"] == "14/7 +60"


def test_a_consolation_on_the_same_day_is_another_event(load):
    load(HEADINGS + WEEK_1, "Main")
    load(HEADINGS + WEEK_2.replace("02-10", "02-03"), "Consolation")

    assert Event.objects.count() == 2


def test_undated_sheets_of_one_name_are_one_event_only_if_they_are_the_same(load):
    for points in (14, 14, 15):
        load(f"Name,Card\nVera,{points}/7 +60\n")

    assert Event.objects.count() == 2


@pytest.mark.parametrize("table", [standings_table, games_table])
def test_a_night_that_was_played_on_the_site_is_not_added_from_the_workbook(club, load, table):
    night = Night.drawn(club, 5, 3)
    night.play_out()
    night.finish()

    events, preview = load(table(night.stage).to_csv())

    assert (events, preview.questions) == ([night.event], [])


def test_two_directors_who_import_one_sheet_at_once_store_it_once(club, load):
    load(HEADINGS + WEEK_1)
    by = {"club": club, "actor": director_of(club)}
    request = Request(HEADINGS + WEEK_2, ACC, "Night", by_date=True)
    one, other = (preview_results(request=request, **by) for _ in range(2))

    store_results(preview=one, **by)
    with pytest.raises(Conflict, match="Things have changed"):
        store_results(preview=other, **by)

    assert Event.objects.count() == 2


def test_an_impossible_card_that_is_already_in_is_not_refused_every_week(load):
    week = "2026-02-03,Vera,21,6,60\n"
    load(HEADINGS + week, force=True)

    assert len(load(HEADINGS + week + WEEK_2)[0]) == 2


@pytest.mark.parametrize("figures", [",,", "-,-,-", "absent,,", ",,0", "DNP,DNP,DNP"])
def test_an_absent_members_row_is_named_and_left(club, load, figures):
    _, preview = load(HEADINGS + WEEK_1 + f"2026-02-03,Ida,{figures}\n")

    assert "Skipped, with no card (1): Ida (row 4)" in map(str, preview.summary)
    assert club.players.count() == 2


def test_half_a_card_is_still_refused(load):
    with pytest.raises(Invalid, match="Row 2: there is no figure for the points"):
        load(HEADINGS + "2026-02-03,Ida,,3,12\n")


@pytest.mark.parametrize(
    "titles",
    [
        "Tourney Date,2024-05-11",
        '"Spring Open, Saturday, May 11, 2024"',
        "Spring Open 11th May 2024\nPrinted 2024-05-20",
        "Date:,45423",
        "11-May-24,Reno 89501",
    ],
)
def test_a_date_above_the_headings(load, titles):
    (event,), _ = load(f"{titles}\nName,Card\nVera,12/6 +40\n")

    assert event.date == date(2024, 5, 11)


@pytest.mark.parametrize("titles", ["Spring Open 2024", "Season 2024-09-01 to 2025-05-31"])
def test_without_one_today_is_said_to_be_assumed(club, load, titles):
    (event,), preview = load(f"{titles}\nName,Card\nVera,12/6 +40\n")

    assert event.date == club.today()
    assert "today is assumed" in str(preview.summary[0])


def test_winners_and_losers_are_enough_only_where_scores_do_not_rank(club, load):
    log = "winner,loser\nVera,Pete\nOtto,Pete\nVera,Otto\nVera,Otto\n"

    with pytest.raises(Invalid, match="no scores to tell a skunk by"):
        load(log)
    (event,), preview = load(log, rules=WINS)

    rows = Night(event.id, club).rows()
    assert {name: row.card.wins for name, row in rows.items()} == {"Vera": 3, "Otto": 1, "Pete": 0}
    assert (preview.warnings, event.first_stage.needs_pegs) == ([], False)


NAMES = some.sampled_from(
    ["Al Lee", "AL LEE", "Hattie Heels", "Hatie Heels", "Bea Cole", "Cy Cole"]
)
NUMBERS = some.sampled_from(["", "", "No Acc#", "XX-01", "xx1", "2", "3"])
DAYS = some.sampled_from(["2026-02-03", "2026-02-10"])
SHEETS = {
    "Name,ACC No.,Email": (
        NAMES,
        NUMBERS,
        some.sampled_from(["", "none", "a@example.org", "b@example.org"]),
    ),
    "Date,Name,ACC No.,Card": (DAYS, NAMES, NUMBERS, some.sampled_from(["12/6 +4", "4/2 -4", ""])),
    "Name,ACC No.,Card": (NAMES, NUMBERS, some.sampled_from(["12/6 +4", "4/2 -4"])),
    "Date,Winner,Loser,Spread": (DAYS, NAMES, NAMES, some.sampled_from(["5", "31"])),
}
ANY_SHEET = some.one_of(
    some.lists(some.tuples(*cells).map(",".join), min_size=1, max_size=4).map(
        lambda rows, headings=headings: "\n".join([headings, *rows])
    )
    for headings, cells in SHEETS.items()
)


def look_over(club, sheet, answers):
    by = {"club": club, "actor": director_of(club)}
    if "Email" in sheet:
        return preview_roster(source=sheet, choices=Choices(answers=answers), **by)
    request = Request(
        sheet, ACC, "Night", by_date=True, replace=True, choices=Choices(answers=answers)
    )
    return preview_results(request=request, **by)


def import_if_it_goes_in(club, sheet, choose=None):
    """``choose`` answers whatever must be answered."""
    answers = {}
    preview = look_over(club, sheet, answers)
    while choose and preview.unanswered:
        question = preview.unanswered[0]
        answers[question.key] = choose(question.options).value
        preview = look_over(club, sheet, answers)
    store = store_roster if "Email" in sheet else store_results
    with suppress(Invalid):
        store(club=club, actor=director_of(club), preview=preview)
        return True
    return False


def roster_and_results(club):
    cards = Finish.objects.values_list("event", "entry__players", "points", "spread")
    return list(club.players.values()), sorted(cards)


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    sheets=some.lists(ANY_SHEET, min_size=1, max_size=3), random=some.randoms(use_true_random=False)
)
@pytest.mark.slow
def test_importing_anything_twice_equals_importing_it_once(club, sheets, random):
    with transaction.atomic():
        for sheet in sheets:
            if import_if_it_goes_in(club, sheet, random.choice):
                once = roster_and_results(club)
                import_if_it_goes_in(club, sheet)
                assert roster_and_results(club) == once
        transaction.set_rollback(True)


def test_a_workbook_with_a_sheet_for_each_week_adds_the_new_one(club, load):
    season = season_2026(club)
    tabs = {
        "Totals": [
            ["As of 11 Feb 2026"],
            ["Name", "Points", "Wins", "Spread"],
            ["Vera", 99, 49, 0],
        ],
        "Week 1": [["3 Feb 2026"], ["Name", "Points", "Wins", "Spread"], ["Vera", 14, 7, 0]],
    }
    load(workbook(tabs))
    tabs["10 Feb 2026"] = [
        ["Won", "Player", "Sprd", "Gm Pts"],
        [6, "Vera", 0, 12],
        [None, "Ida", "absent"],
    ]

    _, preview = load(workbook(tabs))

    assert written(season) == ["1 Vera 26"]
    assert preview.warnings == ["The sheet “Every dated sheet” was read, and not “Totals”."]
    assert "Skipped, with no card (1): Ida (row 3 of 10 Feb 2026)" in map(str, preview.summary)
