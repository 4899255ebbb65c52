"""Signing up, and cancelling: by the person themselves, or by the director for them."""

from dataclasses import dataclass

from django.conf import settings

from games.refusals import Conflict, Forbidden, Invalid, TooMany
from tournaments import rate_limits
from tournaments.clubs.actors import Actor
from tournaments.clubs.keys import digest
from tournaments.clubs.names import checked_name, spelling_key, tidy
from tournaments.events.changes import check_not_finished
from tournaments.events.entries.entering import MOST_ENTRIES
from tournaments.events.models import Event
from tournaments.signups.models import SignUp, SignUpList
from tournaments.signups.news import Facts, knows_own_status
from tournaments.signups.places import (
    changing,
    fill_places,
    keeping_the_list,
    last_in_turn,
    list_of,
    note_on_the_list,
)
from tournaments.signups.repeats import earlier_sign_up, pass_on_to_a_repeat

MOST_SIGN_UPS = 2 * MOST_ENTRIES


@dataclass(frozen=True)
class Details:
    name: str
    partner: str = ""
    email: str = ""
    phone: str = ""

    def checked_for(self, event: Event) -> dict[str, str]:
        name, partner = checked_name(self.name), tidy(self.partner)
        if partner and not event.first_stage.rules.variant.is_in_pairs:
            raise Invalid(
                "This event is not for pairs. Sign each person up alone.", field="partner"
            )
        if spelling_key(name) == spelling_key(partner) and partner:
            raise Invalid("That is the same name. Add an initial to one.", field="partner")
        return {"name": name, "partner": partner, "email": self.email, "phone": tidy(self.phone)}


def sign_up(*, event: Event, details: Details, network: str, browser: str = "") -> SignUp:
    """For anyone. ``browser`` is a secret that the sender would send again with a double tap."""
    rate_limits.SIGN_UPS_FROM_ONE_ADDRESS.count(network)
    with keeping_the_list(event) as event:
        check_takes_sign_ups(event)
        given = details.checked_for(event) | {"browser": browser and digest(browser)}
        if browser and (sent_before := event.signups.standing().filter(**given).first()):
            return sent_before
        signup = SignUp(event=event, **given)
        signup.repeat_of = earlier_sign_up(signup)
        signup.may_be_mailed = _may_mail_a_stranger(signup, network)
        if signup.repeat_of and signup.may_be_mailed:
            first = event.signups.filter(pk=signup.repeat_of.pk, email__iexact=signup.email)
            first.update(may_be_mailed=True, needs_its_link=True)
        _join_the_list(signup)
        note_on_the_list(signup, Actor(signup_id=signup.id), "made")
    return signup


def add_to_the_list(
    *, event: Event, actor: Actor, details: Details, is_someone_else: bool = False
) -> SignUp:
    """For someone who has telephoned. It works after sign-ups have closed too."""
    actor.must_direct(event.club_id)
    with keeping_the_list(event) as event:
        check_not_finished(event)
        SignUpList.objects.get_or_create(event=event)
        signup = SignUp(event=event, **details.checked_for(event))
        if not is_someone_else and (earlier := earlier_sign_up(signup)):
            raise Conflict(f"{earlier.label} is already on the list.", code="already_signed_up")
        signup.may_be_mailed = may_mail_for_the_director(signup)
        _join_the_list(signup)
        note_on_the_list(signup, actor, "added")
    return signup


def cancel(*, signup: SignUp, actor: Actor, is_a_no_show: bool = False) -> SignUp:
    check_is_theirs(signup, actor)
    with changing(signup) as signup:
        if signup.has_arrived:
            raise Conflict(
                "That sign-up has been checked in. The director can take them out at Check-in.",
                code="arrived",
            )
        by_the_director = SignUp.Ending.NO_SHOW if is_a_no_show else SignUp.Ending.REMOVED
        is_own_choice = actor.signup_id == signup.id
        end(signup, actor, SignUp.Ending.OWN_CHOICE if is_own_choice else by_the_director)
    return signup


def end(signup: SignUp, actor: Actor, ending: SignUp.Ending) -> None:
    """For services that are keeping the list."""
    if signup.is_cancelled:
        return
    signup.had_a_place = signup.has_a_place
    signup.status, signup.ending = SignUp.Status.CANCELLED, ending
    if ending == SignUp.Ending.OWN_CHOICE:
        knows_own_status(signup)
    signup.save()
    pass_on_to_a_repeat(signup)
    note_on_the_list(signup, actor, ending.label.lower())


def rejoin(*, signup: SignUp, actor: Actor) -> None:
    """After cancelling by mistake. Their place may have gone, so they wait their turn again."""
    check_is_theirs(signup, actor)
    with changing(signup) as signup:
        if not signup.is_cancelled:
            return
        if signup.ending != SignUp.Ending.OWN_CHOICE:
            raise Conflict("The director took that sign-up off the list. Ask them to put it back.")
        check_takes_sign_ups(signup.event)
        signup.repeat_of = earlier_sign_up(signup)
        signup.status, signup.ending = SignUp.Status.WAITING, ""
        _take_a_turn(signup)
        knows_own_status(signup)
        signup.save()
        note_on_the_list(signup, actor, "made again")


def check_is_theirs(signup: SignUp, actor: Actor) -> None:
    if actor.signup_id != signup.id and not actor.directs(signup.event.club_id):
        raise Forbidden("That needs the sign-up's own link or key, or the director.")


def check_takes_sign_ups(event: Event) -> None:
    the_list = list_of(event)
    if the_list is None or not the_list.takes_sign_ups:
        ask = f"Ask {event.contact.rstrip('.')}." if event.contact else "Ask the director."
        raise Conflict(f"This event is not taking sign-ups here. {ask}", code="signups_closed")


def may_mail_for_the_director(signup: SignUp) -> bool:
    return _is_within(signup, (rate_limits.MAIL_FROM_ONE_CLUB, signup.event.club_id))


def _may_mail_a_stranger(signup: SignUp, network: str) -> bool:
    """Past a limit they still get their place, and their link on the screen."""
    return _is_within(
        signup,
        (rate_limits.SIGN_UP_MAIL_TO_ONE_MAILBOX, signup.email.casefold()),
        (rate_limits.SIGN_UP_MAIL_FROM_ONE_ADDRESS, network),
        (rate_limits.SIGN_UP_MAIL_FROM_ONE_CLUB, signup.event.club_id),
    )


def _is_within(signup: SignUp, *limits: tuple[rate_limits.Limit, object]) -> bool:
    if not (settings.SENDS_MAIL and signup.email):
        return False
    try:
        for limit, who in limits:
            limit.count(who)
    except TooMany:
        return False
    return True


def _join_the_list(signup: SignUp) -> None:
    event = signup.event
    if event.signups.count() >= MOST_SIGN_UPS:
        raise Conflict(f"A list holds at most {MOST_SIGN_UPS:,} sign-ups.", code="list_full")
    the_list = SignUpList.objects.get(event=event)
    signup.number = the_list.made_so_far = the_list.made_so_far + 1
    the_list.save(update_fields=["made_so_far"])
    signup.first_date, signup.needs_its_link = event.date, signup.may_be_mailed
    _take_a_turn(signup)
    signup.told = Facts.of(event).as_told_to(signup)
    signup.save()


def _take_a_turn(signup: SignUp) -> None:
    signup.turn = last_in_turn(signup.event)
    signup.save()
    fill_places(signup.event)
    signup.refresh_from_db(fields=["status"])
