"""The page for a club's directors, scorers and API tokens."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournaments import mail
from tournaments.background.jobs import jobs_of
from tournaments.clubs import keys, staff
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import ApiToken, Club, Invitation, Role
from tournaments.web.access import club_page, signed_in_user
from tournaments.web.addresses import phone_url
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import posted, posted_id, render_form


class InvitationForm(forms.Form):
    role = forms.ChoiceField(
        label="What will they be?",
        choices=[
            (Role.SCORER, "A scorer, who can only enter results"),
            (Role.DIRECTOR, "A director, who can do all that you can in this club"),
        ],
        initial=Role.SCORER,
        widget=forms.RadioSelect,
    )
    email = forms.EmailField(
        label="Their email address",
        max_length=254,
        required=False,
        help_text="Leave it blank to hand them the link yourself.",
    )


@club_page
def staff_list(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    form = InvitationForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            mail.invite_by_mail(club=club, actor=actor, **form.cleaned_data)
            return redirect("staff", club.id)
    invitations = staff.open_invitations().filter(club=club)
    context = {
        "club": club,
        "form": form,
        "sends_mail": settings.SENDS_MAIL,
        "memberships": club.memberships.select_related("user").order_by("role", "user__username"),
        "invitations": [_shown(request, invitation) for invitation in invitations],
        "tokens": ApiToken.objects.filter(membership__club=club).select_related("membership__user"),
    }
    return render_form(request, "club/staff.html", context)


@require_POST
@club_page
def cancel_invitation(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    staff.cancel_invitation(club=club, actor=actor, invitation_id=posted_id(request, "invitation"))
    messages.success(request, "That invitation no longer works.")
    return redirect("staff", club.id)


@require_POST
@club_page
def remove_member(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    membership_id = posted_id(request, "member")
    with refusal_as_message(request):
        staff.remove_member(club=club, actor=actor, membership_id=membership_id)
        messages.success(request, "Removed.")
    is_still_in = club.memberships.filter(user=actor.user_id).exists()
    return redirect("staff", club.id) if is_still_in else redirect("home")


@require_POST
@club_page
def new_token(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    token = keys.issue_token(club=club, user=signed_in_user(request))
    return render(request, "club/token.html", {"club": club, "token": token})


@require_POST
@club_page
def revoke_token(request: HttpRequest, club: Club, actor: Actor) -> HttpResponse:
    keys.revoke_token(club=club, actor=actor, token_id=posted_id(request, "token"))
    messages.success(request, "That token no longer works.")
    return redirect("staff", club.id)


def _shown(request: HttpRequest, invitation: Invitation) -> dict[str, object]:
    path = reverse("invitation", args=[invitation.key])
    return {
        "invitation": invitation,
        "link": phone_url(request, path) or request.build_absolute_uri(path),
        "job": jobs_of(mail.send_invitation, invitation_id=invitation.id).first(),
    }
