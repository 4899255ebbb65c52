"""A sign-up's details are erased when anyone asks, and in any case soon after the event."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from games.models import new_key
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Player
from tournaments.clubs.names import spelling_key
from tournaments.events.changes import locked
from tournaments.events.models import Event
from tournaments.signups.models import ERASED, Message, SignUp, SignUpList
from tournaments.signups.news import knows_own_status
from tournaments.signups.places import find_sign_up, keeping_the_list, note_on_the_list
from tournaments.signups.signing_up import check_is_theirs, end

KEPT_AFTER_THE_EVENT = timedelta(days=30)


def forget_sign_up(*, signup: SignUp, actor: Actor) -> None:
    """It is cancelled too. Someone who has arrived stays in the event, and on the roster."""
    check_is_theirs(signup, actor)
    with locked(signup.event_id, even_if_elsewhere=True) as event:
        signup = find_sign_up(event, signup.id)
        the_list = SignUpList.objects.get(event=event)
        the_list.erased.append(signup.made_at.isoformat())
        the_list.save(update_fields=["erased"])
        if event.kept_elsewhere:
            _blank_or_delete(signup)
            return
        with keeping_the_list(event):
            is_own = actor.signup_id == signup.id
            end(signup, actor, SignUp.Ending.OWN_CHOICE if is_own else SignUp.Ending.REMOVED)
            note_on_the_list(signup, actor, "erased")
            _blank_or_delete(signup)


def forget_again(event: Event, players: Iterable[Player]) -> None:
    """After a copy has arrived: those erased here before, and those of these erased players."""
    erased = SignUpList.objects.filter(event=event).values_list("erased", flat=True).first() or []
    theirs = {signup.id for player in players for signup in sign_ups_of(player)}
    for signup in event.signups.all() if erased or theirs else []:
        if signup.id in theirs or signup.made_at.isoformat() in erased:
            _blank_or_delete(signup)


def sign_ups_of(player: Player) -> list[SignUp]:
    """Those that were theirs at a door, or that name them and no other address."""

    def names_them(signup: SignUp) -> bool:
        emails = {signup.email.casefold(), player.email.casefold()} - {""}
        is_first = spelling_key(signup.name) == spelling_key(player.name) and len(emails) < 2
        return signup.player_id == player.id or (is_first and not signup.player_id)

    return list(filter(names_them, SignUp.objects.filter(event__club=player.club_id).counted()))


def forget_old_sign_ups() -> None:
    """Those who came are on the roster by now."""
    long_ago = (timezone.now() - KEPT_AFTER_THE_EVENT).date()
    old = SignUp.objects.filter(event__date__lt=long_ago, made_at__date__lt=long_ago)
    for signup in old.counted().exclude(name=ERASED, paid_ahead__gt=0):
        _blank_or_delete(signup)
    Message.objects.filter(event__date__lt=long_ago, made_at__date__lt=long_ago).delete()


def _blank_or_delete(signup: SignUp) -> None:
    """Money that is still held stays on the list, under no name."""
    signup.repeats.all().delete()
    if not signup.paid_ahead:
        signup.delete()
        return
    signup.name, signup.key, signup.player = ERASED, new_key(), None
    signup.partner = signup.email = signup.phone = signup.browser = ""
    signup.status = SignUp.Status.CANCELLED
    signup.ending = signup.ending or SignUp.Ending.NO_SHOW
    knows_own_status(signup)
    signup.save()
