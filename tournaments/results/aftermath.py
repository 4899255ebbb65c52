"""What follows from a changed result: the cards, the history, the bracket and the tables."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.models import Game
from games.progress import Change, Effect
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.advancing import advance
from tournaments.events.changes import record
from tournaments.events.lines import rewrite_lines_around
from tournaments.events.models import Event, Fixture
from tournaments.events.tables import assign_tables
from tournaments.events.wording import outcome, scoreline


def pass_on(
    event: Event,
    fixture: Fixture,
    actor: Actor,
    change: Change,
    reason: str = "",
    *,
    void_later: bool = False,
) -> None:
    """For a change to one game."""
    if change.effect == Effect.NONE:
        return
    sides = fixture.players_by_side
    game = "" if fixture.match.length.is_one_game else f", game {change.game.number}"
    before, after = scoreline(sides, change.replaced), scoreline(sides, change.result)
    note = Note([f"{_deed(change)} for {fixture.place}{game}"], before, after, reason)
    follow_through(event, fixture, actor, note, void_later)


@contextmanager
def carry_forward(
    event: Event, fixture: Fixture, actor: Actor, deed: str, reason: str, void_later: bool
) -> Iterator[None]:
    """For a ruling on a whole match, which is made inside the block."""
    sides = fixture.players_by_side
    before = outcome(sides, fixture.match)
    yield
    Fixture.objects.filter(pk=fixture.pk).update(is_automatic=False)
    note = Note([f"{deed} for {fixture.place}"], before, outcome(sides, fixture.match), reason)
    follow_through(event, fixture, actor, note, void_later)


def follow_through(
    event: Event, fixture: Fixture, actor: Actor, note: Note, void_later: bool
) -> None:
    rewrite_lines_around(fixture)
    record(event, actor, note, wide=False)
    advance(fixture.stage, actor, void_later=void_later, after=fixture)
    if fixture.stage.is_bracket or event.boards:
        assign_tables(fixture.stage)


def _deed(change: Change) -> str:
    if change.effect == Effect.TAKEN_BACK:
        return "Took back the score"
    if change.effect == Effect.OBJECTED:
        return "Objected to the settled result"
    if change.game.status == Game.Status.DISPUTED:
        return "Disputed the score"
    if change.replaced not in (None, change.result):
        return "Corrected the score"
    if change.replaced or change.is_seconded:
        return "Confirmed the score"
    return "Entered the score"
