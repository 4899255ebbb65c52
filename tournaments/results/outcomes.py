"""A director's rulings that are not a score: no-shows, games called off, and withdrawals."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypedDict, Unpack

from django.utils import timezone

from games import rulings
from games.models import Match
from games.progress import check_any_current
from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.advancing import UNCONFIRMED, advance
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.drawing import keep_draw_current
from tournaments.events.entries import take_out
from tournaments.events.models import Entry, Fixture, Stage
from tournaments.events.repairing import repair
from tournaments.events.tables import assign_tables
from tournaments.results.aftermath import carry_forward
from tournaments.results.parties import find_fixture, playable_fixture


class Grounds(TypedDict, total=False):
    reason: str
    version: str | None
    void_later: bool


def forfeit(
    *, fixture: Fixture, actor: Actor, side: int | None, **grounds: Unpack[Grounds]
) -> None:
    """``side`` did not show, or with None, neither did."""
    with _ruling(fixture, actor, "Recorded a forfeit", grounds) as match:
        if side not in (0, 1, None):
            raise Invalid("The side that forfeits is 0 or 1.", field="side")
        if match.rules.variant.sides > 2:
            raise Conflict("A table of three has no forfeit. Withdraw the player, or call it off.")
        if side is None:
            rulings.end_unplayed(match=match, outcome=Match.Outcome.DOUBLE_FORFEIT)
        else:
            rulings.end_unplayed(match=match, outcome=Match.Outcome.FORFEIT, winning_side=1 - side)


def call_off(*, fixture: Fixture, actor: Actor, **grounds: Unpack[Grounds]) -> None:
    with _ruling(fixture, actor, "Called off the game", grounds) as match:
        if fixture.stage.is_bracket:
            raise Conflict("A knockout match cannot be called off. Record a forfeit instead.")
        rulings.end_unplayed(match=match, outcome=Match.Outcome.VOID)


def clear_result(*, fixture: Fixture, actor: Actor, **grounds: Unpack[Grounds]) -> None:
    with _ruling(fixture, actor, "Cleared the result", grounds) as match:
        check_not_finished(fixture.stage.event)
        rulings.reopen(match=match)


def let_result_stand(*, fixture: Fixture, actor: Actor) -> None:
    with directing(fixture.stage.event, actor) as event:
        if rulings.dismiss_objections(match=find_fixture(event, fixture.pk).match):
            record(event, actor, Note([f"Let the result stand for {fixture.place}"]))


def withdraw(*, entry: Entry, actor: Actor) -> None:
    """Played games stand. A rotation is paired again; elsewhere the rest are forfeited."""
    with directing(entry.event, actor) as event:
        entry.refresh_from_db()
        if entry.withdrawn:
            return
        check_not_finished(event)
        record(event, actor, Note(["Withdrew ", entry.player_ids]))
        stage = event.current_stage
        is_under_way = stage.is_drawn and (
            stage.has_results or stage.is_bracket or stage.number > 1
        )
        if not (is_under_way or entry.totals.exists()):
            take_out(entry)
            keep_draw_current(stage, actor)
            return
        entry.withdrawn_at = timezone.now()
        entry.save(update_fields=["withdrawn_at"])
        _play_on_without(entry, stage, actor)


def _play_on_without(entry: Entry, stage: Stage, actor: Actor) -> None:
    unplayed = entry.slots.filter(fixture__stage=stage, fixture__match__outcome="")
    if stage.is_bracket:
        advance(stage, actor)
        assign_tables(stage)
        return
    if stage.format == Stage.Format.ROTATION and unplayed.exists():
        repair(stage, actor)
    for slot in unplayed.exclude(fixture__match__games__status__in=UNCONFIRMED):
        if slot.fixture.match.rules.variant.sides == 2:
            forfeit(fixture=slot.fixture, actor=actor, side=slot.side, reason="Withdrew")


@contextmanager
def _ruling(fixture: Fixture, actor: Actor, deed: str, grounds: Grounds) -> Iterator[Match]:
    with directing(fixture.stage.event, actor) as event:
        fixture = playable_fixture(event, fixture.pk, actor)
        match, reason = fixture.match, grounds.get("reason", "").strip()
        check_any_current(match, grounds.get("version"))
        if match.outcome == Match.Outcome.BYE:
            raise Conflict("A bye has no game to rule on.", code="match_decided")
        if match.is_done and not reason:
            raise rulings.reason_needed()
        with carry_forward(event, fixture, actor, deed, reason, grounds.get("void_later", False)):
            yield match
