"""What only the director does to the list."""

from contextlib import AbstractContextManager
from datetime import datetime
from typing import TypedDict, Unpack

from django.utils.dateformat import format as date_format

from games.models import new_key
from games.refusals import Conflict, Invalid
from tournaments import rate_limits
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.clubs.names import listed, tidy_lines
from tournaments.events.changes import check_not_finished, record
from tournaments.events.models import Event
from tournaments.prizes.accounts import fee_for
from tournaments.prizes.changes import purse_of
from tournaments.signups.models import SignUp, SignUpList
from tournaments.signups.news import Facts
from tournaments.signups.places import changing, keeping_the_list, note_on_the_list
from tournaments.signups.repeats import earlier_sign_up
from tournaments.signups.signing_up import Details, may_mail_for_the_director

LONGEST_MESSAGE = 4_000
CLOSING_YEARS = range(2000, 3000)


class Terms(TypedDict, total=False):
    cap: int | None
    closes_at: datetime | None
    is_open: bool


def set_terms(*, event: Event, actor: Actor, **terms: Unpack[Terms]) -> None:
    """A lower cap takes nobody's place."""
    actor.must_direct(event.club_id)
    with keeping_the_list(event) as event:
        the_list, _ = SignUpList.objects.get_or_create(event=event)
        before = _terms_in_words(the_list)
        vars(the_list).update(terms)
        the_list.save()
        if (after := _terms_in_words(the_list)) != before:
            record(event, actor, Note(["Changed the sign-ups"], [before], [after]), wide=False)


def edit(*, signup: SignUp, actor: Actor, details: Details) -> None:
    """A new address gets a new link, since the old one may have gone to the wrong person."""
    with _directing(signup, actor) as signup:
        given = details.checked_for(signup.event)
        changed = [name for name, value in given.items() if getattr(signup, name) != value]
        if {"name", "partner"} & set(changed):
            _check_not_here(signup)
            signup.player = None
        if "email" in changed and signup.email:
            signup.key = new_key()
        vars(signup).update(given)
        if "email" in changed:
            signup.may_be_mailed = signup.needs_its_link = may_mail_for_the_director(signup)
        if changed:
            _save(signup, actor, f"changed the {listed(changed)}")


def give_a_place(*, signup: SignUp, actor: Actor) -> None:
    """Even past the cap."""
    with _directing(signup, actor) as signup:
        if not signup.has_a_place:
            _put_back(signup, actor, SignUp.Status.IN)


def put_back(*, signup: SignUp, actor: Actor) -> None:
    """As they were before it was cancelled. Whoever was given their place keeps it too."""
    with _directing(signup, actor) as signup:
        if signup.is_cancelled:
            status = SignUp.Status.IN if signup.had_a_place else SignUp.Status.WAITING
            _put_back(signup, actor, status)


def move_ahead(*, signup: SignUp, actor: Actor, of_id: int) -> None:
    """On the waiting list."""
    with _directing(signup, actor) as signup:
        queue = list(signup.event.signups.waiting())
        turns = [each.turn for each in queue]
        other = next((each for each in queue if each.id == of_id), None)
        if other is None or other == signup or signup not in queue:
            raise Conflict(
                "Both must be on the waiting list. It may have just changed.", code="stale"
            )
        queue.remove(signup)
        queue.insert(queue.index(other), signup)
        for each, turn in zip(queue, turns, strict=True):
            each.turn = turn
        SignUp.objects.bulk_update(queue, ["turn"], batch_size=500)
        note_on_the_list(signup, actor, f"moved ahead of sign-up {other.number}")


def count_separately(*, signup: SignUp, actor: Actor) -> None:
    """What looked like a repeat is someone else. They keep whatever they were told."""
    with _directing(signup, actor) as signup:
        if signup.repeat_of:
            signup.repeat_of = None
            _save(signup, actor, "counted as another person")


def set_paid_ahead(*, signup: SignUp, actor: Actor, has_paid: bool) -> None:
    """To say that they have not is also how money is given back."""
    with _directing(signup, actor) as signup:
        if has_paid == bool(signup.paid_ahead):
            return
        if has_paid:
            _check_not_here(signup)
            if not fee_for(signup.event):
                raise Conflict("This event has no fee. Set one under Prizes.", code="no_fee")
        cents = signup.paid_ahead or share_of_the_fee(signup, fee_for(signup.event))
        signup.paid_ahead = cents if has_paid else 0
        purse = purse_of(signup.event)
        amount = purse.show(cents) if purse else ""
        _save(
            signup,
            actor,
            f"paid {amount} ahead" if has_paid else f"took back the {amount} paid ahead",
        )


def mark_told(*, signup: SignUp, actor: Actor, seen: str) -> None:
    """``seen`` is the name of the news that the director passed on."""
    with _directing(signup, actor) as signup:
        facts = Facts.of(signup.event)
        if seen != facts.name_for(signup):
            raise Conflict(f"There is more news for {signup.label}. Look again.", code="stale")
        signup.told = facts.as_told_to(signup)
        signup.save()


def write_to_everyone(*, event: Event, actor: Actor, text: str) -> None:
    """It is mailed where it can be, and shown at each person's link."""
    actor.must_direct(event.club_id)
    with keeping_the_list(event) as event:
        if not tidy_lines(text):
            raise Invalid("Type your message.", field="text")
        if not event.signups.standing().exists():
            raise Conflict("Nobody has signed up yet.", code="nobody")
        rate_limits.MESSAGES_FROM_ONE_CLUB.count(event.club_id)
        event.signup_messages.create(text=tidy_lines(text))
        record(event, actor, Note(["Wrote to everyone who has signed up"]), wide=False)


def share_of_the_fee(signup: SignUp, fee: int) -> int:
    """Someone who wants a partner pays half of a pair's."""
    return fee * len(signup.names) // signup.event.first_stage.rules.variant.players_per_side


def _directing(signup: SignUp, actor: Actor) -> AbstractContextManager[SignUp]:
    actor.must_direct(signup.event.club_id)
    return changing(signup)


def _put_back(signup: SignUp, actor: Actor, status: str) -> None:
    check_not_finished(signup.event)
    if signup.is_erased:
        raise Conflict("That sign-up has been erased. Add them afresh.", code="stale")
    if signup.is_cancelled and (earlier := earlier_sign_up(signup)):
        raise Conflict(f"{earlier.label} has signed up again, and is on the list already.")
    signup.repeats.filter(ending=signup.ending, status=signup.status).update(
        status=status, ending=""
    )
    signup.status, signup.ending = status, ""
    _save(signup, actor, "given a place" if signup.has_a_place else "put back on the waiting list")


def _check_not_here(signup: SignUp) -> None:
    if signup.has_arrived:
        raise Conflict(
            f"{signup.label} has arrived. Take money at Check-in, and mend a name on the roster.",
            code="arrived",
        )


def _save(signup: SignUp, actor: Actor, deed: str) -> None:
    signup.save()
    note_on_the_list(signup, actor, deed)


def _terms_in_words(the_list: SignUpList) -> str:
    words = ["open" if the_list.is_open else "closed"]
    words.append(f"{the_list.cap} places" if the_list.cap else "no cap")
    if the_list.closes_at:
        closes_at = the_list.closes_at.astimezone(the_list.event.club.zone)
        words.append(f"until {date_format(closes_at, 'j F Y, g:i a')}")
    return ", ".join(words)
