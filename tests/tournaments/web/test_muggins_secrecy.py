"""With muggins on, a right count and an undercount must look alike to everyone until the call.

One game is played twice, with the same announcement and cards that differ in one suit. Every
page and reply that any role can get is then compared, with only that card blanked out.
"""

import re
from dataclasses import replace

import pytest
from django.db import transaction
from django.test import Client

from tests.nights import ACC, Night, sign_in
from tests.pages import text_of
from tests.pegboards import Pegboard
from tests.routes import address, routes

CHANGES_EVERY_TIME = re.compile(r'name="(csrfmiddlewaretoken|idempotency_key)" value="\w+"')
THE_TIME = re.compile(r'name="server-time" content="[\d.]+"|DTSTAMP:\w+')
LIKE_A_BACKUP = "download-event"
"""A director's file of the whole event must hold every count, for play to go on elsewhere."""
VERSION = re.compile(r"\b[0-9a-f]{16}\b")
THE_CARD = re.compile(
    r'suit-[SH]" role="img" aria-label="jack of \w+">\s*<b>J</b><i>..</i>|"J[SH]"'
)


@pytest.fixture
def board(club):
    return Pegboard(Night.drawn(club, rules=replace(ACC, muggins=True)))


@pytest.fixture
def watchers(board):
    night = board.night
    phones = [night.phone(name) for name in night.names_at(board.fixture)]
    return [Client(), *phones, sign_in(Client(), night.club), *board.clients.values()]


def everything_seen(board, watchers, jack, then=None):
    """The hand is 29 with the jack of spades, and the 28 announced with the jack of hearts."""
    urls = [
        address(name, parameters, board.night)
        for name, parameters in routes()
        if ("slug" in parameters or "match_id" in parameters) and name != LIKE_A_BACKUP
    ]
    urls.append(board.night.url("board", board.fixture.pk, 1) + "?move=1")
    with transaction.atomic():
        replies = [board.move(0, "count", hand=f"5H 5D 5C {jack}", starter="5S", claimed=28)]
        if then:
            replies.append(board.move(1, then))
        replies += [client.get(url) for client in watchers for url in urls]
        transaction.set_rollback(True)
    versions = {}
    return [
        (reply.status_code, numbered(reply.get("ETag", ""), versions), body_of(reply, versions))
        for reply in replies
    ]


def body_of(reply, versions):
    text = CHANGES_EVERY_TIME.sub("", reply.content.decode(errors="replace"))
    return numbered(THE_CARD.sub("", THE_TIME.sub("", text)), versions)


def numbered(text, versions):
    """Versions are random. All that they can tell is which of them are the same."""
    return VERSION.sub(lambda found: str(versions.setdefault(found[0], len(versions))), text)


@pytest.mark.slow
def test_no_page_or_reply_tells_an_undercount_from_a_right_count(board, watchers):
    board.peg(1, 2)
    right, under = (everything_seen(board, watchers, jack) for jack in ("JH", "JS"))
    assert sum("announced 28" in body for _, _, body in under) >= 4
    assert right == under


@pytest.mark.slow
def test_the_same_comparison_does_see_the_truth_once_the_count_is_agreed(board, watchers):
    board.peg(1, 2)
    right, under = (everything_seen(board, watchers, jack, then="accept") for jack in ("JH", "JS"))
    assert any("holds a 29!" in body for _, _, body in under)
    assert not any("holds a 29!" in body for _, _, body in right)


def test_a_players_screens_offer_no_shortcut_to_the_checker(board, night):
    phone = board.night.phone(board.night.names_at(board.fixture)[0])
    for url in (board.night.url("play"), board.night.url("board", board.fixture.pk, 1)):
        assert b'href="/count/' not in phone.get(url).content
    assert "Check a hand" in text_of(night.phone("Al").get(night.url("play")))
