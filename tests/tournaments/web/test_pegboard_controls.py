"""The pegboard offers only what works, and a tap does only what it was shown for."""

import re
from dataclasses import replace

import pytest
from django.test import Client
from django.urls import reverse

from games.models import Match
from scoring.rules import Rules
from scoring.variants import VARIANTS
from tests.nights import ACC, Night, game_now
from tests.pages import text_of
from tests.pegboards import Pegboard
from tournaments.clubs.actors import Actor
from tournaments.results.scores import take_back_score

MUGGINS = replace(ACC, muggins=True)
THREE_HANDED = replace(Rules.of(VARIANTS["three_handed"]), muggins=True)
TWELVE = {"kind": "count", "cards": "7C 8D 8H KS 6C"}


class Phone:
    """A player's, at the first table."""

    def __init__(self, night, side, fixture=None):
        self.fixture = fixture or night.fixture()
        self.client = night.phone(night.names_at(self.fixture)[side])
        self.url = night.url("board", self.fixture.pk, 1)
        self.share_url = night.url("share", self.fixture.pk, 1)

    @property
    def text(self):
        return text_of(self.client.get(self.url))

    def tap(self, **move):
        game = game_now(self.fixture)
        form = {"seq": game.moves.count() if game.pk else 0, "version": game.version, **move}
        return self.client.post(self.url, form, headers={"Accept": "application/json"})

    def hand_across(self):
        return self.client.post(self.share_url, {"sharing": "all-agree"})


def offers_a_move(client, url):
    return bool(re.search(r'<form[^>]* class="move', client.get(url).text))


@pytest.fixture
def board(club):
    return Pegboard(Night.drawn(club, rules=MUGGINS))


def test_an_answer_belongs_to_the_count_that_it_was_shown_for(board):
    phone = Phone(board.night, 1)
    board.count_twelve(0, 8)
    phone.tap(kind="accept", side=1)
    board.count_twelve(0, 6, crib=True)

    assert phone.tap(kind="muggins", side=1, points=4, seq=1).status_code == 409
    phone.tap(kind="accept", side=1, seq=1)
    assert (board.scores, board.game["awaits_call"]) == ([14, 0], True)


def test_an_answer_still_lands_after_the_counter_pegs_on(board, desk):
    board.count_twelve(0, 8)
    board.peg(0, 1)
    form = {"seq": 1, "version": board.game["version"], "kind": "muggins", "side": 1, "points": 4}
    desk.post(board.night.url("board", board.fixture.pk, 1), form)
    assert board.scores == [9, 4]


def test_the_deal_passes_once_after_an_announced_crib(board):
    phone = Phone(board.night, 1)
    board.move(0, "deal")
    board.peg(1, 2)
    assert "Next deal" in phone.text
    board.count_twelve(0, 12, crib=True)
    board.move(1, "accept")

    assert "Next deal" not in phone.text
    assert f"It is now {board.night.names_at(board.fixture)[1]}'s deal." in phone.text
    assert phone.tap(kind="deal", side=1, seq=2).status_code == 200
    assert (board.game["dealer"], board.game["next_seq"]) == (1, 4)


def test_the_deal_passes_once_when_both_players_ask(board):
    one, other = Phone(board.night, 0), Phone(board.night, 1)
    board.move(0, "deal")
    board.peg(0, 2)
    one.tap(kind="deal", side=1)

    assert "Next deal" not in other.text
    assert other.tap(kind="deal", side=1, seq=2).status_code == 200
    assert board.game["dealer"] == 1
    board.peg(0, 2)
    assert "Next deal" in other.text


@pytest.mark.parametrize(
    "answer", [{"kind": "accept"}, {"kind": "muggins", "points": 1}, {"kind": "peg", "points": 1}]
)
def test_at_a_table_of_three_only_the_counter_can_reopen_a_call(club, answer):
    board = Pegboard(Night.drawn(club, rules=THREE_HANDED))
    board.count_twelve(0, 8)
    board.move(1, **answer)

    assert board.move(2, "undo").status_code == 403
    counter = board.night.names_at(board.fixture)[0]
    assert f"A slip? {counter} can undo the last move." in Phone(board.night, 2).text
    assert board.move(0, "undo").json()["awaits_call"]


def test_nobody_sees_the_truth_by_entering_a_score_and_then_calls(board):
    caller = Actor(player_id=board.night.player(board.night.names_at(board.fixture)[1]).id)
    board.count_twelve(0, 8)
    seen = board.clients[1].put(board.url, {"scores": [90, 121]}, format="json").json()
    assert seen["last_count"]["actual"] == 12
    take_back_score(fixture=board.fixture, number=1, actor=caller)

    assert "Muggins for" not in Phone(board.night, 1).text
    assert board.move(1, "muggins", points=4).status_code == 409
    assert board.move(1, "accept").json()["scores"] == [8, 0]


