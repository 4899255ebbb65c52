"""Each of the explorer's checks notices a fault that is planted for it."""

from random import Random

import pytest
from django.core.cache import cache
from django.http import HttpResponse

from tests.explorer.arriving import open_room
from tests.explorer.contracts import breaches, departures
from tests.explorer.controls import resolved
from tests.explorer.exploring import Explorer
from tests.explorer.faults import Kind
from tests.explorer.filling import untouched
from tests.explorer.life import finish
from tests.explorer.people import SHY_NAME
from tests.explorer.playing import play_until, take_a_step
from tests.explorer.previews import check_preview
from tests.explorer.scenarios import Scenario
from tests.explorer.snapshots import Change, Pairing, Snapshot
from tests.explorer.standings import check_standings
from tests.explorer.using import leading_to
from tournaments.events.models import CardLine

PLANTED = {}
"""The status that a route gives in place of its own reply."""


def sabotage(get_response):
    def middleware(request):
        status = PLANTED.get(resolved(request.path).url_name)
        return HttpResponse(status=status) if status else get_response(request)

    return middleware


@pytest.fixture
def room(club, settings):
    """A round robin of four, with one result in."""
    settings.MIDDLEWARE = ["tests.explorer.test_checks.sabotage", *settings.MIDDLEWARE]
    room = open_room(club, Scenario(4, 1, {"format": "round_robin"}), Random(1))
    play_until(room, lambda event: event.first_stage.is_drawn)
    take_a_step(room)
    return room


def kinds_found(room):
    return {fault.kind for fault in room.log.faults.values()}


def withdrawal(room):
    (button,) = leading_to("withdraw", room.director.open(room.url("check-in")).buttons)
    return button


def test_a_server_error(room, monkeypatch):
    monkeypatch.setitem(PLANTED, "seating", 500)
    list(Explorer(room).crawl(room.scorer, room.url("desk")))
    assert Kind.SERVER_ERROR in kinds_found(room)


@pytest.mark.parametrize(("status", "found"), [(None, set()), (409, {Kind.ALWAYS_REFUSED})])
def test_a_button_that_is_always_refused(room, monkeypatch, status, found):
    monkeypatch.setitem(PLANTED, "enter-score", status)
    button, *_ = leading_to("enter-score", room.scorer.open(room.url("desk")).buttons)
    Explorer(room).try_button(room.scorer, button, Snapshot.of(room.event))
    assert kinds_found(room) == found


@pytest.mark.parametrize(("status", "found"), [(None, set()), (409, {Kind.STUCK})])
def test_an_event_that_cannot_be_finished(room, monkeypatch, status, found):
    monkeypatch.setitem(PLANTED, "finish", status)
    finish(room)
    assert kinds_found(room) == found


def test_a_wrong_card(room):
    check_standings(room)
    assert kinds_found(room) == set()
    CardLine.objects.filter(won=True).update(points=9)
    cache.clear()
    check_standings(room)
    assert kinds_found(room) == {Kind.WRONG_STANDINGS}


def test_a_full_name(room):
    room.scorer.open(room.url("seating"))
    assert kinds_found(room) == set()
    room.club.players.filter(name=SHY_NAME).update(by_initials=False)
    cache.clear()
    room.scorer.open(room.url("desk"))
    room.scorer.open(room.url("seating"))
    assert kinds_found(room) == {Kind.NAME_SHOWN}


def test_a_preview_that_leaves_something_out(room):
    button, before = withdrawal(room), Snapshot.of(room.event)
    leaver = room.event.entries.first()
    preview = room.director.press(button, untouched(button) | {"entry": [leaver.id]})
    preview.soup.select_one("ul.consequences li").extract()
    check_preview(room, room.director, preview, before)
    assert kinds_found(room) == {Kind.BROKEN_PREVIEW}


def snapshot(tables=(), games=()):
    entries = [(1, "Al", None), (2, "Bea", None), (3, "Cy", None)]
    return Snapshot([], dict(tables), dict(games), set(), entries, is_finished=False)


@pytest.mark.parametrize(
    ("sentences", "found"),
    [
        (["Round 3: Al v Bea."], set()),
        (["Round 3: Bea v Al at table 2."], set()),
        (["Round 3: Al v Bea; Winner of round 2 v Cy, if they lose."], set()),
        (["And 1 more."], set()),
        (["Round 3: Al v Bea at table 1."], {"the tables differ"}),
        (["Round 3: Al v Cy."], {"the pairings differ"}),
        (["Round 4: Al v Bea."], {"the pairings differ"}),
        (["No change."], {"the pairings differ"}),
    ],
)
def test_pairings_are_read_from_the_sentences(sentences, found):
    change = Change(snapshot(), snapshot(tables={Pairing("round 3", frozenset([1, 2])): 2}))
    assert {what for what, _ in breaches(sentences, change)} == found


def test_a_game_that_was_played_after_the_preview_and_is_voided():
    undisturbed = Change(snapshot(), snapshot())
    change = Change(snapshot(games={(7, 1, "final"): [121, 90]}), snapshot())
    expected = [("a played game was voided unseen", "final, game 1")]
    assert list(breaches(["Changed the semi-finalist."], change)) == expected
    assert list(departures(change, undisturbed)) == expected
