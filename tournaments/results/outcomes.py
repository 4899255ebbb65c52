"""A director's rulings that are not a score: no-shows, and games called off or cleared."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypedDict, Unpack

from games import rulings
from games.models import Match
from games.progress import check_any_current
from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import check_not_finished, directing, record
from tournaments.events.models import Fixture
from tournaments.results.aftermath import note_ruled_on, ruling_on_match
from tournaments.results.parties import find_fixture, playable_fixture
from tournaments.results.telling import tell_of_a_match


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
        if fixture.stage.played_as.knocks_out:
            raise Conflict("A knockout match cannot be called off. Record a forfeit instead.")
        rulings.end_unplayed(match=match, outcome=Match.Outcome.VOID)


def clear_result(*, fixture: Fixture, actor: Actor, **grounds: Unpack[Grounds]) -> None:
    with _ruling(fixture, actor, "Cleared the result", grounds) as match:
        check_not_finished(fixture.stage.event)
        rulings.reopen(match=match)
        rulings.clear_pegs(match=match)


def let_result_stand(*, fixture: Fixture, actor: Actor) -> None:
    with directing(fixture.stage.event, actor) as event:
        fixture = find_fixture(event, fixture.pk)
        if rulings.dismiss_objections(match=fixture.match):
            note_ruled_on(fixture)
            tell_of_a_match(fixture, actor, "looked at the objection, and let the result stand")
            record(event, actor, Note([f"Let the result stand for {fixture.place}"]))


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
        with ruling_on_match(event, fixture, actor, deed, reason, grounds.get("void_later", False)):
            yield match
