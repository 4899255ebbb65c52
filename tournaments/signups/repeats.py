"""Someone who signs up twice takes one place.

Whoever sends the second may be a stranger, so they are told nothing of the first and gain no power
over it. They get a sign-up of their own, which fares as a newcomer's would but is never counted.
"""

from tournaments.clubs.names import spelling_key
from tournaments.signups.models import SignUp


def earlier_sign_up(signup: SignUp) -> SignUp | None:
    """One that already holds a place, or waits for one, for everyone named in this one."""
    others = signup.event.signups.counted().standing().exclude(pk=signup.pk)
    wanted = _keys(signup)
    for other in others.iterator():
        if wanted <= _keys(other) and not _are_namesakes(signup, other):
            return other
    return None


def pass_on_to_a_repeat(cancelled: SignUp) -> None:
    """Its repeats end with it. But one with details of its own may be another person's."""
    repeats = list(cancelled.repeats.standing())
    heir = next((each for each in repeats if _may_be_someone_else(each, cancelled)), None)
    for repeat in repeats:
        if heir and _may_be_someone_else(repeat, cancelled):
            repeat.repeat_of = None if repeat == heir else heir
        else:
            repeat.status, repeat.ending = cancelled.status, cancelled.ending
        repeat.save()


def _keys(signup: SignUp) -> set[str]:
    return set(map(spelling_key, signup.names))


def _are_namesakes(one: SignUp, other: SignUp) -> bool:
    has_the_same_name = spelling_key(one.name) == spelling_key(other.name)
    has_two_addresses = one.email and other.email and one.email.casefold() != other.email.casefold()
    return bool(has_the_same_name and has_two_addresses)


def _may_be_someone_else(repeat: SignUp, first: SignUp) -> bool:
    if first.ending != SignUp.Ending.OWN_CHOICE:
        return False
    is_the_partner = spelling_key(repeat.name) != spelling_key(first.name)
    has_its_own_email = repeat.email and repeat.email.casefold() != first.email.casefold()
    return bool(is_the_partner or has_its_own_email or repeat.phone not in ("", first.phone))
