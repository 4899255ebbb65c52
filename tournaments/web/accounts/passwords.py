"""A user's own email address and password."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views
from django.contrib.auth.decorators import login_required
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse_lazy

from tournaments.mail import mail_password_reset
from tournaments.rate_limits import RESETS_FROM_ONE_ADDRESS, client_address
from tournaments.web.access import signed_in_user
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, render_form


class EmailForm(forms.Form):
    email = forms.EmailField(label="Your email address", max_length=254)


class ChangePassword(SuccessMessageMixin, views.PasswordChangeView):  # type: ignore[type-arg]
    template_name = "accounts/password.html"
    success_url = reverse_lazy("account")
    success_message = "Your password is changed."


class NewPassword(SuccessMessageMixin, views.PasswordResetConfirmView):  # type: ignore[type-arg]
    template_name = "accounts/new_password.html"
    post_reset_login = True
    success_url = reverse_lazy("account")
    success_message = "Your password is changed, and you are signed in."


@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = EmailForm(posted(request), initial={"email": user.email})
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        messages.success(request, "Saved.")
        return redirect("account")
    context = {"form": form, "sends_mail": settings.SENDS_MAIL}
    return render_form(request, "accounts/account.html", context)


def forgotten_password(request: HttpRequest) -> HttpResponse:
    form = EmailForm(posted(request))
    if form.is_valid():
        RESETS_FROM_ONE_ADDRESS.count(client_address(request))
        with refusal_on(form):
            mail_password_reset(email=form.cleaned_data["email"])
            messages.success(request, "If that address has an account, a link is on its way to it.")
            return redirect("sign-in")
    context = {"form": form, "sends_mail": settings.SENDS_MAIL}
    return render_form(request, "accounts/forgotten_password.html", context)
