"""How the list is changed: under its event's lock, after which any free place is filled."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Max

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import Note
from tournaments.events.changes import locked, mark_event_changed, record
from tournaments.events.models import Event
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
    for signup in event.signups.waiting().iterator():
        if seats is not None and seats <= 0:
            break
        if seats is None or len(signup.names) <= seats:
            promoted.append(signup)
            if seats is not None and not signup.repeat_of_id:
                seats -= len(signup.names)
    for signup in promoted:
        signup.status = SignUp.Status.IN
    SignUp.objects.bulk_update(promoted, ["status"], batch_size=500)


def last_in_turn(event: Event) -> int:
    return 1 + (event.signups.aggregate(last=Max("turn"))["last"] or 0)


def note_on_the_list(signup: SignUp, actor: Actor, deed: str) -> None:
    """By number, since the history outlasts the name."""
    record(signup.event, actor, Note([f"Sign-up {signup.id}: {deed}"]), wide=False)
