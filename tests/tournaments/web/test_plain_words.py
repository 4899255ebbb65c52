"""What first-time directors and players misread."""

from itertools import combinations

import pytest
from bs4 import BeautifulSoup
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from icalendar import Calendar

from games.models import Friendly
from scoring.rules import Rules
from scoring.variants import LOWBALL
from tests.dealt import DealtGame
from tests.nights import LONG_NAMES, PASSWORD, WINS, Night, game_now
from tests.pages import press, text_of
from tournaments.events.setup.plans import EventPlan, StagePlan
from tournaments.publishing.bracket_names import in_two
from tournaments.publishing.calendars import calendar_of


def tabs_on(page):
    parts = BeautifulSoup(page.text, "html.parser").select(".tabs .part")
    return [[tab.get_text() for tab in part.select("a")] for part in parts]


def test_only_a_directors_tabs_are_in_parts(desk, night):
    assert tabs_on(desk.get(night.url("desk"))) == [
        ["Check-in", "Phones", "Print", "Settings"],
        ["Desk", "Seats", "TV", "Paper cards", "Boards"],
        ["Standings", "Prizes", "History"],
    ]
    assert tabs_on(night.phone("Al").get(night.url("play"))) == [
        ["My game", "Standings", "Seats", "Boards"]
    ]


@pytest.mark.parametrize(
    ("boxes", "stored"),
    [
        (("12", ""), None),
        (("", "60"), None),
        (("61", ""), [61, 121]),
        (("12", "121"), [12, 121]),
        (("+12", ""), [121, 109]),
    ],
)
def test_the_desk_queries_a_lone_number_that_may_be_a_spread(desk, night, boxes, stored):
    fixture = night.fixture()
    typed = {"score_0": boxes[0], "score_1": boxes[1], "version": game_now(fixture).version}
    reply = desk.post(night.url("enter-score", fixture.pk, 1), typed, follow=True)
    assert game_now(fixture).scores == stored
    assert ("Was it really 121–" in reply.text) == (stored is None)


def test_a_card_has_no_totals_before_a_game_and_puts_its_own_score_first(night):
    assert "spread" not in text_of(night.phone("Al").get(night.url("play")))
    loser = next(name for name in night.names_at(night.fixtures_of("Al")[0]) if name != "Al")
    night.beat("Al", loser, 92)
    assert "Al Lost 92–121" in text_of(night.phone(loser).get(night.url("play")))


def test_lowball_says_that_pegging_out_loses(client, club):
    night = Night.drawn(club, 2, 1, rules=Rules.of(LOWBALL))
    night.rule(night.fixture(), [85, 121])
    winner, _ = night.names_at(night.fixture())
    board = text_of(client.get(night.url("board", night.fixture().pk, 1)))
    card = text_of(client.get(night.url("card", night.entry(winner).id)))
    assert f"{winner} wins 85–121" in board
    assert "Won 85–121" in card
    assert all("pegging out loses" in page for page in (board, card))


def test_a_tie_break_is_named_only_when_its_figure_may_not_be_on_the_screen(client, club):
    night = Night.drawn(club, 4, 3, tie_breaks=("points", "wins", "skunks", "minus"))
    for winner, loser, score in (("Al", "Bea", 100), ("Cy", "Dot", 110)):
        night.beat(winner, loser, score)
    assert "Dot ahead on fewest minus points" in text_of(client.get(night.url("event")))


def test_history_calls_a_settled_dispute_that(night):
    for name, loser in zip(night.names_at(night.fixture()), (100, 109), strict=True):
        night.report(night.fixture(), name, [121, loser])
    night.rule(night.fixture(), [121, 100])
    assert night.history()[-1].what == "Settled the dispute for round 1, table 1"


@pytest.mark.parametrize(
    ("asked", "explained"),
    [
        ({"cards": "7H 8D 8S", "part": "play"}, "The last card counts 2"),
        (
            {"cards": "7C 8D 8H KS 6C", "claimed": 12, "call": 2},
            "the 2 that the opponent called for go",
        ),
    ],
)
def test_the_checker_explains_itself(client, db, asked, explained):
    assert explained in text_of(client.get(reverse("count"), asked))


