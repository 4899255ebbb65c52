"""A change to a big event costs what it changes, and its pairing keeps nobody waiting."""

from contextlib import contextmanager

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Friendly, Game, Match
from tests.benchmarks.fields import checked_in, rotation
from tests.formats import change_stage
from tests.nights import api_as_director, sign_in
from tests.pages import confirm, form_with
from tournaments.clubs.models import Player
from tournaments.draws import remainders, sections
from tournaments.events.entries.fixed_seats import set_fixed_seats
from tournaments.events.models import Fixture, Notice, Slot
from tournaments.events.play import drawing, forethought, mending
from tournaments.events.play.fixtures import ROWS_OF_A_MATCH
from tournaments.events.play.forethought import plan_and_store
from tournaments.events.previews.consequences import preview
from tournaments.events.previews.pairings import read_pairings, touched_between

LEAVER = "Sample Player 1"


@pytest.fixture
def every_field_is_big(transactional_db, monkeypatch):
    monkeypatch.setattr(forethought, "MOST_GAMES_WEIGHED_UNDER_THE_LOCK", 0)


@pytest.fixture
def locks(every_field_is_big, monkeypatch):
    """For each time that a field is paired, whether a transaction was open."""
    held = []

    def noting(pair):
        def noted(*arguments):
            held.append(connection.in_atomic_block)
            return pair(*arguments)

        return noted

    monkeypatch.setattr(mending, "plan_mend", noting(remainders.plan_mend))
    monkeypatch.setattr(sections, "split", noting(sections.split))
    return held


def while_planning(monkeypatch, *deeds):
    """Does one of the deeds in the middle of each plan. Gives a list that counts the plans."""
    to_do, plans = list(deeds), []

    def plan(situation):
        plans.append(situation)
        if to_do:
            to_do.pop(0)()
        return remainders.plan_mend(situation)

    monkeypatch.setattr(mending, "plan_mend", plan)
    return plans


@contextmanager
def counting_objects(model):
    loaded, from_db = [], model.from_db
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(model, "from_db", lambda *row: loaded.append(row) or from_db(*row))
        yield loaded


def games_each(night):
    present = night.event.entries.filter(withdrawn_at=None)
    return {entry.slots.filter(counts=True).count() for entry in present}


def test_the_desk_pairs_a_late_arrival_outside_the_lock_and_once(locks):
    night = rotation(8, games=4, played=1)
    desk = sign_in(Client(), night.club)
    locks.clear()

    shown = desk.post(night.url("late-arrival"), {"name": "Zed", "idempotency_key": "first"})
    address, fields = form_with(shown, "Yes, do it")
    replies = [desk.post(address, fields).status_code for _ in range(2)]

    assert replies == [302, 302]
    assert locks == [False, False]
    assert (night.event.entries.count(), games_each(night)) == (9, {4})


def test_the_desk_pairs_a_draw_and_a_withdrawal_outside_the_lock(locks):
    night = checked_in(8, format="rotation", games=4)
    desk = sign_in(Client(), night.club)

    desk.post(night.url("draw"), {"idempotency_key": "first"})
    leaver = {"entry": night.entry(LEAVER).id, "idempotency_key": "second"}
    confirm(desk, desk.post(night.url("withdraw"), leaver))

    assert locks == [False, False, False]
    assert night.entry(LEAVER).withdrawn
    assert games_each(night) == {4}


@pytest.mark.parametrize("is_keyed", [False, True])
def test_the_api_pairs_outside_the_lock(locks, is_keyed):
    night = checked_in(8, format="rotation", games=4)
    api, zed = api_as_director(night.club), Player.objects.create(club=night.club, name="Zed")
    event, leaver = f"/api/v1/events/{night.event.slug}/", night.entry(LEAVER).id
    requests = [
        (api.post, f"{event}draw/", {}),
        (api.post, f"{event}entries/", {"players": [zed.id], "room_round": 1}),
        (api.post, f"/api/v1/entries/{leaver}/withdraw/", {"room_round": 1}),
        (api.patch, event, {"stages": [{"games": 5}], "room_round": 1}),
    ]

    for number, (send, address, body) in enumerate(requests):
        headers = {"Idempotency-Key": f"key-{number}"} if is_keyed else {}
        reply = send(address, body, content_type="application/json", headers=headers)
        assert reply.status_code in (200, 201), reply.content

    assert locks == [False] * len(requests)
    assert games_each(night) == {5}


