"""A director's rulings that are not a score: forfeits, games called off, and withdrawals."""

from collections.abc import Iterator
from contextlib import contextmanager

from games import rulings
from games.models import Match
from games.progress import check_current
from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.drawing import keep_draw_current
from tournaments.events.entries import take_out
from tournaments.events.lines import rewrite_lines_around
from tournaments.events.models import Entry, Fixture
from tournaments.results.scores import find_fixture
from tournaments.results.wording import outcome, players_by_side


def forfeit(
    *, fixture: Fixture, actor: Actor, side: int, reason: str = "", version: str | None = None
) -> None:
    with _ruling(fixture, actor, "Recorded a forfeit", reason, version) as match:
        if side not in (0, 1):
            raise Invalid("The side that forfeits is 0 or 1.", field="side")
        rulings.end_unplayed(match=match, outcome=Match.Outcome.FORFEIT, winning_side=1 - side)


def call_off(
    *, fixture: Fixture, actor: Actor, reason: str = "", version: str | None = None
) -> None:
    with _ruling(fixture, actor, "Called off the game", reason, version) as match:
        rulings.end_unplayed(match=match, outcome=Match.Outcome.VOID)


def clear_result(
    *, fixture: Fixture, actor: Actor, reason: str = "", version: str | None = None
) -> None:
    with _ruling(fixture, actor, "Cleared the result", reason, version) as match:
        check_not_finished(fixture.stage.event)
        rulings.reopen(match=match)


def let_result_stand(*, fixture: Fixture, actor: Actor) -> None:
    with directing(fixture.stage.event, actor) as event:
        if rulings.dismiss_objections(match=find_fixture(event, fixture.pk).match):
            record(event, actor, Note([f"Let the result stand for {fixture.place}"]))


def withdraw(*, entry: Entry, actor: Actor) -> None:
    """Games already played stand, and the rest are forfeited."""
    with directing(entry.event, actor) as event:
        entry.refresh_from_db()
        if entry.withdrawn:
            return
        check_not_finished(event)
        record(event, actor, Note(["Withdrew ", entry.player_ids]))
        stage = event.current_stage
        if stage.has_games or (stage.is_drawn and stage.has_results):
            _forfeit_the_rest(entry, actor)
        else:
            take_out(entry)
            keep_draw_current(stage, actor)


def _forfeit_the_rest(entry: Entry, actor: Actor) -> None:
    entry.withdrawn = True
    entry.save(update_fields=["withdrawn"])
    unplayed = entry.slots.filter(fixture__match__outcome="")
    for slot in unplayed.exclude(fixture__match__games__status__in=["reported", "disputed"]):
        forfeit(fixture=slot.fixture, actor=actor, side=slot.side, reason="Withdrew")


@contextmanager
def _ruling(
    fixture: Fixture, actor: Actor, deed: str, reason: str, version: str | None
) -> Iterator[Match]:
    with directing(fixture.stage.event, actor) as event:
        fixture = find_fixture(event, fixture.pk)
        match = fixture.match
        check_current(match.game(1), version)
        if match.outcome == Match.Outcome.BYE:
            raise Conflict("A bye has no game to rule on.", code="match_decided")
        if match.is_done and not reason.strip():
            raise Invalid(
                "This game already has a result. Give a reason to change it.",
                code="reason_needed",
                field="reason",
            )
        sides = players_by_side(fixture)
        before = outcome(sides, match)
        yield match
        rewrite_lines_around(fixture)
        note = Note([f"{deed} for {fixture.place}"], before, outcome(sides, match), why=reason)
        record(event, actor, note)
