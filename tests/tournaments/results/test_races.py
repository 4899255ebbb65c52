"""Real threads with a connection each. CI runs these on SQLite and again on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from games.models import Game, Move, Report
from tests.leagues import Pubs, afresh
from tests.nights import Night, api_as_director, found_club, game_now
from tests.pegboards import Pegboard
from tournaments.events.models import Event

CLIENTS = 24


@pytest.fixture
def club(transactional_db):
    return found_club()


def at_once(requests):
    start = Barrier(len(requests))

    def send(request):
        start.wait()
        try:
            return request()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(send, requests))


def put(client, fixture, scores):
    url = f"/api/v1/matches/{fixture.pk}/games/1/"
    return partial(client.put, url, {"scores": scores}, format="json")


def statuses(replies):
    return sorted(reply.status_code for reply in replies)


def test_both_players_and_the_director_sending_one_score_give_one_result(night):
    table = night.fixture()
    senders = [partial(night.api_as, name) for name in night.names_at(table)]
    senders.append(partial(api_as_director, night.club))
    replies = at_once([put(senders[index % 3](), table, [121, 88]) for index in range(CLIENTS)])
    assert statuses(replies) == [200] * CLIENTS
    assert Game.objects.get().scores == [121, 88]
    assert sorted(night.stage.lines.values_list("points", "spread")) == [(0, -33), (3, 33)]
    assert Report.objects.count() <= 3


def test_of_many_different_scores_from_directors_exactly_one_stands(night):
    table = night.fixture()
    requests = [put(api_as_director(night.club), table, [121, 90 + n]) for n in range(CLIENTS)]
    replies = at_once(requests)
    assert statuses(replies) == [200] + [400] * (CLIENTS - 1)
    (accepted,) = [reply.json()["scores"] for reply in replies if reply.status_code == 200]
    assert Game.objects.get().scores == accepted
    assert sorted(night.stage.lines.values_list("pegged", flat=True)) == sorted(accepted)


def test_two_players_who_differ_at_the_same_moment_are_in_dispute(night):
    table = night.fixture()
    one, other = night.names_at(table)
    stories = [(one, [121, 109]), (other, [121, 100])] * (CLIENTS // 2)
    replies = at_once([put(night.api_as(name), table, scores) for name, scores in stories])
    assert statuses(replies) == [200] * CLIENTS
    assert (Game.objects.get().status, Report.objects.count()) == ("disputed", 2)
    assert not night.stage.lines.exists()


def test_every_table_reporting_at_once_loses_nothing(club):
    night = Night.drawn(club, 12, 4)
    tables = night.stage.fixtures.all()
    at_once([put(night.api_as(night.names_at(each)[0]), each, [121, 100]) for each in tables])
    assert {row.card.played for row in night.rows().values()} == {4}


def test_many_draws_at_once_give_one_draw(club):
    night = Night.undrawn(club)
    url = f"/api/v1/events/{night.event.slug}/draw/"
    replies = at_once([partial(api_as_director(club).post, url) for _ in range(CLIENTS)])
    assert statuses(replies) == [200] + [409] * (CLIENTS - 1)
    assert night.stage.fixtures.count() == 9


def test_one_idempotency_key_sent_many_times_at_once_has_one_effect(club):
    headers = api_as_director(club).defaults | {"HTTP_IDEMPOTENCY_KEY": "once"}
    body = {"name": "Open", "stages": [{"format": "round_robin"}]}
    post = {"path": "/api/v1/events/", "data": body, "content_type": "application/json"}
    replies = at_once([partial(Client(**headers).post, **post) for _ in range(CLIENTS)])
    assert {(reply.status_code, reply.json()["slug"]) for reply in replies} == {(201, "open")}
    assert Event.objects.count() == 1


def test_many_phones_tapping_one_name_give_it_to_one(night):
    phones = [Client() for _ in range(CLIENTS)]
    for phone in phones:
        phone.get(night.room_link)
    tap = {"path": night.url("join"), "data": {"player": night.player("Al").id}}
    replies = at_once([partial(phone.post, **tap) for phone in phones])
    assert [reply.url for reply in replies].count(night.url("play")) == 1


def test_of_many_moves_with_one_number_exactly_one_is_made(night):
    names = night.names_at(night.fixture())
    url = f"/api/v1/matches/{night.fixture().pk}/games/1/moves/"
    moves = [{"seq": 0, "kind": "peg", "side": n % 2, "points": n + 1} for n in range(CLIENTS)]
    posts = [partial(night.api_as(names[move["side"]]).post, url, move, "json") for move in moves]
    assert statuses(at_once(posts)) == [200] + [409] * (CLIENTS - 1)
    assert Move.objects.count() == 1


def test_two_phones_pegging_at_once_lose_and_double_nothing(night):
    fixture = night.fixture()
    url, version = night.url("board", fixture.pk, 1), game_now(fixture).version
    phones = [night.phone(name) for name in night.names_at(fixture)]
    for turn in range(10):
        taps = []
        for side, phone in enumerate(phones):
            form = {
                "seq": 2 * turn,
                "version": version,
                "kind": "peg",
                "side": side,
                "points": 2 + side,
            }
            taps += [partial(phone.post, url, form, headers={"Idempotency-Key": f"tap-{turn}"})] * 2
        assert statuses(at_once(taps)) == [302] * 4
    assert Pegboard(night).scores == [20, 30]


def test_both_semi_finals_at_once_put_both_winners_in_the_final(club):
    night = Night.seeded(club, 4)
    semis = list(night.stage.fixtures.ready()) * (CLIENTS // 2)
    replies = at_once(
        [put(night.api_as(night.names_at(each)[0]), each, [121, 100]) for each in semis]
    )
    assert statuses(replies) == [200] * CLIENTS
    assert night.ready() == ["1–2"]


def test_a_player_and_the_director_sending_the_last_result_give_one_next_round(club):
    night = Night.seeded(club, 2, "swiss", rounds=3)
    last = night.fixture()
    at_once(
        [put(client, last, [121, 100]) for client in (night.api_as("1"), api_as_director(club))]
    )
    replies = at_once(
        [partial(api_as_director(club).post, night.url("api:draw")) for _ in range(CLIENTS)]
    )
    assert statuses(replies) == [200] + [409] * (CLIENTS - 1)
    assert (Game.objects.count(), night.stage.fixtures.count()) == (1, 2)


def test_both_captains_sending_one_card_many_times_give_one_result(club):
    pubs = Pubs.drawn(club)
    url = f"/api/v1/fixtures/{pubs.fixture().id}/card/"
    senders = [pubs.api_as(name) for name in ("Anchor", "Bell") * 6]

    replies = at_once([partial(each.put, url, {"legs": [8, 7]}, format="json") for each in senders])

    assert set(statuses(replies)) == {200}
    assert (pubs.fixture().status, pubs.fixture().stored_cards.count()) == ("confirmed", 1)


def test_both_semi_finals_of_a_leagues_cup_settled_at_once_fill_its_final(club):
    pubs = Pubs.undrawn(club)
    *semi_finals, final = pubs.draw_cup().ties.order_by("position")

    at_once([partial(pubs.enter, fixture=tie) for tie in semi_finals])

    assert afresh(final).teams == [tie.home for tie in semi_finals]
