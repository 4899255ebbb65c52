"""What everyone else sees."""

import re
from datetime import time

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from icalendar import Calendar

from games.refusals import Conflict
from tests.commands import run
from tests.leagues import AWAY_WIN, Pubs, card
from tests.pages import text_of
from tournaments.events.entries.merging import merge_players
from tournaments.leagues.attention import attention
from tournaments.leagues.averages import Average
from tournaments.leagues.models import League
from tournaments.ranking.team_cards import Lineup


def averages_of(pubs, kind="players"):
    lines = pubs.page("api:averages").json()[kind]
    return [(each["rank"], each["name"], each["average"]) for each in lines]


def test_an_average_is_legs_for_each_table_and_needs_half_the_matches(club):
    pubs = Pubs.drawn(club, preset="three-pairs")
    pubs.enter(card([(5, 0), (3, 2), (1, 4)], home=["Al", "Bo", "Cy", "Di"]))
    pubs.enter(
        card([(2, 3), (4, 1), (1, 4)], home=["Cy", "Di", "Bo"]), pubs.fixture("Anchor", "Crown")
    )
    pubs.enter(card(AWAY_WIN), pubs.fixture("Anchor", "Dolphin"))

    assert averages_of(pubs) == [(1, "Bo", 4.5), (2, "Cy", 2.5), (2, "Di", 2.5), (None, "Al", 5)]
    assert averages_of(pubs, "pairs") == [(1, "Cy & Di", 2.5), (None, "Al & Bo", 5)]


def test_a_table_won_by_default_and_a_cup_tie_are_in_no_average_but_a_29_is_honoured(pubs):
    short = Lineup(missing=frozenset({0}))
    pubs.enter(card([(5, 0), (3, 2), (3, 2)], home=["Al", "Bo", "Cy"]).with_lineup(1, short))
    tie = pubs.draw_cup().ties.first()
    pubs.enter(card().with_lineup(0, Lineup(frozenset({(0, "Zed")}), hands=(("Zed", 29),))), tie)

    assert averages_of(pubs) == [(1, "Cy", 3)]
    assert "29 · Zed" in text_of(pubs.page("league-averages"))


def test_a_match_that_is_played_early_does_not_hide_this_weeks_results(pubs):
    tonight, *_, last = pubs.book.fixtures
    for fixture in (tonight, last):
        pubs.enter(fixture=fixture)
    assert pubs.page("league").context["divisions"][0].latest.date == tonight.date


def test_where_tables_decide_a_match_they_are_its_score(club):
    pubs = Pubs.drawn(club, preset="every-table")
    pubs.enter(card([(3, 2), (3, 2), (0, 5)]))
    assert "Anchor 2–1 Bell Legs 6–9" in text_of(pubs.page("league-fixtures"))


def test_an_average_rounds_a_half_up():
    assert str(Average((1,), "Al", None, tables=8, legs_won=21).average) == "2.63"


def test_merged_players_have_one_average(pubs):
    pubs.enter(card(home=["Al Lee"]))
    pubs.enter(card(AWAY_WIN, home=["Alan Lee"]), pubs.fixture("Anchor", "Crown"))
    kept, duplicate = pubs.club.players.all()
    merge_players(kept=kept, duplicate=duplicate, actor=pubs.secretary)
    assert averages_of(pubs) == [(1, "Al Lee", 2)]


def test_two_who_are_on_one_card_are_not_merged(pubs):
    pubs.enter(card(home=["Al Lee"], away=["Alan Lee"]))
    kept, duplicate = pubs.club.players.all()
    with pytest.raises(Conflict, match="both on the card of Anchor v Bell"):
        merge_players(kept=kept, duplicate=duplicate, actor=pubs.secretary)


def test_a_teams_calendar_has_its_matches_at_their_venues(club, hosted):
    pubs = Pubs.undrawn(club, 3, starts_at=time(20))
    team = pubs.add("Dolphin", venue="The Dolphin, Quay Street")
    pubs.draw()

    entries = Calendar.from_ical(pubs.page("team-calendar", team.id).content).events

    assert [each["location"] for each in entries].count(team.venue) == 3
    assert (len({each["uid"] for each in entries}), entries[0].start.hour) == (6, 20)


def test_a_page_is_unchanged_until_a_card_comes(pubs):
    held = {"If-None-Match": pubs.page("league")["ETag"]}
    assert Client().get(pubs.url("league"), headers=held).status_code == 304
    pubs.send("Anchor")
    assert "not yet confirmed" in text_of(Client().get(pubs.url("league"), headers=held))


def test_the_write_up_and_the_embed_can_be_of_one_division(pubs, hosted):
    second = pubs.add("Fox", division="Second").division
    pubs.enter()
    write_up = pubs.page("league-share").context["bulletin"].write_up

    assert "Anchor lead Division 1, on 6." in write_up
    assert "2 Bell (3½ from 1 played)" in write_up
    assert "Anchor" in pubs.page("league-embed").text
    assert "Anchor" not in Client().get(pubs.url("league-embed"), {"division": second.id}).text


def test_every_link_in_a_static_copy_leads_to_one_of_its_files(pubs, tmp_path):
    pubs.enter(card(home=["Ada Pegg"]))
    pubs.draw_cup()
    run("publish", pubs.league.slug, tmp_path)

    pages = [file.read_text() for file in tmp_path.glob("*.html")]
    links = {link for page in pages for link in re.findall(r'(?:href|src)="([^"#]+)', page)}
    assert len(pages) == 9
    assert [link for link in links if not (tmp_path / link).exists()] == []


def test_no_page_makes_more_queries_for_a_bigger_league(desk, club):
    def queries(teams):
        pubs = Pubs.drawn(club, teams)
        pubs.draw_cup()
        for fixture in pubs.book.league_fixtures[: teams + 2]:
            pubs.enter(card(home=[f"Player {fixture.home_id}"]), fixture)
        routes = "league league-fixtures league-grid league-averages league-cups league-office"
        urls = [pubs.url(route) for route in (*routes.split(), "league-teams", "api:fixtures")]
        for url in [*urls, pubs.url("league-team", pubs.team("Anchor").id)]:
            with CaptureQueriesContext(connection) as made:
                assert desk.get(url).status_code == 200
            yield len(made)

    assert list(queries(4)) == list(queries(8))


@pytest.mark.slow
def test_the_demo_has_a_league_in_mid_season(db):
    run("demo")
    league = League.objects.get()
    waiting = attention(Pubs(league.id, league.club).book, league.club.today())
    assert [len(each) for each in waiting] == [1, 1, 1, 1, 0]
