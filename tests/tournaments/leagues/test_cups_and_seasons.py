from datetime import date

import pytest
from django.test import Client

from games.refusals import Invalid
from tests.leagues import AWAY_WIN, Pubs, afresh, card
from tests.nights import api_as_director
from tests.pages import confirm, press, text_of
from tournaments.leagues.cups import cup_draw
from tournaments.leagues.models import League
from tournaments.leagues.next_season import proposals
from tournaments.leagues.presets import tables
from tournaments.leagues.rearranging import swap_home_and_away
from tournaments.leagues.withdrawals import reinstate_team, withdraw_team
from tournaments.ranking.team_cards import TeamCard


def ties_of(pubs):
    return list(pubs.league.fixtures.exclude(cup=None).order_by("position"))


def winner_of(pubs):
    return cup_draw(pubs.book, pubs.book.cups[0]).winner


@pytest.mark.parametrize("teams", [2, 3, 5, 8])
def test_a_cup_has_one_tie_for_each_loser_and_adds_nothing_to_the_table(club, teams):
    pubs = Pubs.undrawn(club, teams)
    pubs.draw_cup()
    for tie in ties_of(pubs):
        final = pubs.enter(card(AWAY_WIN), tie)
    assert (len(ties_of(pubs)), winner_of(pubs), pubs.points()) == (teams - 1, final.away, {})


def test_the_cup_that_is_drawn_is_the_one_that_was_shown(desk, pubs):
    shown = press(desk, desk.get(pubs.url("manage-cups")), "Preview: Draw a cup")
    confirm(desk, shown)
    assert all(f"semi-final: {tie.title}" in text_of(shown) for tie in ties_of(pubs)[:2])
    assert "Take care" not in text_of(shown)


def test_a_fixture_list_keeps_clear_of_a_cups_weeks(club):
    pubs = Pubs.undrawn(club, starts_on=date(2098, 12, 30))
    pubs.draw_cup()
    pubs.draw()
    assert pubs.book.league_fixtures[2].date == date(2099, 1, 20)


def test_a_level_tie_needs_its_decider(club):
    pubs = Pubs.undrawn(club, 2, card=tables(2, "pairs", 3))
    pubs.draw_cup()
    (final,) = ties_of(pubs)
    with pytest.raises(Invalid, match="Play a decider"):
        pubs.enter(TeamCard(legs=(3, 3)), final)
    pubs.enter(TeamCard(legs=(3, 3), decider=1), final)
    assert winner_of(pubs) == final.away


def test_only_a_settled_card_takes_a_team_through_and_only_the_secretary_takes_it_out(pubs):
    pubs.draw_cup()
    semi, _, final = ties_of(pubs)
    pubs.send(semi.home.name, fixture=semi)
    assert afresh(final).home is None
    pubs.send(semi.away.name, fixture=semi)
    for team in semi.teams:
        pubs.send(team.name, card(AWAY_WIN), semi)
    assert (afresh(final).home, afresh(semi).status) == (semi.home, "disputed")


def test_a_correction_voids_the_final_that_rested_on_it_and_says_so(pubs):
    pubs.draw_cup()
    semi, _, final = (pubs.enter(fixture=tie) for tie in ties_of(pubs))
    pubs.enter(card([(5, 0)] * 3), semi)
    assert afresh(final).status == "confirmed"
    api, url = api_as_director(pubs.club), f"/api/v1/fixtures/{semi.id}/card/"

    shown = api.put(f"{url}?preview=true", {"legs": [7, 8]}, format="json").json()
    api.put(f"{url}?plan={shown['plan']}", {"legs": [7, 8]}, format="json")

    assert "Its result is set aside" in " ".join(shown["consequences"])
    assert (afresh(final).home, afresh(final).status, winner_of(pubs)) == (semi.away, "open", None)
    assert any("is off" in news for news in pubs.news(final.away.name))

    swap_home_and_away(fixture=final, actor=pubs.secretary)
    pubs.enter(fixture=semi)
    assert (afresh(final).score.legs, winner_of(pubs)) == ((7, 8), semi.home)


def test_a_swapped_tie_keeps_its_winner(pubs):
    pubs.draw_cup()
    semi, _, final = (pubs.enter(fixture=tie) for tie in ties_of(pubs))
    for tie in (semi, final):
        swap_home_and_away(fixture=tie, actor=pubs.secretary)
    pubs.enter(card([(0, 5)] * 3), semi)
    assert winner_of(pubs) == semi.home


def test_a_leavers_opponent_goes_through_until_it_comes_back(pubs):
    pubs.draw_cup()
    semi, _, final = ties_of(pubs)
    withdraw_team(team=semi.home, actor=pubs.secretary)
    assert (afresh(semi).status, afresh(final).home) == ("void", semi.away)
    reinstate_team(team=semi.home, actor=pubs.secretary)
    assert (afresh(semi).status, afresh(final).home) == ("open", None)
    told = " ".join(pubs.news(semi.away.name))
    assert all(
        words in told
        for words in ("final, 6 January)", " off.", "goes through", "on again", "no longer in it")
    )


@pytest.fixture
def two_divisions(club):
    """Played out, with the first in the alphabet winning every match."""
    pubs = Pubs.undrawn(club, 5, name="Winter 2026–27", meetings=1)
    for name in "VWXYZ":
        pubs.add(name, division="Division 2", captain=f"Captain {name}")
    pubs.draw()
    for fixture in pubs.book.fixtures:
        pubs.enter(card() if fixture.home.name < fixture.away.name else card(AWAY_WIN), fixture)
    return pubs


def test_next_season_has_two_up_and_two_down_and_the_same_links(desk, two_divisions):
    old = two_divisions
    page = desk.get(old.url("next-season"))
    press(desk, page, "Start next season", **{f"team-{old.team('Z').id}": ""})
    new = Pubs(League.objects.first().id, old.club)

    assert [[team.name for team in new.book.teams_in(each)] for each in new.book.divisions] == [
        ["Anchor", "Bell", "Crown", "V", "W"],
        ["Dolphin", "Eagle", "X", "Y"],
    ]
    assert (new.league.name, new.league.rules) == ("Winter 2027–28", old.league.rules)
    assert (new.link("V"), new.team("V").captain.name) == (old.link("V"), "Captain V")
    new.draw()
    assert "Winter 2027–28" in text_of(Client().get(old.link("V")))
    assert Client().get(old.link("V", old.book.fixtures_of(old.team("V"))[0])).status_code == 200
    assert "already been started" in text_of(press(desk, page, "Start next season"))


def test_a_leaver_takes_a_relegation_place(two_divisions):
    withdraw_team(team=two_divisions.team("Anchor"), actor=two_divisions.secretary)
    moves = {each.row.team.name: each.move for each in proposals(two_divisions.book) if each.move}
    assert moves == {"Eagle": "down", "V": "up", "W": "up"}
