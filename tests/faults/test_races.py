"""Fifty clients at once, over real connections to the real servers."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

CLIENTS = 50


@pytest.fixture(autouse=True)
def _running(site):
    with site.web():
        yield


def race(request):
    """``request`` is given each client's number."""
    start = Barrier(CLIENTS)

    def client(number):
        start.wait()
        return request(number)

    with ThreadPoolExecutor(CLIENTS) as pool:
        return list(pool.map(client, range(CLIENTS)))


def statuses(replies):
    return Counter(reply.status for reply in replies)


def put(site, match, scores, **headers):
    return site.api("PUT", f"matches/{match['id']}/games/1/", {"scores": scores}, **headers)


def test_on_one_game_exactly_one_score_stands(site):
    slug = site.drawn_event(2, format="round_robin")
    (match,) = site.matches(slug)

    replies = race(lambda number: put(site, match, [121, 60 + number]))

    assert statuses(replies) == {200: 1, 400: CLIENTS - 1}
    (accepted,) = [reply.data["scores"] for reply in replies if reply.status == 200]
    leader, _ = site.get(f"events/{slug}/standings/")["results"]
    assert (leader["played"], leader["spread"]) == (1, 121 - accepted[1])


def test_on_both_semi_finals_both_winners_reach_the_final(site):
    slug = site.drawn_event(4, format="knockout")
    semi_finals = site.matches(slug, "ready")
    keys = [site.player_key(side["name"]) for match in semi_finals for side in match["sides"]]

    def report(number):
        player = number % 4
        return put(
            site, semi_finals[player // 2], [121, 99], Authorization=f"Player {keys[player]}"
        )

    assert statuses(race(report)) == {200: CLIENTS}
    (final,) = site.matches(slug, "ready")
    assert [side["name"] for side in final["sides"]] == [f"{slug} 1", f"{slug} 2"]


def test_on_the_next_draw_and_the_last_result_there_is_one_next_round(site):
    slug = site.drawn_event(8, format="swiss", rounds=3)
    *others, last = site.matches(slug)
    for match in others:
        put(site, match, [121, 99])

    def report_then_draw(number):
        assert number % 2 or put(site, last, [121, 99]).status == 200
        return site.api("POST", f"events/{slug}/draw/")

    assert statuses(race(report_then_draw)) == {200: 1, 409: CLIENTS - 1}
    assert [match["round"] for match in site.matches(slug, "ready")] == [2] * 4