def test_a_winning_call_that_the_counter_undoes_can_be_made_again(board):
    board.peg(1, 118)
    board.count_twelve(0, 8)
    board.move(1, "muggins", points=4)
    board.move(0, "undo")
    assert board.move(1, "muggins", points=4).json()["scores"] == [8, 121]


def test_an_opponent_without_a_phone_answers_on_the_counters(club):
    night = Night.drawn(club, rules=MUGGINS)
    phone = Phone(night, 0)
    phone.tap(kind="deal", side=1)
    phone.tap(side=0, points=8, **TWELVE)
    assert f"No phone for {night.names_at(phone.fixture)[1]}?" in phone.text
    assert phone.tap(kind="accept", side=1).status_code == 403

    phone.hand_across()

    assert "It counts" not in phone.text
    assert phone.tap(kind="muggins", side=1, points=4).status_code == 200
    phone.tap(kind="peg", side=0, points=113)
    assert game_now(phone.fixture).scores == [121, 4]
    assert any("with an opponent who has none" in item.what for item in night.history())


def test_an_opponent_who_pegs_by_a_personal_link_cannot_be_answered_for(board):
    phone = Phone(board.night, 0)
    board.peg(1, 2)
    board.count_twelve(0, 8)
    assert "No phone for" not in phone.text
    assert "the director can" in phone.text
    assert phone.hand_across().status_code == 403


def test_at_a_table_of_three_whoever_has_a_phone_must_agree_on_it(club):
    night = Night.drawn(club, rules=THREE_HANDED)
    phone, third = Phone(night, 0), Phone(night, 2)
    phone.tap(side=0, points=8, **TWELVE)
    phone.hand_across()
    assert phone.tap(kind="accept", side=1).status_code == 403
    third.client.post(third.share_url, {"sharing": "agree"})
    assert phone.tap(kind="accept", side=1).status_code == 200


@pytest.mark.django_db
def test_in_a_friendly_an_opponent_who_never_joined_can_share_and_still_join_later():
    al = Client()
    form = {"name_0": "Al", "name_1": "Bea", "phones": "each", "muggins": "on"}
    form |= {"variant": "standard", "scheme": "traditional"}
    url = al.post(reverse("new-friendly"), form, follow=True).request["PATH_INFO"]
    version = Match.objects.get().game(1).version
    al.post(url, {"seq": 0, "version": version, "side": 0, "points": 8, **TWELVE})
    assert "No phone for Bea?" in text_of(al.get(url))

    shared = al.post(f"{url}share/", {"sharing": "all-agree"}, follow=True)
    assert "Bea, is that all?" in text_of(shared)
    stopped = al.post(f"{url}share/", {"sharing": "stop"}, follow=True)
    assert "Bea, scan this to join" in text_of(stopped)


def forfeit(board):
    url = f"/api/v1/matches/{board.fixture.pk}/forfeit/"
    assert board.clients[None].post(url, {"side": 1}, format="json").status_code == 200


def type_the_score(board):
    board.clients[0].put(board.url, {"scores": [121, 90]}, format="json")


def peg_out_and_finish(board):
    board.peg(0, 121)
    board.night.play_out()
    board.night.finish()


@pytest.mark.parametrize("close", [forfeit, type_the_score, peg_out_and_finish])
def test_a_closed_game_offers_no_move_to_anyone(board, desk, close):
    phone = Phone(board.night, 0)
    board.peg(0, 2)
    assert offers_a_move(phone.client, phone.url)
    etag = phone.client.get(phone.url)["ETag"]

    close(board)

    assert not offers_a_move(phone.client, phone.url)
    assert not offers_a_move(desk, phone.url)
    assert phone.client.get(phone.url)["ETag"] != etag


def test_a_ruled_game_offers_undo_to_the_director_alone(board, desk):
    phone = Phone(board.night, 0)
    board.peg(0, 121)
    board.night.rule(board.fixture, [121, 0])
    assert not offers_a_move(phone.client, phone.url)
    assert offers_a_move(desk, phone.url)


def test_undo_goes_once_the_winner_has_begun_their_next_match(club):
    night = Night.seeded(club, 4)
    board = Pegboard(night, night.fixtures_of("1")[0])
    phone = Phone(night, 0, board.fixture)
    board.peg(0, 121)
    night.beat("2", "3")
    assert offers_a_move(phone.client, phone.url)

    Pegboard(night, night.stage.fixtures.outstanding().ready().get()).peg(0, 2)

    assert board.move(0, "undo").status_code == 409
    assert not offers_a_move(phone.client, phone.url)
