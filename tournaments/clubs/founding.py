"""Starting a site: its first club and its first director."""

from zoneinfo import available_timezones

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import constant_time_compare, salted_hmac

from games.refusals import Conflict, Forbidden
from tournaments.clubs.actors import Actor, signed_in
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club, Membership
from tournaments.clubs.names import checked_name, match_key


def setup_key() -> str | None:
    """The key in the first-run link. It exists only until the site has an owner."""
    if User.objects.filter(is_superuser=True).exists():
        return None
    return salted_hmac("first-run", "link", algorithm="sha256").hexdigest()[:40]


def check_setup_key(key: str) -> None:
    expected = setup_key()
    if expected is None:
        raise Conflict("This site is already set up, so that link has expired. Please sign in.")
    if not constant_time_compare(key, expected):
        raise Forbidden("That is not this site's set-up link. Use the one that Skunkline printed.")


def unclaimed_club() -> Club | None:
    """A club that a command made before the first run, which the first run then takes over."""
    return Club.objects.filter(is_sample=False).first()


@transaction.atomic
def set_up_site(
    *, key: str, club_name: str, scheme: str, time_zone: str, username: str, password: str
) -> User:
    check_setup_key(key)
    owner, _ = User.objects.get_or_create(username=username)
    owner.is_superuser = True
    owner.set_password(password)
    owner.save()
    club = unclaimed_club() or Club.objects.create(name=checked_name(club_name))
    for each_club in Club.objects.all():
        Membership.objects.get_or_create(club=each_club, user=owner)
    edit_club(
        club=club, actor=signed_in(owner.id), name=club_name, scheme=scheme, time_zone=time_zone
    )
    return owner


@transaction.atomic
def found_club(*, name: str, is_sample: bool = False) -> Club:
    """A new club, which the site's owner directs."""
    club = Club.objects.create(name=checked_name(name), is_sample=is_sample)
    for owner in User.objects.filter(is_superuser=True):
        club.memberships.create(user=owner)
    return club


@transaction.atomic
def add_club(*, owner: User, name: str, scheme: str, time_zone: str) -> Club:
    """A command chooses its club by name, so no two may share one."""
    if match_key(name) in map(match_key, Club.objects.values_list("name", flat=True)):
        raise Conflict("This site already has a club of that name.", field="name")
    club = found_club(name=name)
    edit_club(club=club, actor=signed_in(owner.id), name=name, scheme=scheme, time_zone=time_zone)
    return club


def edit_club(*, club: Club, actor: Actor, name: str, scheme: str, time_zone: str) -> None:
    with directing_club(club.id, actor) as club:
        before = _summary(club)
        club.name, club.scheme = checked_name(name), scheme
        if time_zone in available_timezones():
            club.time_zone = time_zone
        club.save()
        if _summary(club) != before:
            note = Note(["Changed the club's settings"], [before], [_summary(club)])
            record_in_club(club, actor, note)


def _summary(club: Club) -> str:
    return f"{club.name}, {club.scheme} scoring, {club.time_zone} time"
