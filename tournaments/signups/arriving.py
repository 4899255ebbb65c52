"""At the door, a sign-up becomes a player on the roster and an entry in the event."""

from collections.abc import Collection, Sequence
from typing import Any

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.models import Player
from tournaments.clubs.roster import add_player, edit_player, find_or_add_player
from tournaments.events.changes import check_not_finished
from tournaments.events.entries.entering import check_not_drawn, enter
from tournaments.events.models import Entry, Event
from tournaments.prizes import door
from tournaments.prizes.changes import keeping_the_book, note_in_book
from tournaments.prizes.models import Payment
from tournaments.signups.models import SignUp
from tournaments.signups.news import knows_own_status
from tournaments.signups.places import keeping_the_list, list_of
from tournaments.signups.recognising import Recognised, Who, recognise
from tournaments.signups.signing_up import end


def arrive(
    *,
    event: Event,
    actor: Actor,
    signup_id: int,
    players: Sequence[int | None] = (),
    partner: str = "",
    only_before_the_draw: bool = False,
    **how: Any,
) -> Entry:
    """``players`` answers any doubt about each name, with 0 for someone new.

    ``partner`` is for one who wanted one. Someone who was waiting, or whose place had been given
    away, is let in even past the cap.
    """
    actor.must_direct(event.club_id)
    with keeping_the_list(event) as event:
        check_not_finished(event)
        found = _find(event, signup_id)
        answer = next(iter(players), None)
        meant = found.player_ids[0] if found.is_here else answer
        entry = event.entries.filter(players=meant or 0, entrants__stage__number=1).first()
        if entry is None:
            if only_before_the_draw:
                check_not_drawn(event)
            team = _team(found, actor, players, partner)
            entry = enter(event=event, actor=actor, player_ids=[each.id for each in team], **how)
            meant = team[0].id
        _note_arrival(found.signup, meant, actor)
        note_arrivals(event=event, actor=actor)
    return entry


def note_arrivals(*, event: Event, actor: Actor) -> None:
    """However they were checked in, they have their place, and what they paid is in the book."""
    if not list_of(event):
        return
    actor.must_direct(event.club_id)
    with keeping_the_list(event) as event:
        for found in recognise(event):
            if found.is_here:
                _note_arrival(found.signup, found.player_ids[0], actor)


def _note_arrival(signup: SignUp, player_id: int | None, actor: Actor) -> None:
    if signup.player_id and signup.has_a_place and not signup.paid_ahead:
        return
    signup.before_arriving = [signup.status, signup.ending]
    signup.player_id, signup.status, signup.ending = player_id, SignUp.Status.IN, ""
    knows_own_status(signup)
    _put_money_in_the_book(signup, actor)
    signup.save()


def take_back_arrival(*, event: Event, actor: Actor, player_id: int) -> None:
    """The wrong name was tapped. They are as they were, and so is what they had paid ahead."""
    actor.must_direct(event.club_id)
    with keeping_the_list(event) as event:
        together = event.entry_players.filter(entry__players=player_id).values("player")
        for signup in event.signups.filter(player__in=together):
            if signup.payment and not event.first_stage.is_drawn:
                _take_money_out_of_the_book(signup, signup.payment, actor)
            signup.player = None
            signup.status, signup.ending = signup.before_arriving or (signup.status, signup.ending)
            knows_own_status(signup)
            signup.save()
        door.set_here(event=event, actor=actor, player_id=player_id, is_here=False)


def give_up_on(*, event: Event, actor: Actor, signup_ids: Collection[int]) -> list[SignUp]:
    """Those no-shows' places go to whoever is waiting. Any who has just come is left alone."""
    actor.must_direct(event.club_id)
    with keeping_the_list(event) as event:
        absent = [each.signup for each in recognise(event) if each.is_expected]
        no_shows = [signup for signup in absent if signup.id in signup_ids]
        for signup in no_shows:
            end(signup, actor, SignUp.Ending.NO_SHOW)
    return no_shows


def _find(event: Event, signup_id: int) -> Recognised:
    for found in recognise(event):
        if found.signup.id == signup_id:
            return found
    raise Conflict("That sign-up has been erased. Type their name instead.", code="stale")


def _team(
    found: Recognised, actor: Actor, answers: Sequence[int | None], partner: str
) -> list[Player]:
    signup, event = found.signup, found.signup.event
    contacts = [{"email": signup.email, "phone": signup.phone}, {}]
    team = [
        _player(who, answer, contact, event, actor)
        for who, answer, contact in zip(
            found.people, [*answers, None, None], contacts, strict=False
        )
    ]
    if len(team) < event.first_stage.rules.variant.players_per_side:
        if not partner.strip():
            raise Invalid(f"Type the name of {signup.name}'s partner first.", field="partner")
        team.append(find_or_add_player(club=event.club, actor=actor, name=partner))
    return team


def _player(
    who: Who, answer: int | None, contact: dict[str, Any], event: Event, actor: Actor
) -> Player:
    player = who.player
    if answer is None and who.candidates:
        choices = " or ".join(label for _, label in who.candidates)
        raise Conflict(
            f"Say whether {who.name} is {choices}, or someone new.",
            code="who_is_it",
            candidates=[player_id for player_id, _ in who.candidates],
        )
    if answer and (player := event.club.players.filter(pk=answer).first()) is None:
        raise Conflict("That player is no longer on the roster. Look again.", code="stale")
    if player is None:
        return add_player(club=event.club, actor=actor, name=who.name, **contact)
    return edit_player(player=player, actor=actor, retired=False)


def _put_money_in_the_book(signup: SignUp, actor: Actor) -> None:
    if not signup.paid_ahead:
        return
    with keeping_the_book(signup.event, actor) as purse:
        entry = signup.event.entries.get(players=signup.player_id)
        signup.payment = purse.payments.create(
            entry=entry, kind=Payment.Kind.PAID, cents=signup.paid_ahead
        )
        words = f" had paid {purse.show(signup.paid_ahead)} ahead"
        note_in_book(purse, actor, Note([entry.player_ids, words]))
        signup.paid_ahead = 0


def _take_money_out_of_the_book(signup: SignUp, payment: Payment, actor: Actor) -> None:
    """Unless some of it has been given back since."""
    with keeping_the_book(signup.event, actor) as purse:
        if not purse.payments.filter(entry=payment.entry, pool=None, cents__lt=0).exists():
            signup.paid_ahead, signup.payment = payment.cents, None
            words = (
                f"Sign-up {signup.number}: {purse.show(payment.cents)} is held as paid ahead again"
            )
            note_in_book(purse, actor, Note([words]))
            payment.delete()