def test_a_bracket_has_every_name_whole(client, club):
    night = Night.undrawn(club, 0, None, format="knockout")
    for name in LONG_NAMES:
        night.arrive(name)
    night.draw()
    picture = BeautifulSoup(client.get(night.url("bracket")).text, "html.parser").select_one(
        ".bracket"
    )
    assert all(name in picture.get_text() for name in LONG_NAMES)
    assert in_two("Al Lee & Margaret Featherstone-Haugh") == (
        "Al Lee &",
        "Margaret Featherstone-Haugh",
    )


def test_the_computers_opponent_is_you_and_can_find_the_way_back(client, db):
    client.post(reverse("play-the-computer"))
    game = reverse("friendly", args=[Friendly.objects.get().slug])
    home = client.get(reverse("home"))
    assert "Carry on playing You v Computer" in text_of(home)
    assert game in home.text
    assert "Carry on playing" not in text_of(Client().get(reverse("home")))

    page = text_of(
        press(client, client.get(game, follow=True), "Give to the crib", **two_cards(client, game))
    )
    assert "You give to the crib." in page
    assert "Computer gives to the crib." in page


def two_cards(client, game):
    hand = BeautifulSoup(client.get(game, follow=True).text, "html.parser").select(
        "#discard [type=checkbox]"
    )
    return {card["name"]: card["value"] for card in hand[:2]}


@pytest.mark.slow
def test_again_keeps_the_kind_of_cribbage_and_its_rules(client, db):
    dealt = DealtGame("five_card", computers=[None, "easy"], muggins=True)
    dealt.play_until("over")
    over = client.get(reverse("friendly-invitation", args=[dealt.keys[0]]), follow=True)

    again = press(client, over, "Again: strong").context["friendly"].match

    assert again != dealt.friendly.match
    assert again.rules == dealt.friendly.match.rules
    assert [(side.name, side.computer) for side in again.sides.all()] == [
        ("Al", ""),
        ("Bea", "strong"),
    ]


@pytest.mark.parametrize(
    ("accounts", "typed", "signed_in"),
    [(["Élise"], "éLISE", "Élise"), (["Pat", "pat"], "pat", "pat"), (["Pat", "pat"], "PAT", "")],
)
def test_capitals_do_not_matter_in_the_name_to_sign_in_with(client, db, accounts, typed, signed_in):
    for name in accounts:
        User.objects.create_user(name, password=PASSWORD)
    page = client.post(reverse("sign-in"), {"username": typed, "password": PASSWORD})
    assert page.wsgi_request.user.get_username() == signed_in


def test_a_calendar_with_no_dates_still_has_the_component_that_rfc_5545_asks_for(club, hosted):
    calendar = Calendar.from_ical(calendar_of(club))
    assert [each.name for each in calendar.subcomponents] == ["VTIMEZONE"]


def test_the_first_to_check_in_to_a_knockout_is_not_its_champion(client, club):
    night = Night.undrawn(club, 1, None, format="knockout")
    assert not any("champion" in text_of(client.get(night.url(page))) for page in ("tv", "event"))


def test_news_of_a_qualifying_game_is_numbered_by_its_own_card(club):
    night = Night.undrawn(club, 4, 3, cut=2)
    night.change(stages=(*EventPlan.of(night.event).stages, StagePlan("knockout", WINS)))
    night.draw()
    for winner, loser in combinations(["Al", "Bea", "Cy", "Dot"], 2):
        night.beat(winner, loser)
    night.draw()
    assert "Game 3 of 3" in text_of(night.phone("Al").get(night.url("play")))


def test_a_plain_desk_is_taken_to_the_game_whose_result_differs(desk, night):
    page = desk.get(night.url("desk"))
    night.report(night.fixture(), night.names_at(night.fixture())[0], [121, 110])

    clash = press(desk, page, "Save", score_1="99")
    assert "This game already has a different result." in text_of(clash)
    assert "It stands as" in text_of(clash)
    press(desk, clash, "Save the score", reason="The paper card says 99")

    assert game_now(night.fixture()).scores == [121, 99]
