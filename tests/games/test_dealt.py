import re
from datetime import timedelta
from random import Random, SystemRandom

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from rest_framework.test import APIClient

from games.dealt import turns
from games.dealt.table import hidden_in, table_after
from games.models import Friendly, Match
from scoring import parse_cards
from scoring.cards import DECK, written
from scoring.game import Cut, Deal, Discard, Game, Phase, Play, Show
from scoring.variants import VARIANTS
from tests.dealt import DealtGame
from tests.pages import text_of
from tests.stored import everything_stored
from tournaments.housekeeping import forget_what_has_expired

pytestmark = pytest.mark.django_db
SHIPPED_RANDOM = turns.SECURE_RANDOM


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr(turns, "SECURE_RANDOM", Random(29))


def stack_the_pack(monkeypatch, al, bea, starter):
    """Bea deals, so Al plays first."""
    top = [card for pair in zip(parse_cards(al), parse_cards(bea), strict=True) for card in pair]
    top += parse_cards(starter)
    pack = [*top, *(card for card in DECK if card not in top)]
    monkeypatch.setattr(turns.SECURE_RANDOM, "sample", lambda *_: pack)
    monkeypatch.setattr(turns.SECURE_RANDOM, "randrange", lambda _: 1)


def as_the_engine_scores_it(game):
    """The stored cards, through the state machine alone."""
    moves = list(game.moves.all())
    engine = Game.new(game.match.rules, dealer=moves[0].seat)
    for move in moves:
        if move.kind in ("deal", "discard"):
            engine = engine.after(
                (Deal if move.kind == "deal" else Discard)(move.seat, hidden_in(move))
            )
        elif move.kind == "play":
            engine = engine.after(Play(move.seat, parse_cards(move.showing["cards"])[-1]))
        elif move.kind == "count":
            engine = engine.after(Show(move.seat))
        if engine.phase == Phase.CUT:
            engine = engine.after(Cut(engine.turn))
    return list(engine.board.scores)


def test_the_pack_is_shuffled_by_the_system():
    assert isinstance(SHIPPED_RANDOM, SystemRandom)


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_whole_game_against_computers_pegs_as_the_engine_does(variant):
    computers = [None, "strong", "easy", "easy"][: VARIANTS[variant].seats]
    dealt = DealtGame(variant, computers=computers, target=61)

    dealt.play_until("over")

    assert dealt.game.is_confirmed
    assert dealt.game.scores == as_the_engine_scores_it(dealt.game)
    assert dealt.turn(0, "deal").status_code == 409


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["three_handed", "partnership"])
def test_right_counts_under_muggins_peg_the_same(variant):
    computers = ["strong", None, None, "strong"][: VARIANTS[variant].seats]
    dealt = DealtGame(variant, computers=computers, muggins=True, target=61)

    dealt.play_until("over")

    assert dealt.game.scores == as_the_engine_scores_it(dealt.game)


def test_turns_illegal_cards_heels_and_go(monkeypatch):
    stack_the_pack(monkeypatch, "AC 2C 9H TH QH KH", "AD 2D 3S 8D QD KD", "JS")
    dealt = DealtGame()
    assert "exactly 2" in dealt.turn(0, "discard", cards="AC").json()["detail"]
    dealt.play_until("play")
    assert dealt.view(0)["scores"] == [0, 2]

    assert "waiting for Al" in dealt.turn(1, "play", cards="KD").json()["detail"]
    assert "does not hold the two of clubs" in dealt.turn(0, "play", cards="2C").json()["detail"]
    for seat, card in ((0, "KH"), (1, "8D"), (0, "9H")):
        dealt.turn(seat, "play", cards=card)
    assert "make 37" in dealt.turn(1, "play", cards="KD").json()["detail"]

    after = dealt.turn(1, "play", cards="3S").json()
    assert (after["scores"], after["pile"], after["waiting_for"]) == ([0, 3], [], [0])


def test_the_site_says_go_for_whoever_cannot_play(client, monkeypatch):
    stack_the_pack(monkeypatch, "AC 2C 9H TH QH KH", "AD AS AH 2D 8D KD", "7S")
    dealt = DealtGame()
    dealt.play_until("play")
    for seat, card in ((0, "9H"), (1, "8D"), (0, "KH")):
        dealt.turn(seat, "play", cards=card)
    dealt.turn(1, "play", cards="2D")

    page = text_of(client.get(reverse("friendly-board", args=[dealt.friendly.slug, 1])))

    assert "Al says go Bea Starter" in page
    assert "The count is 29" in page


def test_nothing_is_pegged_by_hand_or_taken_back():
    dealt = DealtGame()
    before = everything_stored()

    for move in ({"kind": "peg", "side": 0, "points": 2}, {"kind": "undo"}):
        reply = dealt.clients[0].post(f"{dealt.url}moves/", {"seq": 1, **move}, format="json")
        assert reply.json()["code"] == "dealt"
    assert dealt.clients[0].put(dealt.url, {"scores": [121, 0]}, format="json").status_code == 404
    assert everything_stored() == before


