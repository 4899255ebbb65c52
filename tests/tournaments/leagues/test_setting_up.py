"""Real leagues' rules, set up on the pages, and the fixture lists that they get."""

from datetime import date

import pytest
from django.urls import reverse

from tests.leagues import Pubs, card
from tests.nights import api_as_director
from tests.pages import confirm, press, text_of
from tournaments.leagues.models import League
from tournaments.leagues.rulings import give_walkover
from tournaments.ranking.team_cards import TeamCard

FOUR = "Anchor, The Anchor, Ada Pegg, Bert Knave\nBell\nCrown\nDolphin"


def set_up(desk, club, preset, teams=FOUR, **changes):
    page = desk.get(reverse("new-league", args=[club.id]), {"from": preset})
    answers = {"name": "Winter 2026–27", "starts_on": "2026-09-15", "teams": teams}
    return press(desk, page, "Set up the league", **answers | changes)


def set_up_and_draw(desk, club, preset, **changes):
    confirm(desk, press(desk, set_up(desk, club, preset, **changes), "Preview the list"))
    return Pubs(League.objects.get().id, club)


BERE_REGIS = [(1, 0)] * 3 + [(2, 1)] * 4 + [(0, 2)] * 5


@pytest.mark.parametrize(
    ("preset", "sent", "points"),
    [
        ("every-leg", TeamCard(legs=(8, 7)), (6, 3.5)),
        ("every-table", card([(3, 2), (3, 2), (0, 5)]), (4, 1)),
        ("singles-and-pairs", card([(3, 2)] * 3 + [(0, 5)] * 2), (2, 0)),
        ("three-pairs", TeamCard(legs=(7, 8)), (0, 2)),
        ("best-of-three", card(BERE_REGIS), (1, 0)),
        ("seven-legs", TeamCard(legs=(5, 2)), (2, 0)),
    ],
)
def test_each_template_gives_its_leagues_points(desk, club, preset, sent, points):
    pubs = set_up_and_draw(desk, club, preset)
    pubs.enter(sent)
    assert pubs.points() == dict(zip(["Anchor", "Bell"], points, strict=True))


@pytest.mark.parametrize(
    ("preset", "legs", "tables", "points"),
    [
        ("every-table", (0, 9), (0, 3), 5),
        ("singles-and-pairs", (10, 15), (2, 3), 2),
        ("best-of-three", (0, 21), (0, 12), 1),
    ],
)
def test_a_walkover_has_its_leagues_score(desk, club, preset, legs, tables, points):
    pubs = set_up_and_draw(desk, club, preset)
    given = give_walkover(
        fixture=pubs.fixture(), actor=pubs.secretary, team_id=pubs.team("Bell").id
    )
    assert given.score[:2] == (legs, tables)
    assert pubs.points() == {"Bell": points, "Anchor": 0}


def test_any_rules_can_be_typed_over_a_template(desk, club):
    typed = {"count_1": 2, "kind_1": "singles", "legs_1": 3, "played_1": "best_of", "draw": 1}
    typed |= {"walkover_legs": "9 - 0", "tie_break_1": "head_to_head"}
    rules = set_up_and_draw(desk, club, "three-pairs", **typed).league.rules

    assert rules.card == (("pairs", 5, False),) * 3 + (("singles", 3, True),) * 2
    assert (rules.points.draw, rules.walkover_legs) == (1, (9, 0))
    assert rules.tie_breaks == ("legs", "head_to_head")


def test_seven_teams_meet_three_times_around_christmas(desk, club):
    pubs = set_up_and_draw(desk, club, "seven-legs", teams="\n".join("ABCDEFG"))
    nights = sorted(set(pubs.league.fixtures.values_list("date", flat=True)))

    assert (pubs.league.fixtures.count(), len(nights)) == (63, 21)
    assert nights[13:15] == [date(2026, 12, 15), date(2027, 1, 5)]
    assert text_of(pubs.page("league-fixtures")).count(": no match") == 21


