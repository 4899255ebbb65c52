"""Matches that anyone can start. They belong to no club, and are forgotten after a while."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from itertools import zip_longest

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.actions import Action, Mover
from games.dealt.table import Due
from games.dealt.turns import Turn, take_turn
from games.models import SIDE_NAME_LENGTH, Friendly, Game, Match, Reporting, Side, new_key
from games.moves import agree_to_share, make_move
from games.refusals import Conflict, Forbidden, Invalid, TooMany
from scoring.rules import Rules

KEPT_FOR = timedelta(days=90)
KEPT_AGAINST_THE_COMPUTER = timedelta(days=7)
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
    dealt: bool = False,
    computers: Sequence[str] = (),
) -> Friendly:
    """``names`` are the sides' or, if ``dealt``, the seats'. So are ``computers``, by level."""
    _check_names(names, rules.variant.seats if dealt else rules.variant.sides)
    _check_computers(computers, len(names), dealt=dealt)
    started_from = salted_hmac("friendly", address, algorithm="sha256").hexdigest()
    _check_rate(started_from)
    match = Match.objects.create(rules_data=rules.to_data(), first_to=first_to)
    for seat, (name, level) in enumerate(zip_longest(names, computers, fillvalue="")):
        match.sides.create(
            number=rules.variant.side_of(seat),
            is_partner=seat >= rules.variant.sides,
            name=name,
            computer=level,
            key="" if level else new_key(),
            shares_phone=one_phone and not dealt,
        )
    if dealt:
        take_turn(match=match, number=1, seat=0, seq=0, turn=Turn(Due.DEAL))
    is_solo = len(names) - sum(map(bool, computers)) == 1
    expires_at = timezone.now() + (KEPT_AGAINST_THE_COMPUTER if is_solo else KEPT_FOR)
    return Friendly.objects.create(
        match=match, started_from=started_from, expires_at=expires_at, is_dealt=dealt
    )


def start_again(*, holder: Side, address: str, level: str = "") -> Friendly:
    """The same players and rules. Whoever asks is the host, and may give the computer a level."""
    match = holder.match
    seats = sorted(match.sides.all(), key=lambda each: each.seat)
    seats = seats[holder.seat :] + seats[: holder.seat]
    return start_friendly(
        names=[each.name for each in seats],
        rules=match.rules,
        address=address,
        first_to=match.first_to,
        one_phone=all(each.shares_phone for each in seats),
        dealt=match.friendly.is_dealt,
        computers=[each.computer and (level or each.computer) for each in seats],
    )


def forget_expired_friendlies() -> None:
    Match.objects.filter(friendly__expires_at__lt=timezone.now()).delete()


def side_names(seats: Sequence[Side]) -> list[str]:
    numbers = sorted({seat.number for seat in seats})
    return [" & ".join(seat.name for seat in seats if seat.number == side) for side in numbers]


def side_with_key(key: str) -> Side | None:
    return Side.objects.filter(key=key).first() if key.isalnum() else None


def note_joined(side: Side) -> None:
    with _locked(side.match):
        Side.objects.filter(pk=side.pk).update(has_joined=True)


def replace_invitations(*, match: Match, holder: Side | None) -> None:
    """Whoever started the match shuts out the phones that joined it, and invites afresh."""
    if holder is None or holder.seat != 0:
        raise Forbidden("Only the player who started a match can replace its links.")
    with _locked(match) as match:
        for side in match.sides.filter(computer="").exclude(pk=holder.pk):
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
    _check_not_dealt(match)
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


def play_in_friendly(*, holder: Side, number: int, seq: int, turn: Turn) -> Game:
    check_dealt(holder.match)
    with _locked(holder.match) as match:
        return take_turn(match=match, number=number, seat=holder.seat, seq=seq, turn=turn)


def check_dealt(match: Match) -> None:
    if not Friendly.objects.filter(match=match, is_dealt=True).exists():
        raise Conflict("The site does not deal the cards in this match.", code="not_dealt")


def share_in_friendly(*, match: Match, mover: Mover, agreed: bool, for_all: bool = False) -> None:
    """``for_all`` is for opponents who have not joined on a phone, and agree on this one."""
    _check_not_dealt(match)
    if mover.side is None:
        raise Forbidden("Only the players in a match can agree to share a phone.")
    with _locked(match) as match:
        absent = match.sides.filter(has_joined=False) if for_all else []
        guests = [side.number for side in absent]
        agree_to_share(match=match, sides=[mover.side, *guests], agreed=agreed)


@contextmanager
def _locked(match: Match) -> Iterator[Match]:
    with transaction.atomic():
        current = Match.objects.select_for_update(no_key=True).get(pk=match.pk)
        yield current
        current.mark_board_changed()


def _check_not_dealt(match: Match) -> None:
    if match.friendly.is_dealt:
        raise Conflict(
            "In a dealt game the cards move the pegs. Nothing is pegged by hand or taken back.",
            code="dealt",
        )


def _check_computers(computers: Sequence[str], seats: int, *, dealt: bool) -> None:
    if any(computers) and not dealt:
        raise Invalid("The computer plays only when the site deals.", field="computers")
    if len(computers) > seats or sum(map(bool, computers)) == seats:
        raise Invalid(f"There are {seats} seats, and a person must have one.", field="computers")


def _check_names(names: Sequence[str], sides: int) -> None:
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
