"""The pegboard and the judge's screen, for a game in an event."""

from django.db.models import QuerySet

from games.actions import JUDGE, SPECTATOR, Action, Kind, Mover
from games.judgements import Dispute, Finding, finding, judge_dispute
from games.models import Game, Judgement, Move
from games.moves import Moved, agree_to_share, make_move
from games.refusals import Forbidden
from scoring.cards import written
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note, Phrase
from tournaments.clubs.models import PersonalKey
from tournaments.events.changes import (
    directing,
    locked,
    mark_event_changed,
    mark_matches_changed,
    record,
)
from tournaments.events.models import Event, Fixture, Phone, Slot
from tournaments.results.aftermath import after_game_change
from tournaments.results.parties import (
    find_fixture,
    has_stood,
    is_closed,
    playable_fixture,
    side_of,
)

MADE_FOR_A_SIDE = (Kind.DEAL, Kind.PENALTY)
"""Moves that name a side without being its own."""


def mover_at(fixture: Fixture, actor: Actor) -> Mover:
    if actor.directs(fixture.stage.event.club_id):
        return JUDGE
    side = side_of(actor, fixture)
    return SPECTATOR if side is None else Mover(side)


def submit_move(
    *,
    fixture: Fixture,
    number: int,
    actor: Actor,
    action: Action,
    version: str | None = None,
    from_a_page: bool = False,
) -> Game:
    with locked(fixture.stage.event_id) as event:
        fixture = playable_fixture(event, fixture.pk, actor)
        moved = make_move(
            match=fixture.match,
            number=number,
            mover=mover_at(fixture, actor),
            action=action,
            reporting=event.reporting,
            version=version,
            closed=is_closed(event, fixture),
            has_stood=action.kind == Kind.UNDO and has_stood(fixture, number),
            from_a_page=from_a_page,
        )
        fixture.match.mark_board_changed()
        _tell_the_event(event, fixture, actor, moved)
    return moved.game


def are_pegs_closed(event: Event, fixture: Fixture) -> bool:
    """Whether so much rests on the match that not even its last move can be taken back."""
    if is_closed(event, fixture):
        return True
    return (
        fixture.stage.played_as.knocks_out
        and fixture.match.is_done
        and _feeds_a_begun_match(fixture)
    )


def share_phone(*, fixture: Fixture, actor: Actor, agreed: bool, for_all: bool = False) -> None:
    """A player agrees for their own side, and a director for the whole table.

    ``for_all`` is for opponents without a phone, who agree on this one.
    """
    with locked(fixture.stage.event_id) as event:
        fixture = find_fixture(event, fixture.pk)
        mover = mover_at(fixture, actor)
        guests = opponents_without_phones(fixture, mover) if for_all else []
        if mover is SPECTATOR or (for_all and not (guests or mover.is_judge)):
            raise Forbidden("Each player must agree on their own phone, or ask the director.")
        every_side = range(fixture.match.rules.variant.sides)
        sides = every_side if mover.side is None else [mover.side, *guests]
        agree_to_share(match=fixture.match, sides=sides, agreed=agreed)
        fixture.match.mark_board_changed()
        deed = "Agreed to share one phone" if agreed else "Stopped sharing one phone"
        on_behalf = ", for the whole table," if mover.is_judge else ""
        if guests:
            on_behalf = ", with an opponent who has none,"
        record(event, actor, Note([f"{deed}{on_behalf} for {fixture.place}"]), wide=False)


def opponents_without_phones(fixture: Fixture, mover: Mover) -> list[int]:
    """The sides that have no other way to peg, or to answer a count, than on the mover's phone."""
    if mover.side is None:
        return []
    have_spoken = fixture.match.sides.values_list("number", flat=True)
    others = set(range(len(fixture.players_by_side))) - {mover.side, *have_spoken}
    return [side for side in sorted(others) if not _has_a_phone(fixture, side)]


def _has_a_phone(fixture: Fixture, side: int) -> bool:
    players = fixture.players_by_side[side]
    if Phone.objects.filter(player__in=players, event__in=fixture.stage.event.room_ids).exists():
        return True
    # A personal link leaves no trace when it is opened, so it is known only by its moves.
    moves = Move.objects.filter(game__match=fixture.pk, side=side).exclude(kind__in=MADE_FOR_A_SIDE)
    return moves.exists() and PersonalKey.objects.filter(player__in=players).exists()


def judge_count(
    *, fixture: Fixture, number: int, actor: Actor, dispute: Dispute, version: str | None = None
) -> Finding:
    with directing(fixture.stage.event, actor) as event:
        fixture = playable_fixture(event, fixture.pk, actor)
        found = judge_dispute(match=fixture.match, number=number, dispute=dispute, version=version)
        counter = fixture.players_by_side[dispute.side]
        truth = f" announced {dispute.claimed}, and the cards count {found.counted.actual}"
        record(event, actor, Note([f"Judged a count at {fixture.place}"], after=[counter, truth]))
    return found


def take_back_verdict(*, event: Event, actor: Actor, judgement_id: int) -> None:
    """At any time, even in a finished event. Only the history keeps it afterwards."""
    with directing(event, actor) as event:
        judgement = verdicts_in(event).filter(pk=judgement_id).first()
        if judgement is None:
            return
        fixture, counted = judgement.game.match.fixture, finding(judgement).counted
        judgement.delete()
        cards = written(counted.showing.cards)
        said: Phrase = [
            fixture.players_by_side[counted.side],
            f" announced {counted.claimed}, and the cards ({cards}) count {counted.actual}",
        ]
        record(
            event, actor, Note([f"Took back a verdict at {fixture.place}"], said, ["No verdict"])
        )


def verdicts_in(event: Event) -> QuerySet[Judgement]:
    return Judgement.objects.filter(game__match__fixture__stage__event=event)


def _feeds_a_begun_match(fixture: Fixture) -> bool:
    """Directly, or through a bye or a walkover."""
    sources = [fixture.pk]
    while sources:
        fed = Fixture.objects.filter(
            pk__in=Slot.objects.filter(source__in=sources).values("fixture")
        )
        if fed.begun().exists():
            return True
        sources = list(fed.exclude(match__outcome="").values_list("pk", flat=True))
    return False


def _tell_the_event(event: Event, fixture: Fixture, actor: Actor, moved: Moved) -> None:
    """An ordinary peg is only the game's business, or every phone in the hall would refresh."""
    move = moved.move
    if move and move.kind == Kind.PENALTY:
        pegged: Phrase = [fixture.players_by_side[move.side or 0], f" pegs {move.points}"]
        record(event, actor, Note([f"Gave a penalty at {fixture.place}"], [], pegged, move.reason))
    if moved.result:
        after_game_change(event, fixture, actor, moved.result)
    elif move and (move.seq == 0 or move.kind == Kind.UNDO or _shows_a_count(move)):
        mark_event_changed(event, wide=False)
        mark_matches_changed([fixture.pk])


def _shows_a_count(move: Move) -> bool:
    return move.closes_call or (move.showing is not None and not move.opens_call)
