"""A game's score, from a player or a director."""

from collections.abc import Sequence

from games.models import Game
from games.progress import Change, Effect
from games.refusals import Conflict, Forbidden
from games.reports import report_game, take_back_own_report
from games.rulings import set_game
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import locked, record
from tournaments.events.lines import rewrite_lines_around
from tournaments.events.models import Event, Fixture
from tournaments.results.wording import players_by_side, scoreline


def submit_score(
    *,
    fixture: Fixture,
    number: int,
    actor: Actor,
    scores: Sequence[int],
    version: str | None = None,
    reason: str = "",
    void_later: bool = False,
) -> Game:
    with locked(fixture.stage.event_id) as event:
        fixture = find_fixture(event, fixture.pk)
        if actor.directs(event.club_id):
            change = set_game(
                match=fixture.match,
                number=number,
                scores=scores,
                version=version,
                reason=reason.strip(),
                void_later=void_later,
            )
        else:
            change = report_game(
                match=fixture.match,
                number=number,
                side=side_played_by(actor, fixture),
                scores=scores,
                version=version,
                reporting=event.reporting,
                closed=event.is_finished,
            )
        pass_on(event, fixture, actor, change, reason)
    # Raised after the transaction, which must keep the objection for the director to see.
    if change.effect == Effect.OBJECTED:
        raise Conflict(
            "This game is already settled, so your score was not counted. "
            "It has been passed to the director.",
            code="settled",
        )
    return change.game


def take_back_score(*, fixture: Fixture, number: int, actor: Actor) -> None:
    with locked(fixture.stage.event_id) as event:
        fixture = find_fixture(event, fixture.pk)
        side = side_played_by(actor, fixture)
        change = take_back_own_report(
            match=fixture.match, number=number, side=side, closed=event.is_finished
        )
        pass_on(event, fixture, actor, change)


def pass_on(event: Event, fixture: Fixture, actor: Actor, change: Change, reason: str = "") -> None:
    """Carry a changed result to the cards and the history."""
    if change.effect != Effect.NONE:
        rewrite_lines_around(fixture)
        record(event, actor, _note(fixture, change, reason))


def find_fixture(event: Event, match_id: int) -> Fixture:
    """The fixture as it is now. A page may still be showing one from before a new draw."""
    fixtures = Fixture.objects.select_related("match", "stage__event")
    fixture = fixtures.filter(stage__event=event, pk=match_id).first()
    if fixture is None:
        raise Conflict("That game is no longer on: the seats have been drawn again.", code="stale")
    return fixture


def side_of(actor: Actor, fixture: Fixture) -> int | None:
    if actor.player_id is None:
        return None
    slots = fixture.slots.filter(entry__players=actor.player_id)
    return slots.values_list("side", flat=True).first()


def side_played_by(actor: Actor, fixture: Fixture) -> int:
    side = side_of(actor, fixture)
    if side is None:
        raise Forbidden("Only the players in a game, or the director, can enter its score.")
    return side


def _note(fixture: Fixture, change: Change, reason: str) -> Note:
    sides = players_by_side(fixture)
    before, after = scoreline(sides, change.replaced), scoreline(sides, change.scores)
    return Note([f"{_deed(change)} for {fixture.place}"], before, after, why=reason)


def _deed(change: Change) -> str:
    if change.effect == Effect.TAKEN_BACK:
        return "Took back the score"
    if change.effect == Effect.OBJECTED:
        return "Objected to the settled result"
    if change.game.status == Game.Status.DISPUTED:
        return "Disputed the score"
    if change.replaced not in (None, change.scores):
        return "Corrected the score"
    if change.replaced or len(change.game.standing_reports) > 1:
        return "Confirmed the score"
    return "Entered the score"
