"""An event at its stated limits can be run, mended and undone.

A database takes only so many values in one statement: 32,766 in SQLite as most systems build it,
and 65,535 in PostgreSQL. The slow tests shrink the event and SQLite's limit together.
"""

import sqlite3
from dataclasses import replace

import pytest
from django.db import connection
from django.test import Client

from games.models import Match
from games.refusals import Conflict
from tests.benchmarks.fields import checked_in
from tests.formats import change_stage
from tests.nights import api_as_director, sign_in
from tournaments.events.entries.entering import MOST_ENTRIES
from tournaments.events.entries.fixed_seats import set_fixed_seats
from tournaments.events.play import drawing
from tournaments.events.previews.consequences import preview
from tournaments.events.setup import editing

STOCK_LIMIT, SHRUNK_LIMIT = 32_766, 1_000
PAGES = "event seating tv desk check-in boards totals print"
FIRST = "Sample Player 0"


def at(marker, *values):
    return pytest.param(*values, marks=getattr(pytest.mark, marker))


@pytest.fixture
def most_values(db, request):
    if connection.vendor != "sqlite":
        yield
        return
    connection.ensure_connection()
    before = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, request.param)
    yield
    connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, before)


def check_pages(night, *addresses):
    desk = sign_in(Client(), night.club)
    for address in [*map(night.url, PAGES.split()), *addresses]:
        assert desk.get(address).status_code == 200, address
    assert night.phone(FIRST).get(night.url("play")).status_code == 200
    assert api_as_director(night.club).get(night.url("api:standings")).status_code == 200


def draw_and_undo(night):
    night.draw()
    drawing.undo_draw(event=night.event, actor=night.director)
    assert not Match.objects.exists()
    night.draw()


@pytest.mark.parametrize(
    ("most_values", "size", "stage"),
    [
        at("slow", SHRUNK_LIMIT, 150, {"format": "rotation", "games": 24}),
        at("slow", SHRUNK_LIMIT, 60, {"format": "round_robin"}),
        at("limits", STOCK_LIMIT, MOST_ENTRIES - 1, {"format": "rotation", "games": 24}),
        at("limits", STOCK_LIMIT, 1_999, {"format": "rotation", "games": 60, "sections": 30}),
        at("limits", STOCK_LIMIT, 345, {"format": "round_robin"}),
        at("limits", STOCK_LIMIT, MOST_ENTRIES - 1, {"format": "swiss", "rounds": 60}),
    ],
    indirect=["most_values"],
)
def test_a_field_that_is_ranked_by_cards(most_values, size, stage):
    night = checked_in(size, **stage)
    draw_and_undo(night)
    night.rule(night.fixture(), [121, 100])

    night.arrive("Zed")
    assert preview(night.event, night.director, lambda: night.leave("Sample Player 1")).consequences
    night.leave("Sample Player 2")
    night.arrive("Sample Player 2")
    set_fixed_seats(event=night.event, actor=night.director, seats={night.entry(FIRST).id: 1})
    change_stage(night, rules=replace(night.stage.rules, forfeit_spread=15))

    check_pages(night, night.url("printout", "cards"), night.url("event-file", "games", "csv"))
    assert len(night.rows()) == size + 1


@pytest.mark.parametrize(
    ("most_values", "size", "stage"),
    [
        at("slow", STOCK_LIMIT, 513, {"format": "knockout"}),
        at("slow", STOCK_LIMIT, 257, {"format": "double_knockout"}),
        at("limits", STOCK_LIMIT, MOST_ENTRIES - 1, {"format": "knockout", "plate": True}),
        at("limits", STOCK_LIMIT, MOST_ENTRIES - 1, {"format": "double_knockout"}),
    ],
    indirect=["most_values"],
)
def test_a_bracket(most_values, size, stage):
    night = checked_in(size, **stage)
    draw_and_undo(night)
    night.rule(night.stage.fixtures.ready()[0], [121, 100])

    night.arrive("Zed")
    night.leave("Sample Player 2")

    check_pages(night, night.url("bracket"), night.url("bracket-to-print"))
    assert len(night.rows()) == size + 1


@pytest.mark.parametrize(
    ("most_values", "size"),
    [at("slow", SHRUNK_LIMIT, 150), at("limits", STOCK_LIMIT, MOST_ENTRIES)],
    indirect=["most_values"],
)
def test_a_drawn_event_can_be_deleted(most_values, size):
    night = checked_in(size, format="rotation", games=24)
    night.draw()
    editing.delete_event(event=night.event, actor=night.director)
    assert not Match.objects.exists()


@pytest.mark.slow
@pytest.mark.both_databases
def test_one_entry_or_one_game_too_many_is_refused(db):
    night = checked_in(MOST_ENTRIES, format="rotation", games=25)
    with pytest.raises(Conflict, match="at most 5,000 entries"):
        night.arrive("Zed")
    with pytest.raises(Conflict, match="60,000 matches"):
        night.draw()
