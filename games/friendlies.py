"""Matches that anyone can start. They belong to no club, and are forgotten after a while."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.actions import Action, Mover
from games.models import SIDE_NAME_LENGTH, Friendly, Game, Match, Reporting, Side, new_key
from games.moves import agree_to_share, make_move
from games.refusals import Forbidden, Invalid, TooMany
from scoring.rules import Rules

KEPT_FOR = timedelta(days=90)
# A whole hall can share one address, so this is far more than one person needs.
AN_HOUR_FROM_ONE_ADDRESS = 60
AN_HOUR_IN_ALL = 600


@transaction.atomic
def start_friendly(
    *,
    names: Sequence[str],
    rules: Rules,
    address: str,
    first_to: int | None = None,
    one_phone: bool = False,
) -> Friendly:
    _check_names(names, rules)
    started_from = salted_hmac("friendly", address, algorithm="sha256").hexdigest()
    _check_rate(started_from)
    Match.objects.filter(friendly__started_at__lt=timezone.now() - KEPT_FOR).delete()
    match = Match.objects.create(rules_data=rules.to_data(), first_to=first_to)
    for number, name in enumerate(names):
        match.sides.create(number=number, name=name, key=new_key(), shares_phone=one_phone)
    return Friendly.objects.create(match=match, started_from=started_from)


def side_with_key(key: str) -> Side | None:
    return Side.objects.filter(key=key).first() if key.isalnum() else None


def note_joined(side: Side) -> None:
    Side.objects.filter(pk=side.pk).update(has_joined=True)


def replace_invitations(*, match: Match, mover: Mover) -> None:
    """Whoever started the match shuts out the phones that joined it, and invites afresh."""
    if mover.side != 0:
        raise Forbidden("Only the player who started a match can replace its links.")
    with _locked(match) as match:
        for side in match.sides.exclude(number=0):
            side.key, side.has_joined = new_key(), False
            side.save()


def move_in_friendly(
    *,
    match: Match,
    number: int,
    mover: Mover,
    action: Action,
    version: str | None = None,
    from_a_page: bool = False,
) -> Game:
    with _locked(match) as match:
        moved = make_move(
            match=match,
            number=number,
            mover=mover,
            action=action,
            reporting=Reporting.TRUST,
            version=version,
            from_a_page=from_a_page,
        )
    return moved.game


def share_in_friendly(*, match: Match, mover: Mover, agreed: bool) -> None:
    if mover.side is None:
        raise Forbidden("Only the players in a match can agree to share a phone.")
    with _locked(match) as match:
        agree_to_share(match=match, sides=[mover.side], agreed=agreed)


@contextmanager
def _locked(match: Match) -> Iterator[Match]:
    with transaction.atomic():
        yield Match.objects.select_for_update(no_key=True).get(pk=match.pk)


def _check_names(names: Sequence[str], rules: Rules) -> None:
    sides = rules.variant.sides
    if len(names) != sides or not all(0 < len(name) <= SIDE_NAME_LENGTH for name in names):
        raise Invalid(f"Give {sides} names, each of up to {SIDE_NAME_LENGTH} characters.")
    if len({name.casefold() for name in names}) < sides:
        raise Invalid("Give each side a different name, so that the pegs can be told apart.")


def _check_rate(started_from: str) -> None:
    recent = Friendly.objects.filter(started_at__gt=timezone.now() - timedelta(hours=1))
    from_here = recent.filter(started_from=started_from)
    if from_here.count() >= AN_HOUR_FROM_ONE_ADDRESS or recent.count() >= AN_HOUR_IN_ALL:
        detail = "A great many matches have just been started. Please try again in an hour."
        raise TooMany(detail, retry_after=60 * 60)
