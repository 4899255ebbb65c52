"""What follows from a changed result: the cards, the history, the bracket and the tables."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.models import Game
from games.progress import Change, Effect
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import record
from tournaments.events.models import Event, Fixture
from tournaments.events.play.finishing import reopen_if_play_must_go_on
from tournaments.events.play.tables import assign_tables
from tournaments.events.standings.lines import rewrite_lines_around
from tournaments.events.wording import outcome, scoreline
from tournaments.results.telling import forget_first_score, tell_of_a_game, tell_of_a_match


def after_game_change(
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
        forget_first_score(fixture, actor, change.game.number)
        return
    sides = fixture.players_by_side
    game = "" if fixture.match.length.is_one_game else f", game {change.game.number}"
    before, after = scoreline(sides, change.replaced), scoreline(sides, change.result)
    note = Note([f"{_deed(change)} for {fixture.place}{game}"], before, after, reason)
    tell_of_a_game(fixture, actor, change)
    for game_voided in change.voided:
        deed = f"Voided game {game_voided.number} of {fixture.place}"
        record(event, actor, Note([deed], scoreline(sides, game_voided.result), ["No result"]))
    if actor.directs(event.club_id) and _is_a_ruling(change):
        note_ruled_on(fixture)
    update_cards_and_draw(event, fixture, actor, note, void_later)


@contextmanager
def ruling_on_match(
    event: Event, fixture: Fixture, actor: Actor, deed: str, reason: str, void_later: bool
) -> Iterator[None]:
    """For a ruling on a whole match, which is made inside the block."""
    overturns = fixture.match.is_done and actor.directs(event.club_id)
    sides = fixture.players_by_side
    before = outcome(sides, fixture.match)
    yield
    is_ruled_on = overturns and fixture.match.is_done
    Fixture.objects.filter(pk=fixture.pk).update(is_automatic=False, is_ruled_on=is_ruled_on)
    tell_of_a_match(fixture, actor, deed.lower())
    note = Note([f"{deed} for {fixture.place}"], before, outcome(sides, fixture.match), reason)
    update_cards_and_draw(event, fixture, actor, note, void_later)


def update_cards_and_draw(
    event: Event, fixture: Fixture, actor: Actor, note: Note, void_later: bool
) -> None:
    if fixture.is_automatic and not fixture.match.is_unplayed:
        Fixture.objects.filter(pk=fixture.pk).update(is_automatic=False)
    rewrite_lines_around(fixture)
    record(event, actor, note, wide=False)
    played_as = fixture.stage.played_as
    played_as.advance(fixture.stage, actor, void_later=void_later, after=fixture)
    if event.boards or not played_as.plays_in_rounds:
        assign_tables(fixture.stage)
    reopen_if_play_must_go_on(fixture.stage, actor)


def note_ruled_on(fixture: Fixture) -> None:
    Fixture.objects.filter(pk=fixture.pk).update(is_ruled_on=True)


def _is_a_ruling(change: Change) -> bool:
    """As opposed to typing in a score, which a scorer may put right."""
    is_correction = change.replaced not in (None, change.result)
    return is_correction or change.was in (Game.Status.DISPUTED, Game.Status.VOID)


def _deed(change: Change) -> str:
    if change.effect == Effect.TAKEN_BACK:
        return "Took back the score"
    if change.effect == Effect.OBJECTED:
        return "Objected to the settled result"
    if change.game.status == Game.Status.DISPUTED:
        return "Disputed the score" if change.result else "Asked to undo the last move"
    if change.was == Game.Status.DISPUTED:
        return "Settled the dispute"
    if change.replaced not in (None, change.result):
        return "Corrected the score"
    if change.replaced or change.is_seconded:
        return "Confirmed the score"
    return "Entered the score"