def test_typed_teams_bring_their_divisions_venues_and_squads(desk, club):
    set_up(desk, club, "three-pairs", teams=f"{FOUR}\n\n\t\t\nHarp, B\tThe Anchor\t\tLee, Al")
    league = League.objects.get()
    anchor, harp = league.teams.first(), league.teams.last()

    assert (anchor.captain.name, anchor.squad.count(), anchor.division.name) == (
        "Ada Pegg",
        2,
        "Division 1",
    )
    assert (harp.name, harp.venue, harp.division.name) == ("Harp, B", "The Anchor", "Division 2")
    assert (harp.captain, harp.squad.get().player.name) == (None, "Lee, Al")


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"teams": "Anchor\nanchor"}, "already a team called anchor"),
        ({"teams": "A, , Al Lee\nB, , Al Lee"}, "B: Al Lee plays for A"),
        ({"teams": "\n".join(f"Team {number}" for number in range(21))}, "the most in a division"),
        ({"win": 0}, "Nothing earns a point"),
        ({"legs_0": 4, "played_0": "best_of"}, "odd number of legs"),
        ({"count_0": ""}, "from 1 to 20 tables"),
        ({"walkover_legs": "16-0"}, "out of 15"),
        ({"starts_on": "0026-09-15"}, "Write all four figures"),
    ],
)
def test_a_slip_is_named_and_nothing_is_made(desk, club, changes, says):
    page = set_up(desk, club, "three-pairs", **changes)

    assert says in text_of(page)
    assert 'value="Winter 2026–27"' in page.text
    assert (League.objects.count(), club.players.count()) == (0, 0)


def test_a_name_in_quotes_keeps_its_comma(desk, club):
    set_up(desk, club, "three-pairs", teams='"Dog, Duck & Partridge", The Dog')
    assert list(League.objects.values_list("teams__name", "teams__venue")) == [
        ("Dog, Duck & Partridge", "The Dog")
    ]


def test_wishes_that_cannot_be_met_are_named(desk, club):
    page = set_up(desk, club, "three-pairs", teams="A, The Bell\nB, bell\nC, The Bell.\nD")
    assert "It has 3 teams, and only two can take turns" in text_of(
        press(desk, page, "Preview the list")
    )


def test_the_routes_run_a_league_from_nothing(club):
    api = api_as_director(club)
    terms = {"name": "Village", "starts_on": "2026-09-15", "points": {"win": 2, "leg": 0.5}}
    terms |= {"card": [{"kind": "pairs", "legs": 5}] * 3, "blank_weeks": ["2026-09-25"]}
    assert api.post("/api/v1/leagues/", terms, format="json").json()["slug"] == "village"
    assert api.post("/api/v1/leagues/village/draw/").status_code == 409
    for name in "ABC":
        api.post("/api/v1/leagues/village/teams/", {"name": name}, format="json")

    assert api.post("/api/v1/leagues/village/draw/").json() == {"fixtures": 6, "unmet": []}
    assert api.post("/api/v1/leagues/village/draw/").json()["code"] == "drawn"
    first, second, *_ = api.get("/api/v1/leagues/village/fixtures/").json()["results"]
    assert (first["date"], second["date"], first["status"]) == ("2026-09-15", "2026-09-29", "open")

    api.put(f"/api/v1/fixtures/{first['id']}/card/", {"legs": [8, 7]}, format="json")
    top, runner_up, _ = api.get("/api/v1/leagues/village/table/").json()["results"]
    assert (top["team"], top["points"], runner_up["points"]) == (first["home"], 6, 3.5)
    again = api.post("/api/v1/leagues/village/draw/", {"redo": True}, format="json")
    assert again.json()["code"] == "played"


def test_new_points_apply_at_once_but_the_card_is_fixed_by_its_first_result(pubs):
    api, url = api_as_director(pubs.club), pubs.url("api:league")
    pubs.enter(TeamCard(legs=(8, 7)))

    assert api.patch(url, {"points": {"win": 3}}, format="json").status_code == 200
    assert pubs.points() == {"Anchor": 7, "Bell": 3.5}
    assert "3 for a win" in pubs.news("Crown")[-1]
    for change in ({"card": [{"kind": "pairs", "legs": 7}]}, {"points": {"table": 1}}):
        assert api.patch(url, change, format="json").json()["code"] == "cards_sent"
    for change in ({"card": [{"legs": 7}]}, {"points": {"leg": 0.3}}):
        assert api.patch(url, change, format="json").status_code == 400


def test_a_rules_page_that_was_left_open_undoes_nothing(desk, pubs):
    page = desk.get(pubs.url("league-rules"))
    api_as_director(pubs.club).patch(pubs.url("api:league"), {"points": {"win": 3}}, format="json")

    confirm(desk, press(desk, page, "Preview the changes", name="Spring league"))

    assert (pubs.league.name, pubs.league.points["win"]) == ("Spring league", 3)
