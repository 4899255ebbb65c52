from dataclasses import replace

import pytest
from django.test import Client
from django.urls import reverse

from games.models import Friendly
from scoring.board import Board
from scoring.rules import Rules
from scoring.variants import VARIANTS
from tests.nights import ACC, Night
from tests.pages import text_of
from tests.pegboards import Pegboard
from tournaments.web.board.picture import BoardPicture

FRIENDLY = {
    "name_0": "Al",
    "name_1": "Bea",
    "phones": "each",
    "variant": "standard",
    "scheme": "traditional",
}


@pytest.fixture
def board(club):
    return Pegboard(Night.drawn(club, rules=replace(ACC, muggins=True)))


def page_of(board):
    return board.night.url("board", board.fixture.pk, 1)


def tap(client, url, seq, **move):
    version = client.get(url).context["game"].version
    form = {"seq": seq, "version": version, "kind": "peg", **move}
    return client.post(url, form, headers={"Accept": "application/json"})


def test_the_checker_says_the_count_and_judges_a_claim(client):
    text = text_of(client.get("/count/", {"cards": "7c 8d 8h ks 2c", "claimed": "4", "call": "2"}))
    assert "“Fifteen two, fifteen four, and a pair is six.”" in text
    assert "4 is 2 short. The counter pegs 4, and the opponent 2." in text


def test_the_checker_keeps_cards_that_it_cannot_read(client):
    page = client.get("/count/", {"cards": "555J"})
    assert "needs suits" in text_of(page)
    assert b'value="555J"' in page.content


@pytest.mark.parametrize("variant", VARIANTS.values())
def test_every_hole_has_a_place_of_its_own_on_the_board(variant):
    picture = BoardPicture(Board.new(Rules.of(variant)))
    holes = [
        picture.hole(side, hole)
        for side in range(variant.sides)
        for hole in range(-1, variant.target)
    ]
    assert len({*holes, picture.game_hole}) == len(holes) + 1
    assert all(0 < x < picture.width and 0 < y < picture.height for x, y in holes)


def test_a_peg_follows_an_opponents_that_the_phone_had_not_seen_but_never_a_count(board):
    phone = board.night.phone(board.night.names_at(board.fixture)[0])
    board.peg(1, 2)
    assert tap(phone, page_of(board), 0, side=0, points=3).status_code == 200
    board.count_twelve(1, 8)
    assert tap(phone, page_of(board), 2, side=0, points=3).status_code == 409
    assert (board.scores, board.game["awaits_call"]) == ([3, 10], True)


def test_an_opponent_can_agree_on_this_phone_only_if_they_have_none(board):
    one, other = board.night.names_at(board.fixture)
    phone, url = board.night.phone(one), board.night.url("share", board.fixture.pk, 1)
    board.night.phone(other)
    assert phone.post(url, {"sharing": "all-agree"}).status_code == 403
    board.night.event.phones.filter(player__name=other).delete()
    phone.post(url, {"sharing": "all-agree"})
    assert tap(phone, page_of(board), 0, side=1, points=3).status_code == 200


def test_a_follower_can_replay_a_game_and_sees_no_controls(client, board):
    one, other = board.night.names_at(board.fixture)
    for side, points in ((0, 12), (1, 6), (0, 4)):
        board.peg(side, points)
    assert "The race" in text_of(client.get(page_of(board)))
    replayed = client.get(page_of(board), {"move": 1})
    assert f"{one} 12 {other} 6" in text_of(replayed)
    assert b'id="controls"' not in client.get(page_of(board)).content


def test_the_event_lists_calls_overcounts_and_best_hands(client, board):
    one, other = board.night.names_at(board.fixture)
    board.count_twelve(0, 8)
    board.move(1, "muggins", points=4)
    board.count_twelve(1, 14)
    text = text_of(client.get(board.night.url("boards")))
    assert f"Muggins calls {one}: 12 in the hand. Announced as 8. {other} called for 4." in text
    assert f"Overcounts {other}: 12 in the hand. Announced as 14." in text
    assert "Best hands" in text


def test_the_judge_shows_the_cards_before_the_verdict_and_records_it(desk, client, board):
    one, other = board.night.names_at(board.fixture)
    url = board.night.url("judge", board.fixture.pk, 1)
    form = {"side": 0, "cards": "7C 8D 8H KS 6C", "claimed": 8, "call": 6, "peg_0": 40, "peg_1": 50}
    form["version"] = board.game["version"]
    confirming = text_of(desk.post(url, form))
    assert f"Is this {one}'s hand?" in confirming
    assert "12" not in confirming
    verdict = text_of(desk.post(url, form | {"confirmed": ""}, follow=True))
    assert f"{one} 48 from 40 {other} 54 from 50" in verdict
    assert "The judge's verdict" in text_of(client.get(page_of(board)))


def test_the_judge_keeps_what_was_typed_when_a_peg_is_impossible(desk, board):
    form = {
        "side": 0,
        "cards": "7C 8D 8H KS 6C",
        "claimed": 8,
        "peg_0": 130,
        "peg_1": 50,
        "version": "v",
    }
    page = desk.post(board.night.url("judge", board.fixture.pk, 1), form)
    assert "from 0 to 120" in text_of(page)
    assert b'value="7C 8D 8H KS 6C"' in page.content


@pytest.mark.django_db
def test_a_friendly_on_two_phones_goes_on_to_its_next_game():
    al, bea = Client(), Client()
    invitation = al.post(reverse("new-friendly"), FRIENDLY | {"first_to": 5}, follow=True)
    ((_, link),) = invitation.context["invitations"]
    url = bea.get(link, follow=True).request["PATH_INFO"]
    assert al.get(url).context["invitations"] == []
    assert tap(bea, url, 0, side=0, points=5).status_code == 403
    tap(bea, url, 0, side=1, points=121)
    assert "Bea wins 121–0 double skunk 3 game points" in text_of(al.get(url))
    next_game = al.get(reverse("friendly", args=[Friendly.objects.get().slug]), follow=True)
    assert "It is Al's turn to deal." in text_of(next_game)
