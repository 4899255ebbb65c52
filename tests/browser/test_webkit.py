"""Most players have an iPhone, and every browser on one is WebKit."""

from dataclasses import replace

import pytest

from tests.browser.webkit import webkit_phone
from tests.nights import ACC, Night, game_now
from tests.pegboards import Pegboard


@pytest.fixture
def iphone(port, transactional_db):
    with webkit_phone(port) as phone:
        yield phone


def join(iphone, night, name):
    iphone.open(night.room_link)
    iphone.tap(name)
    iphone.sees("Game 1 of")
    has_scripts = "return document.documentElement.matches('.scripted') && !isSecureContext"
    assert iphone.driver.execute_script(has_scripts)


def test_a_player_joins_enters_a_score_and_agrees_with_an_opponents(iphone, night):
    name = night.names_at(night.fixture())[0]
    first, second, _ = night.fixtures_of(name)
    join(iphone, night, name)

    iphone.tap("I won")
    iphone.type("score", "88")
    iphone.sees("Skunk! 3 points, +33")
    iphone.tap("Save")
    iphone.sees("Saved:")
    opponent = next(each for each in night.names_at(second) if each != name)
    night.report(second, opponent, [121, 100])
    iphone.tap("That is right")
    iphone.sees("Game 3 of 3")
    iphone.tap("Standings")

    iphone.sees("Ranked by game points")
    assert game_now(first).scores == [121, 88]
    assert len(game_now(second).standing_reports) == 2


def test_a_game_on_the_pegboard_with_a_muggins_call(iphone, club):
    night = Night.drawn(club, 2, 1, rules=replace(ACC, muggins=True))
    board, (name, opponent) = Pegboard(night), night.names_at(night.fixture())
    join(iphone, night, name)
    iphone.tap("Use the pegboard")

    iphone.tap(name)
    iphone.tap("4")
    iphone.sees(f"{name} pegs 4.")
    board.count_twelve(1, 8)
    iphone.sees(f"{opponent} announced 8")
    iphone.type("points", "4")
    iphone.tap("Call it")
    iphone.sees("pegs 4 for muggins")
    assert board.scores == [8, 8]
    board.peg(1, 113)

    iphone.sees(f"{opponent} wins 121–8")
