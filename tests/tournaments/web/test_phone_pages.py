import pytest
from django.test import Client
from django.urls import reverse

from scoring.rules import Rules
from scoring.variants import THREE_HANDED
from tests.nights import Night, game_now, sign_in
from tests.pages import press, text_of
from tournaments.clubs import keys


def send(night, phone, fixture, **answers):
    form = {"version": game_now(fixture).version, **answers}
    url = night.url("report", fixture.pk, 1)
    return phone.post(url, form, headers={"Accept": "application/json"})


def screen(night, phone):
    return text_of(phone.get(night.url("play")))


def test_the_room_link_sets_a_cookie_and_drops_its_key(client, night):
    page = client.get(night.room_link, follow=True)
    assert page.redirect_chain == [(night.url("join"), 302)]
    assert "Tap your name" in text_of(page)
    assert client.cookies["skunkline_phone"]["httponly"]
    assert not client.cookies["skunkline_phone"]["secure"]


def test_the_director_is_told_of_the_first_phone_but_not_of_their_own_laptop(desk, night):
    Client().get(night.room_link, headers={"host": "localhost:8000"})
    assert "Waiting for the first phone" in text_of(desk.get(night.url("phones")))
    Client().get(night.room_link)
    assert "A phone has got through" in text_of(desk.get(night.url("phones")))


def test_a_name_is_one_phones_until_the_director_releases_it(desk, night):
    first, second = night.phone("Al"), night.phone("Al")
    assert "That name is already on another phone" in text_of(second.get(night.url("join")))
    desk.post(night.url("release"), {"player": night.player("Al").id})
    refused = send(night, first, night.fixtures_of("Al")[0], outcome="won", score="88")
    assert refused.status_code == 403
    assert "Game 1 of 3" in screen(night, night.phone("Al"))


def test_a_phone_speaks_for_its_player_in_that_event_only(club, night):
    phone, other = night.phone("Al"), Night.drawn(club)
    reply = send(other, phone, other.fixtures_of("Al")[0], outcome="won", score="88")
    assert reply.status_code == 403


def test_a_new_code_keeps_out_the_old_but_not_connected_phones(desk, night):
    connected, old_link = night.phone("Al"), night.room_link
    desk.post(night.url("new-code"))
    assert Client().get(old_link).status_code == 403
    assert "Game 1 of 3" in screen(night, connected)


def test_a_personal_link_opens_on_the_current_game_until_it_is_replaced(client, desk, night):
    key = keys.personal_key(player=night.player("Al"), actor=night.director)
    page = client.get(reverse("personal-link", args=[key]), follow=True)
    assert page.redirect_chain[-1] == (night.url("play"), 302)
    assert key.encode() not in page.content
    desk.post(reverse("revoke-link", args=[night.club.id, night.player("Al").id]))
    assert client.get(night.url("play")).status_code == 302


def test_the_phone_says_where_to_sit_and_where_to_go_next(night):
    opponent, name = night.names_at(night.fixture(1, 1))
    text = screen(night, night.phone(name))
    assert f"Game 1 of 3 You play {opponent} Table 1 Seat 2" in text
    assert "Next: table 2, seat 3 to play" in text
    assert "Next: stay in this seat" in screen(night, night.phone(opponent))


def test_a_sit_out_and_an_extra_game_are_explained(club):
    night = Night.drawn(club, 3, 1)
    make_up = night.fixture(2, 1)
    waiting, extra = (night.phone(name) for name in night.names_at(make_up))
    assert "You sit out first. Then: Game 1 of 1" in screen(night, waiting)
    assert "It does not go on your card" in screen(night, extra)


@pytest.mark.parametrize(
    ("answers", "card"),
    [
        ({"outcome": "won", "score": "88"}, "3 points, 1 win, spread +33"),
        ({"outcome": "won", "spread": "30"}, "2 points, 1 win, spread +30"),
        ({"outcome": "lost", "spread": "-7"}, "0 points, 0 wins, spread −7"),
        ({"outcome": "lost", "score": "0", "spread": "121"}, "0 points, 0 wins, spread −121"),
    ],
)
@pytest.mark.parametrize("side", [0, 1])
def test_a_result_is_the_losers_score_or_the_spread(night, side, answers, card):
    name = night.names_at(night.fixture())[side]
    phone = night.phone(name)
    assert send(night, phone, night.fixture(), **answers).json() == {"saved": True}
    assert f"Your card {card}" in screen(night, phone)


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"score": "88"}, "Tap “I won” or “I lost”"),
        ({"outcome": "won"}, "Type the score or the spread"),
        ({"outcome": "won", "score": "121"}, "must have 0 to 120"),
        ({"outcome": "won", "spread": "-7"}, "won by 1 to 121"),
        ({"outcome": "won", "score": "88", "spread": "30"}, "do not agree"),
        ({"outcome": "won", "score": "lots"}, "not a whole number"),
    ],
)
def test_a_bad_result_names_its_cause(night, answers, words):
    reply = send(night, night.phone("Al"), night.fixtures_of("Al")[0], **answers)
    assert reply.status_code == 400
    assert words in reply.json()["detail"]
    assert not night.stage.has_results


def test_a_skipped_game_does_not_catch_the_next_score(night):
    night.rule(night.fixtures_of("Al")[1], [121, 100])
    turns = night.phone("Al").get(night.url("play")).context["screen"].turns
    assert [turn.row.number for turn in turns] == [3, 1]


def test_when_both_must_confirm_the_opponent_is_asked(club):
    night = Night.drawn(club, reporting="confirm")
    names = night.names_at(night.fixture())
    winner, loser = (night.phone(name) for name in names)
    send(night, winner, night.fixture(), outcome="won", score="88")
    assert f"It counts once it is confirmed by {names[1]}" in screen(night, winner)
    assert f"{names[0]} says that you lost to {names[0]} 88–121, a skunk" in screen(night, loser)
    send(night, loser, night.fixture(), outcome="lost", spread="33")
    assert night.cards()[names[0]] == "3/1 +33"


def test_when_the_director_keeps_the_scores_the_phone_only_shows_them(club):
    night = Night.drawn(club, reporting="director")
    text = screen(night, night.phone("Al"))
    assert "give your score to the director" in text
    assert "I won" not in text


def test_a_director_who_plays_reports_as_a_player(night):
    phone = sign_in(night.phone("Al"), night.club)
    fixture = night.fixtures_of("Al")[0]
    send(night, phone, fixture, outcome="won", score="88")
    assert not game_now(fixture).is_set_by_judge


def test_the_third_player_is_not_held_up_when_the_other_two_disagree(club):
    night = Night.drawn(club, 3, 2, rules=Rules.of(THREE_HANDED))
    first, second, third = night.names_at(night.fixture())
    night.report(night.fixture(), first, [121, 100, 80])
    night.report(night.fixture(), second, [121, 110, 80])

    phone = night.phone(third)
    page = press(phone, phone.get(night.url("play")), "OK")

    assert f"{first} and {second} entered different scores" in text_of(page)
    assert "You said" not in text_of(page)
    assert "comes-first" not in page.text