def test_adding_games_is_paired_outside_the_lock_in_a_field_that_is_otherwise_quick(
    locks, monkeypatch
):
    monkeypatch.setattr(forethought, "MOST_GAMES_WEIGHED_UNDER_THE_LOCK", 200)
    night = rotation(21, games=4, played=1)
    locks.clear()

    plan_and_store(lambda: night.leave(LEAVER))
    plan_and_store(lambda: change_stage(night, games=6))

    assert locks == [True, False]


def test_planning_outside_the_lock_changes_no_outcome(transactional_db, monkeypatch):
    night = rotation(9, games=5, played=1)

    def foretold():
        changes = (lambda: night.arrive("Zed"), lambda: night.leave(LEAVER))
        return [preview(night.event, night.director, each).consequences for each in changes]

    under_the_lock = foretold()
    monkeypatch.setattr(forethought, "MOST_GAMES_WEIGHED_UNDER_THE_LOCK", 0)
    assert foretold() == under_the_lock


def test_a_score_from_the_round_in_play_does_not_spoil_a_plan(every_field_is_big, monkeypatch):
    night = rotation(8, games=4, played=1)
    plans = while_planning(monkeypatch, lambda: night.rule(night.fixture(2), [121, 90]))

    plan_and_store(lambda: night.arrive("Zed", room_round=2))

    assert len(plans) == 1
    assert night.fixture(2).match.is_done


@pytest.mark.parametrize("times", [1, forethought.MOST_PLANS])
def test_a_plan_that_is_overtaken_is_not_used(every_field_is_big, monkeypatch, times):
    night = rotation(8, games=5, played=1)
    theirs = night.stage.fixtures.filter(slots__entry=night.entry(LEAVER), round__gt=2)
    played = list(theirs[:times])
    scores = [lambda each=each: night.rule(each, [121, 90]) for each in played]
    plans = while_planning(monkeypatch, *scores)

    plan_and_store(lambda: night.leave(LEAVER, room_round=2))

    assert len(plans) == times + 1
    assert list(theirs.all()) == played
    assert games_each(night) == {5}


def test_only_the_match_that_a_score_touched_is_unpacked(db):
    night = rotation(40, games=6, played=1)
    fixture, before = night.fixture(2), read_pairings(night.event)

    night.rule(fixture, [121, 90])
    were, are = touched_between(before, read_pairings(night.event))

    assert len(before.rounds) == 6
    assert list(were) == list(are) == [fixture.pk]
    assert (were[fixture.pk].outcome, are[fixture.pk].outcome) == ("", "played")


@pytest.mark.parametrize("size", [40, 400])
def test_a_withdrawal_loads_no_more_in_a_bigger_field(db, size):
    night = rotation(size, games=6, played=1)
    keeper = night.entry("Sample Player 0").id
    set_fixed_seats(event=night.event, actor=night.director, seats={keeper: 1})

    with counting_objects(Fixture) as loaded, CaptureQueriesContext(connection) as queries:
        preview(night.event, night.director, lambda: night.leave(LEAVER))

    assert 0 < len(loaded) <= 2 * 6
    assert len(queries) <= 130


def test_undoing_a_draw_loads_no_match_and_leaves_nothing(db):
    night = rotation(40, games=6, played=0)
    Game.objects.create(match=night.fixture().match, number=1)

    with counting_objects(Match) as loaded:
        drawing.undo_draw(event=night.event, actor=night.director)

    assert not loaded
    assert not any(model.objects.exists() for model in (Match, Game, Fixture, Slot, Notice))


def test_deleting_a_match_knows_of_every_row_that_refers_to_it():
    referring = {
        (each.related_model, each.field.name)
        for model in (Match, Fixture)
        for each in model._meta.get_fields(include_hidden=True)
        if each.auto_created and not each.concrete
    }
    elsewhere = {(Game, "match"), (Friendly, "match"), (Slot, "source")}
    assert referring - elsewhere == set(ROWS_OF_A_MATCH) - {(Match, "id")}


def test_printouts_and_downloads_take_no_lock(transactional_db):
    night = rotation(8, games=4, played=1)
    desk = sign_in(Client(), night.club)
    cards = night.url("printout", "cards")
    # The first to be printed notes that the draw has been seen, in one statement of its own.
    desk.get(cards)

    for address in (cards, night.url("event-file", "games", "csv")):
        with CaptureQueriesContext(connection) as queries:
            assert desk.get(address).status_code == 200
        statements = [each["sql"] for each in queries]
        assert {sql.split()[0] for sql in statements} <= {"BEGIN", "SELECT", "COMMIT"}
        assert not any("IMMEDIATE" in sql or "FOR NO KEY UPDATE" in sql for sql in statements)
