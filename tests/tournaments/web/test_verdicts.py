"""The judge's screen shows all that a verdict rests on, and a verdict can be taken back."""

from dataclasses import replace

import pytest
from django.template import Context, Template
from rest_framework.test import APIClient

from games.models import Judgement
from scoring.rules import Rules
from scoring.variants import VARIANTS
from tests.nights import ACC, Night, add_scorer, api_as, game_now, signed_in_as
from tests.pages import text_of
from tests.pegboards import Pegboard

TWENTY_NINE = {"hand": "5H 5D 5C JS", "starter": "5S", "claimed": 29}


@pytest.fixture
def board(club):
    return Pegboard(Night.drawn(club, rules=replace(ACC, muggins=True)))


def ask(desk, board, **facts):
    form = {"side": 0, "cards": "7C 8D 8H KS 6C", "claimed": 8, "peg_0": 40, "peg_1": 50}
    form |= {"version": board.game["version"], **facts}
    return desk.post(board.night.url("judge", board.fixture.pk, 1), form, follow=True)


def judge_a_29(board):
    body = {"side": 0, "pegs_before": [40, 50], **TWENTY_NINE}
    return board.clients[None].post(f"{board.url}judgements/", body, format="json").json()["id"]


@pytest.mark.parametrize(("go", "words"), [("on", "It was a go"), ("False", "It was not a go")])
def test_the_confirmation_says_whether_it_was_a_go(desk, board, go, words):
    assert words in text_of(ask(desk, board, part="play", cards="7H 8D", claimed=2, go=go))


def test_the_confirmation_names_the_caller_and_every_peg(desk, club):
    rules = replace(Rules.of(VARIANTS["three_handed"]), muggins=True)
    board = Pegboard(Night.drawn(club, rules=rules))
    names = board.night.names_at(board.fixture)
    assert "Say who called first." in text_of(ask(desk, board, peg_2=60, call=4))
    assert "Say how many points" in text_of(ask(desk, board, peg_2=60, caller=2))

    text = text_of(ask(desk, board, peg_2=60, call=4, caller=2))

    assert f"{names[2]} called muggins for 4." in text
    for name, hole in zip(names, (40, 50, 60), strict=True):
        assert f"{name} was on {hole}." in text


def test_a_call_that_counts_for_nothing_is_explained(desk, board):
    verdict = ask(desk, board, claimed=14, call=2, confirmed="")
    assert "The muggins call for 2 pegs nothing" in text_of(verdict)


def test_a_game_that_has_not_been_reached_offers_no_form(desk, board):
    page = desk.get(board.night.url("judge", board.fixture.pk, 3))
    assert "Game 1 needs its result first." in text_of(page)


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_verdict_is_taken_back_from_its_page_and_leaves_the_tv(desk, board, is_finished):
    night = board.night
    url = night.url("verdict", judge_a_29(board))
    if is_finished:
        night.play_out()
        night.finish()
    assert "holds a 29!" in text_of(desk.get(night.url("tv")))
    assert "Take back this verdict" in text_of(desk.get(url))

    assert "The verdict is taken back." in text_of(desk.post(url, follow=True))

    assert "holds a 29!" not in text_of(desk.get(night.url("tv")))
    assert "no longer stands" in text_of(desk.post(url, follow=True))
    latest = night.history()[-1]
    assert latest.what.startswith("Took back a verdict at")
    assert "announced 29, and the cards (5H 5D 5C JS 5S) count 29" in latest.before


def test_only_the_director_takes_a_verdict_back(board):
    verdict = judge_a_29(board)
    url = f"/api/v1/judgements/{verdict}/"
    add_scorer(board.night.club)
    others = [APIClient(), board.clients[0], api_as("scorer")]

    assert [client.delete(url).status_code for client in others] == [401, 403, 403]
    assert signed_in_as("scorer").post(board.night.url("verdict", verdict)).status_code == 403
    assert [board.clients[None].delete(url).status_code for _ in range(2)] == [204, 404]
    assert not Judgement.objects.exists()


@pytest.mark.parametrize("directs", [False, True])
def test_any_page_can_list_a_games_verdicts(board, directs):
    def listed():
        given = {"event": board.night.event, "game": game_now(board.fixture), "directs": directs}
        tag = Template("{% verdicts event game directs %}")
        return tag.render(Context(given | {"csrf_token": "token"}))

    assert listed().strip() == ""
    judge_a_29(board)
    assert "announced 29" in listed()
    assert ("Take back this verdict" in listed()) == directs
