"""What is kept from one rendering to the next is never out of date, nor someone else's."""

import re
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from django.core.cache import caches
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.refusals import Refusal
from scoring.variants import THREE_HANDED
from tests.nights import ACC, Night, add_scorer, signed_in_as
from tests.pegboards import Pegboard
from tests.tournaments.test_refreshing import (
    RANDOM_EACH_TIME,
    in_every_format,
    poll,
    something_happens,
)
from tournaments.clubs.roster import edit_player
from tournaments.publishing.kept_rows import kept_row
from tournaments.web.public.tv import seating_slide


def forget_what_was_kept():
    kept_row.cache_clear()
    seating_slide.cache_clear()
    for cache in caches.all():
        cache.clear()


def anything_happens(night, random):
    """A result, a quarrel over one, or something that concerns the whole room."""
    fixture = random.choice(night.stage.fixtures.without_byes().exclude(slots__entry=None)[:4])
    players = night.names_at(fixture)
    scores = random.sample([121, 80, 100][: len(players)], len(players))
    happenings = [
        *[lambda: night.report(fixture, random.choice(players), scores)] * 4,
        *[lambda: something_happens(night, random)] * (8 if len(players) == 2 else 0),
        lambda: night.change(boards=random.choice([None, 1, 2])),
        lambda: night.change(first_table=random.choice([1, 5])),
        lambda: night.arrive(f"Latecomer {random.randrange(2)}"),
        lambda: night.leave("5"),
    ]
    with suppress(Refusal):
        random.choice(happenings)()


def check_against_fresh_pages(night, desk):
    random, visitor = Random(8), Client()
    pages = [(visitor, night.url(name)) for name in ("event", "seating", "tv", "bracket")]
    pages += [(desk, night.url("desk")), (desk, night.url("desk") + "?round=1")]
    pages += [(desk, night.url("bracket"))]

    def read():
        return [RANDOM_EACH_TIME.sub("", poll(client, url).text) for client, url in pages]

    seen = {tuple(read())}
    for _ in range(20):
        anything_happens(night, random)
        kept = read()
        forget_what_was_kept()
        assert kept == read()
        seen.add(tuple(kept))
    assert len(seen) > 5


@in_every_format
@pytest.mark.slow
def test_a_page_made_of_kept_rows_is_as_it_would_be_afresh(club, desk, stage):
    check_against_fresh_pages(Night.seeded(club, 7, **stage), desk)


@pytest.mark.slow
def test_so_is_one_with_tables_of_three(club, desk):
    rules = replace(ACC, variant=THREE_HANDED)
    check_against_fresh_pages(Night.seeded(club, 6, "rotation", rules, games=3), desk)


def test_so_are_a_pegboard_and_its_players_page_through_pegs_counts_and_undos(club):
    night, random = Night.drawn(club, rules=replace(ACC, muggins=True)), Random(3)
    board = Pegboard(night)
    phone = night.phone(night.names_at(board.fixture)[0])
    urls = [night.url("board", board.fixture.pk, 1), night.url("play")]
    board.move(None, "deal")
    moves = [
        lambda side: board.peg(side, random.randint(1, 6)),
        lambda side: board.count_twelve(side, random.choice([8, 12, 14])),
        lambda side: board.move(side, "accept"),
        lambda side: board.move(side, "muggins", points=4),
        lambda side: board.move(None, "undo"),
    ]

    for _ in range(30):
        random.choice(moves)(random.randrange(2))
        kept = [RANDOM_EACH_TIME.sub("", poll(phone, url).text) for url in urls]
        forget_what_was_kept()
        assert kept == [RANDOM_EACH_TIME.sub("", poll(phone, url).text) for url in urls]

    assert "taken back" in kept[0]
    assert "announces" in kept[0]


def test_boards_of_different_games_have_their_own_holes(client, club):
    three = replace(ACC, variant=THREE_HANDED)
    nights = [Night.drawn(club, rules=rules) for rules in (ACC, three)]

    pages = [client.get(night.url("board", night.fixture().pk, 1)).text for night in nights]

    assert [page.count('class="track ') for page in pages] == [2, 3]


@pytest.mark.parametrize("page", ["event", "seating", "tv", "bracket", "desk"])
def test_a_kept_row_follows_a_change_of_name(club, desk, page):
    night = Night.seeded(club, 4)
    poll(desk, night.url(page))

    edit_player(player=night.player("1"), actor=night.director, name="Ann <> Lee")

    assert "Ann &lt;&gt; Lee" in poll(desk, night.url(page)).text


def test_two_desks_share_rows_but_not_keys(club, desk, night):
    add_scorer(club)
    scorer = signed_in_as("scorer")
    scorer.handler.enforce_csrf_checks = True
    scorer.get(night.url("desk"))

    pages = [poll(client, night.url("desk")).text for client in (desk, scorer)]

    first, second = ({each[0] for each in RANDOM_EACH_TIME.finditer(page)} for page in pages)
    assert first.isdisjoint(second)
    for address, inside in re.findall(r'action="([^"]+)"(.*?)</form>', pages[1], re.DOTALL):
        hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', inside))
        scorer.post(address, hidden | {"score_0": "88"})
    assert night.stage.fixtures.done().count() == 3


def test_the_bracket_opens_games_for_staff_and_pegboards_for_the_rest(client, club, desk):
    night = Night.seeded(club, 2)
    final = night.stage.fixtures.get()
    links = {desk: night.url("game", final.pk, 1), client: night.url("board", final.pk, 1)}

    for reader in (desk, client, desk, client):
        page = poll(reader, night.url("bracket")).text
        assert re.findall(r'href="([^"]+)"', page) == [links[reader]]


def test_the_brackets_refresh_is_the_same_whoever_is_being_found(client, club):
    night = Night.seeded(club, 4)
    url, entry = night.url("bracket"), night.entry("3").id
    readers = [(client, f"{url}?find={entry}"), (night.phone("3"), url), (client, url)]

    refreshes = set()
    for reader, address in readers:
        forget_what_was_kept()
        refreshes.add(poll(reader, address).text)
    pages = [reader.get(address).text for reader, address in readers]

    assert len(refreshes) == 1
    assert [f'data-found="{entry}"' in page for page in pages] == [True, True, False]


def test_both_kinds_of_tv_share_slides_and_only_the_directors_has_the_rooms_code(
    client, desk, night, hosted
):
    directors = desk.get(night.url("tv")).text

    with CaptureQueriesContext(connection) as queries:
        visitors = client.get(night.url("tv")).text

    assert ["Scan to enter" in page for page in (directors, visitors)] == [True, False]
    assert "Who plays where" in visitors
    assert not any("events_fixture" in query["sql"] for query in queries)
