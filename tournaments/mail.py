"""The mail that a hosted site sends. Each job takes an id, and so holds no key and no address."""

from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from games.refusals import Conflict, Invalid
from tournaments.background.jobs import job_task, start
from tournaments.background.models import Job
from tournaments.clubs import keys, staff
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import Club, Invitation, PersonalKey, Player
from tournaments.clubs.names import tidy
from tournaments.leagues.models import Team
from tournaments.rate_limits import MAIL_FROM_ONE_CLUB, RESETS_FOR_ONE_MAILBOX


def invite_by_mail(*, club: Club, actor: Actor, role: str, email: str) -> Invitation:
    """Where no mail can be sent, the director hands the link over instead."""
    sends = settings.SENDS_MAIL and email
    if sends:
        MAIL_FROM_ONE_CLUB.count(club.id)
    invitation = staff.invite(club=club, actor=actor, role=role, email=email)
    if sends:
        start(send_invitation, invitation_id=invitation.id)
    return invitation


def mail_personal_link(*, player: Player, actor: Actor) -> None:
    keys.personal_key(player=player, actor=actor)
    _check_site_sends_mail()
    if not player.email:
        raise Invalid(f"{player.name} has no email address on the roster.")
    MAIL_FROM_ONE_CLUB.count(player.club_id)
    start(send_personal_link, player_id=player.id)


def mail_captains_link(*, team: Team, actor: Actor) -> None:
    actor.must_direct(team.league.club_id)
    _check_site_sends_mail()
    if not (team.captain and team.captain.email):
        raise Invalid(f"{team.name} has no captain with an email address.")
    MAIL_FROM_ONE_CLUB.count(team.league.club_id)
    start(send_captains_link, team_id=team.id)


def mail_password_reset(*, email: str) -> None:
    """The same to whoever asks, whether or not the address is known."""
    _check_site_sends_mail()
    RESETS_FOR_ONE_MAILBOX.count(email.casefold())
    for user in User.objects.filter(email__iexact=email, is_active=True):
        start(send_password_reset, user_id=user.id)


@job_task
def send_invitation(job: Job, invitation_id: int) -> None:
    for invitation in staff.open_invitations().filter(pk=invitation_id):
        subject = f"Help to run {invitation.club.name}"
        path = reverse("invitation", args=[invitation.key])
        send_letter(job, invitation.email, subject, "invitation", path, invitation=invitation)


@job_task
def send_personal_link(job: Job, player_id: int) -> None:
    for held in PersonalKey.objects.filter(player=player_id):
        subject = f"Your link for scores at {held.player.club.name}"
        path = reverse("personal-link", args=[held.key])
        send_letter(job, held.player.email, subject, "personal_link", path, player=held.player)


@job_task
def send_captains_link(job: Job, team_id: int) -> None:
    for team in Team.objects.filter(pk=team_id):
        if team.captain:
            subject, path = f"Your link for {team.name}", reverse("captain", args=[team.key])
            send_letter(job, team.captain.email, subject, "captains_link", path, team=team)


@job_task
def send_password_reset(job: Job, user_id: int) -> None:
    for user in User.objects.filter(pk=user_id):
        who = urlsafe_base64_encode(str(user.id).encode())
        path = reverse("new-password", args=[who, default_token_generator.make_token(user)])
        send_letter(
            job, user.email, "A new password for Skunkline", "password_reset", path, user=user
        )


def send_letter(
    job: Job, to: str, subject: str, template: str, path: str, /, **context: Any
) -> None:
    body = render_to_string(f"mail/{template}.txt", {"link": settings.SITE_URL + path, **context})
    # Should a worker die just after sending, this lets the mailbox see the repeat for what it is.
    message_id = f"<{job.id}.{job.made_at:%Y%m%d%H%M%S%f}@{settings.ALLOWED_HOSTS[0]}>"
    EmailMessage(tidy(subject), body, to=[to], headers={"Message-ID": message_id}).send()


def _check_site_sends_mail() -> None:
    if not settings.SENDS_MAIL:
        raise Conflict("This site is not set up to send mail.", code="no_mail")
