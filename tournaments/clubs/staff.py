"""A club's directors and scorers: inviting them, and removing them."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.refusals import Conflict, Forbidden
from tournaments.clubs import history
from tournaments.clubs.actors import Actor, signed_in
from tournaments.clubs.changes import directing_club, record_in_club
from tournaments.clubs.history import Note
from tournaments.clubs.models import Club, Invitation, Membership, Role

MOST_INVITATIONS = 50


def invite(*, club: Club, actor: Actor, role: str, email: str = "") -> Invitation:
    with directing_club(club.id, actor):
        if open_invitations().filter(club=club).count() >= MOST_INVITATIONS:
            raise Conflict(
                f"A club can have {MOST_INVITATIONS} invitations open. Cancel one first."
            )
        history.write(Note([f"Invited a {role}"]), actor=actor, club_id=club.id)
        return club.invitations.create(role=role, email=email)


def cancel_invitation(*, club: Club, actor: Actor, invitation_id: int) -> None:
    with directing_club(club.id, actor):
        cancelled, _ = club.invitations.filter(pk=invitation_id).delete()
        if cancelled:
            history.write(Note(["Cancelled an invitation"]), actor=actor, club_id=club.id)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


def find_invitation(key: str) -> Invitation:
    if invitation := open_invitations().filter(key=key).first():
        return invitation
    raise _no_longer_open()


@transaction.atomic
def accept_invitation(*, invitation: Invitation, user: User) -> Membership:
    """The user may be a new one, not yet saved. A scorer's invitation demotes no director."""
    was_open, _ = open_invitations().filter(pk=invitation.pk).delete()
    if not was_open:
        raise _no_longer_open()
    user.email = user.email or invitation.email
    user.save()
    club = invitation.club
    membership, _ = club.memberships.get_or_create(user=user, defaults={"role": invitation.role})
    if invitation.role == Role.DIRECTOR:
        membership.role = Role.DIRECTOR
        membership.save()
    history.write(Note(["Accepted an invitation"]), actor=signed_in(user.id), club_id=club.id)
    return membership


def remove_member(*, club: Club, actor: Actor, membership_id: int) -> None:
    """Their API tokens go with them."""
    with directing_club(club.id, actor):
        membership = club.memberships.filter(pk=membership_id).first()
        if membership is None:
            return
        if membership.user.is_superuser:
            raise Conflict("The site's owner looks after every club, and cannot be removed.")
        if not club.memberships.filter(role=Role.DIRECTOR).exclude(pk=membership.pk).exists():
            raise Conflict("A club needs a director. Invite another one first.")
        membership.delete()
        note = Note([f"Removed {membership.user.username} as a {membership.role}"])
        record_in_club(club, actor, note)


def _no_longer_open() -> Forbidden:
    return Forbidden(
        "That invitation has been used, was cancelled or is over two weeks old. "
        "If it was you who used it, sign in. Otherwise ask the club's director for another."
    )
