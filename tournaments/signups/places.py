"""How the list is changed: under its event's lock, after which any free place is filled."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Max

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import locked, mark_event_changed, record
from tournaments.events.models import Event
from tournaments.events.rows import in_batches
from tournaments.signups.letters import mail_any_news
from tournaments.signups.models import SignUp, SignUpList


def list_of(event: Event) -> SignUpList | None:
    return getattr(event, "signup_list", None)


@contextmanager
def keeping_the_list(event: Event) -> Iterator[Event]:
    with locked(event.id) as event:
        yield event
        event.refresh_from_db()
        if list_of(event):
            fill_places(event)
            mark_event_changed(event, wide=False)
            mail_any_news(event)


@contextmanager
def changing(signup: SignUp) -> Iterator[SignUp]:
    """Gives it as it is now."""
    with keeping_the_list(signup.event) as event:
        yield find_sign_up(event, signup.id)


def find_sign_up(event: Event, signup_id: int) -> SignUp:
    found = event.signups.filter(pk=signup_id).first()
    if found is None:
        raise Conflict("That sign-up has been erased.", code="stale")
    return found


def fill_places(event: Event) -> None:
    """In turn. A pair cannot use half a place, so that goes to the next who wants a partner."""
    if event.is_finished or event.date < event.club.today():
        return
    seats, promoted = SignUpList.objects.get(event=event).seats_free, []
    waiting = list(event.signups.waiting())
    still_waiting = {signup.id for signup in waiting}
    for signup in waiting:
        fits = seats is None or len(signup.names) <= seats
        if signup.repeat_of_id:
            # It goes with the first, or is told what a newcomer would be, but never a false hope.
            fits = signup.repeat_of_id in promoted or (
                fits and signup.repeat_of_id not in still_waiting
            )
        elif fits and seats is not None:
            seats -= len(signup.names)
        if fits:
            promoted.append(signup.id)
    for some in in_batches(promoted):
        event.signups.filter(pk__in=some).update(status=SignUp.Status.IN)


def last_in_turn(event: Event) -> int:
    return 1 + (event.signups.aggregate(last=Max("turn"))["last"] or 0)


def note_on_the_list(signup: SignUp, actor: Actor, deed: str) -> None:
    """By number, since the history outlasts the name."""
    record(signup.event, actor, Note([f"Sign-up {signup.number}: {deed}"]), wide=False)
