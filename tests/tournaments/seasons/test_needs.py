"""What a card needs, against every way that a small event can end."""

from itertools import product
from random import Random

import pytest

from scoring.schemes import SCHEMES
from tests.nights import Night
from tests.pages import text_of
from tests.seasons import season_2026
from tournaments.ranking.needs import Prospect, Verdict, to_qualify, to_reach
from tournaments.ranking.totals import Totals
from tournaments.results.outcomes import call_off
from tournaments.results.totals import set_totals
from tournaments.seasons.needs import needs_in, outlook

ROUND_ROBIN_OF_FOUR = [(0, 1), (2, 3), (0, 2), (1, 3), (0, 3), (1, 2)]


def endings(points, games, scheme):
    """Everyone's final points, for each way that these games can go."""
    credits_ = {scheme.win, scheme.skunk, scheme.double_skunk}
    for results in product(*(product(game, credits_) for game in games)):
        final = dict(points)
        for winner, credit in results:
            final[winner] += credit
        yield final


def check(need, player, finals, places):
    """Level cards could go either way on a tie-break, so "in" and "out" must not rest on one."""
    for final in finals:
        own = final[player]
        is_safe = sum(points >= own for points in final.values()) <= places
        has_a_chance = sum(points > own for points in final.values()) < places
        assert is_safe or (need.verdict != Verdict.IN and own < need.sure)
        assert not (has_a_chance and need.verdict == Verdict.OUT)


@pytest.mark.parametrize(("scheme", "places"), [("acc", 1), ("acc", 2), ("wins", 2), ("wins", 3)])
def test_every_position_in_a_round_robin_of_four(scheme, places):
    scheme, verdicts = SCHEMES[scheme], set()
    for played in range(7):
        to_come = ROUND_ROBIN_OF_FOUR[played:]
        for points in endings(dict.fromkeys(range(4), 0), ROUND_ROBIN_OF_FOUR[:played], scheme):
            finals = list(endings(points, to_come, scheme))
            cards = [
                Prospect(points[n], sum(n in game for game in to_come), scheme) for n in points
            ]
            for player, card in enumerate(cards):
                need = to_qualify(card, cards[:player] + cards[player + 1 :], places)
                check(need, player, finals, places)
                verdicts.add((need.verdict, bool(to_come)))

    assert {(Verdict.IN, True), (Verdict.OUT, True), (Verdict.OPEN, True)} <= verdicts


@pytest.mark.parametrize("scheme", SCHEMES.values())
def test_a_threshold_is_in_or_out_exactly_when_it_is_certain(scheme):
    for points, left in product(range(14), range(4)):
        finals = [final[0] >= 12 for final in endings({0: points, 1: 0}, [(0, 1)] * left, scheme)]

        need = to_reach(Prospect(points, left, scheme), 12)

        assert need.verdict == ("in" if all(finals) else "open" if any(finals) else "out")
        assert bool(need.way_to_line) == (need.verdict == "open")


@pytest.mark.parametrize(
    ("target", "way"),
    [
        (1, "1 win"),
        (2, "2 wins"),
        (3, "2 wins, with 1 skunk"),
        (5, "2 skunks, with 1 double skunk"),
    ],
)
def test_the_way_there_asks_for_as_little_as_will_do(target, way):
    assert Prospect(0, 2, SCHEMES["traditional"]).way_to(target) == way


@pytest.mark.parametrize(
    "stage",
    [
        {"players": 5, "games": 3},
        {"players": 5, "games": 3, "award_byes": True},
        {"players": 4, "games": 4, "games_per_match": 2},
        {"players": 5, "games": None, "format": "swiss", "rounds": 3},
    ],
)
def test_what_a_real_event_says_on_the_way_comes_true(club, stage):
    night, random, said = Night.drawn(club, cut=2, **stage), Random(3), set()
    while not (seen := outlook(night.event)).is_over:
        for entry in seen.games_left:
            need = seen.needs_of(entry).qualifying
            said.add((entry, need.verdict, need.prospect.most))
        if fixture := night.stage.fixtures.outstanding().first():
            scores = random.sample([121, random.randrange(70, 121)], 2)
            night.rule(fixture, scores, number=fixture.match.next_number)
        else:
            night.draw()

    final = {row.card.entry: row for row in seen.table.rows}
    assert set(seen.games_left.values()) == {0}
    assert any(verdict != "open" for _, verdict, _ in said)
    for entry, verdict, most in said:
        assert final[entry].card.points <= most
        assert verdict == "open" or final[entry].qualifies == (verdict == "in")


def test_a_dispute_is_still_to_come_but_a_game_called_off_and_a_typed_card_are_not(club):
    night = Night.drawn(club, 4, 3, cut=2)
    disputing, others = (night.names_at(night.fixture(1, table)) for table in (1, 2))
    for name, loser in zip(disputing, (100, 109), strict=True):
        night.report(night.fixture(), name, [121, loser])
    call_off(fixture=night.fixture(1, 2), actor=night.director)
    typed = {night.entry(others[1]).id: Totals(4, 2, 9)}
    set_totals(stage=night.stage, actor=night.director, cards=typed)

    left = [needs_in(night.event, night.entry(name).id).games_left for name in disputing + others]

    assert left == [3, 3, 2, 0]


def test_the_phone_leads_to_a_page_that_says_it_in_words(club):
    season_2026(club, threshold=5)
    night = Night.drawn(club, 4, 3, cut=1)
    night.beat("Al", "Bea", 80)
    night.beat("Cy", "Dot")
    phone, card = night.phone("Cy"), night.url("card", night.entry("Cy").id)

    assert f'href="{card}">What do I need?' in phone.get(night.url("play")).text
    page = text_of(phone.get(card))
    assert "2 games left To finish in the top 1 now 2nd 1 point below the line." in page
    assert "as it stands: 1 win. The line will rise" in page
    assert "a card of 5 3 more points: 2 wins." in page
    assert phone.get(f"/api/v1/entries/{night.entry('Cy').id}/needs/").json()["qualifying"] == {
        "verdict": "open",
        "has": 2,
        "line": 3,
        "sure": 10,
    }


def test_only_a_member_is_told_what_earns_season_points(club):
    season_2026(club, threshold=5)
    night = Night.drawn(club, 4, 3, cut=1)
    club.players.filter(name="Al").update(guest=True)
    club.players.filter(name="Bea").update(visiting_from="Reno")

    told = [name for name in night.rows() if needs_in(night.event, night.entry(name).id).season]

    assert told == ["Cy", "Dot"]