def test_a_repeat_changes_nothing_and_discards_may_cross():
    dealt = DealtGame()
    given = [{"seq": 1, "cards": " ".join(dealt.view(seat)["hand"][1::-1])} for seat in (0, 1)]

    replies = [dealt.turn(seat, "discard", **given[seat]) for seat in (0, 1, 0, 1)]

    assert [reply.status_code for reply in replies] == [200] * 4
    assert dealt.game.moves.filter(kind="discard").count() == 2
    assert dealt.turn(0, "play", seq=1, cards=dealt.view(0)["hand"][0]).status_code == 409


def test_the_computer_calls_muggins_and_the_review_says_what_was_lost(monkeypatch):
    stack_the_pack(monkeypatch, "5C 5H 6C 7S 9C KD", "AD 2D 3S 8D QD KS", "8S")
    dealt = DealtGame(computers=[None, "strong"], muggins=True, target=61)
    while not dealt.view(0)["to_count"]:
        dealt.step()
    dealt.step(short_by=2)
    assert dealt.game.moves.get(kind="muggins").awards == [[1, 2, "muggins"]]
    assert dealt.clients[0].get(f"{dealt.url}review/").status_code == 409

    dealt.play_until("over")

    review = dealt.clients[0].get(f"{dealt.url}review/").json()
    first = review["discards"][0]
    assert (first["own_crib"], first["chosen"]["discard"]) == (False, ["5C", "5H"])
    assert first["lost"] == first["best"]["net"] - first["chosen"]["net"] > 5
    assert [(each["claimed"], each["actual"]) for each in review["miscounts"]] == [(6, 8)]


def test_in_a_match_the_loser_deals_the_next_game():
    dealt = DealtGame("five_card", computers=[None, "easy"], first_to=3)
    dealt.play_until("over")
    loser, dealt.number = 1 - dealt.game.winning_side, 2

    assert dealt.turn(0, "deal").json()["dealer"] == loser


def cards_in(text):
    """However a page or a reply might write one. Keys and ids are left out."""
    words = set(re.findall(r"\w+", text))
    return {card for card in DECK if card.name in text or str(card) in words}


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "muggins"), [("five_card", False), ("partnership", True)])
def test_no_page_or_reply_holds_a_card_that_its_reader_could_not_see(variant, muggins):
    dealt = DealtGame(variant, muggins=muggins)
    page, reader, watcher = (
        reverse("friendly-board", args=[dealt.friendly.slug, 1]),
        Client(),
        Client(),
    )
    reader.get(reverse("friendly-invitation", args=[dealt.keys[1]]))

    while True:
        moves = list(dealt.game.moves.all())
        cards = table_after(dealt.game, moves).cards
        if cards.phase == Phase.DEAL:
            break
        shown = " ".join(move.showing["cards"] for move in moves if move.showing)
        face_up = {cards.starter, *cards_in(shown)}
        own = {*cards.hands[1], *cards.discards[1]}
        if cards.phase == Phase.CRIB and cards.dealer == 1 and dealt.view(1)["to_count"]:
            own |= set(cards.crib)
        replies = [
            dealt.clients[1].get(dealt.url + end) for end in ("", "turns/", "moves/", "review/")
        ]
        read = " ".join(
            reply.text for reply in [*replies, reader.get(page), reader.get(f"{page}?move=0")]
        )

        assert set(cards.hands[1]) <= cards_in(read)
        assert written(cards_in(read) - face_up - own) == ""
        assert written(cards_in(watcher.get(page).text) - face_up) == ""
        dealt.step()


def test_one_tap_starts_a_game_that_is_in_no_club_and_expires(client, club):
    before = everything_stored()

    page = client.post(reverse("play-the-computer"), follow=True)

    assert "Give to the crib" in text_of(page)
    changed = {name for name, rows in everything_stored().items() if rows != before[name]}
    assert changed == {"Friendly", "Match", "Side", "Game", "Move"}
    forget_what_has_expired()
    assert Friendly.objects.get().expires_at < timezone.now() + timedelta(days=7)
    Friendly.objects.update(expires_at=timezone.now())
    forget_what_has_expired()
    assert not Match.objects.exists()


def test_games_against_the_computer_are_rate_limited(client, monkeypatch):
    monkeypatch.setattr("games.friendlies.AN_HOUR_FROM_ONE_ADDRESS", 2)

    replies = [client.post(reverse("play-the-computer")) for _ in range(3)]

    assert [reply.status_code for reply in replies] == [302, 302, 429]


@pytest.mark.parametrize(
    "settings", [{"dealt": True, "computers": ["easy", "easy"]}, {"computers": [None, "easy"]}]
)
def test_a_person_and_dealt_cards_are_needed(settings):
    body = {"names": ["Al", "Bea"], **settings}

    assert APIClient().post("/api/v1/friendlies/", body, format="json").status_code == 400


def test_a_finished_count_stays_on_the_table_until_it_is_agreed(client, monkeypatch):
    stack_the_pack(monkeypatch, "AC 2C 9H TH QH KH", "AD 2D 3S 8D QD KD", "7S")
    dealt = DealtGame(muggins=True)
    dealt.play_until("play")
    for seat, card in ((0, "KH"), (1, "8D"), (0, "9H"), (1, "3S")):
        dealt.turn(seat, "play", cards=card, points=0)

    page = client.get(reverse("friendly-board", args=[dealt.friendly.slug, 1]))

    assert "The count is 30" in text_of(page)
    assert dealt.view(0)["due"] == ["accept", "muggins"]
    assert dealt.turn(0, "accept").json()["scores"] == [0, 1]
