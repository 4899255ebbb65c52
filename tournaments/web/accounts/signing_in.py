"""Signing in, with limits on guessing that someone else's guesses cannot turn on a director."""

from typing import Any

from django.conf import settings
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse

from games.models import new_key
from tournaments import rate_limits
from tournaments.clubs.usernames import as_registered
from tournaments.web.access import remember

Counted = tuple[rate_limits.Limit, tuple[object, ...]]


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match. Check the password's capitals.",
    }

    def clean_username(self) -> str:
        return as_registered(self.cleaned_data["username"])

    def clean(self) -> dict[str, Any]:
        """Counted before the password is tried, so that guesses sent together all count."""
        assert self.request is not None
        counted = _limits_for(self.request, self.cleaned_data.get("username", ""))
        for limit, who in counted:
            limit.count(*who)
        answers = super().clean()
        if self.get_user():
            for limit, who in counted:
                limit.take_back(*who)
        return answers


class SignIn(LoginView):
    template_name = "accounts/sign_in.html"
    form_class = SignInForm

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_valid(form)
        return know_this_device(self.request, response)


def know_this_device(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    proof = _signer(request.user.get_username()).sign(new_key())
    remember(request, response, settings.KNOWN_DEVICE_COOKIE_NAME, proof)
    return response


def _limits_for(request: HttpRequest, username: str) -> list[Counted]:
    # The stored hash is part of the name, so a new password starts its counts again.
    name = (
        username.casefold(),
        User.objects.filter(username=username).values_list("password").first(),
    )
    try:
        proof = request.COOKIES.get(settings.KNOWN_DEVICE_COOKIE_NAME, "")
        return [(rate_limits.GUESSES_FROM_ONE_DEVICE, (name, _signer(username).unsign(proof)))]
    except BadSignature:
        address = rate_limits.client_address(request)
        return [
            (rate_limits.GUESSES_FROM_ONE_DEVICE, (name, address)),
            (rate_limits.GUESSES_FROM_ONE_ADDRESS, (address,)),
            (rate_limits.GUESSES_AT_ONE_NAME, (name,)),
        ]


def _signer(username: str) -> Signer:
    return Signer(salt=f"known-device:{username}")
