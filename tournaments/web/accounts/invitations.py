"""Accepting an invitation, with a new account or the one that is signed in."""

from django import forms
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from tournaments.clubs import staff
from tournaments.clubs.models import Invitation
from tournaments.clubs.usernames import as_registered
from tournaments.web.access import signed_in_user
from tournaments.web.accounts.fields import password_field, username_field
from tournaments.web.accounts.signing_in import know_this_device
from tournaments.web.forms import posted, render_form


class NewAccountForm(forms.Form):
    username = username_field()
    password = password_field()

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username__iexact=as_registered(username)).exists():
            raise forms.ValidationError("Someone already has that name. Try adding your initial.")
        return username

    def new_user(self) -> User:
        user = User(username=self.cleaned_data["username"])
        user.set_password(self.cleaned_data["password"])
        return user


@never_cache
@sensitive_post_parameters("password")
def invitation_page(request: HttpRequest, key: str) -> HttpResponse:
    invitation = staff.find_invitation(key)
    form = NewAccountForm(posted(request))
    if request.method == "POST" and request.user.is_authenticated:
        return _accept(request, invitation, signed_in_user(request))
    if form.is_valid():
        return _accept(request, invitation, form.new_user())
    return render_form(
        request, "accounts/invitation.html", {"invitation": invitation, "form": form}
    )


def _accept(request: HttpRequest, invitation: Invitation, user: User) -> HttpResponse:
    membership = staff.accept_invitation(invitation=invitation, user=user)
    login(request, user)
    messages.success(
        request, f"Welcome, {user.username}. You are a {membership.role} of this club."
    )
    return know_this_device(request, redirect(reverse("club", query={"of": membership.club_id})))
