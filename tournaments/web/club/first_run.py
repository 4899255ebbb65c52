"""The one-time page that makes the club and its first director."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from tournaments.clubs import founding
from tournaments.clubs.models import NAME_LENGTH
from tournaments.sample import add_sample_club
from tournaments.web.accounts.fields import password_field, username_field
from tournaments.web.accounts.signing_in import know_this_device
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, render_form, scheme_choices


class FirstRunForm(forms.Form):
    club_name = forms.CharField(
        label="Your club's name",
        max_length=NAME_LENGTH,
        widget=forms.TextInput({"autofocus": True}),
    )
    scheme = forms.ChoiceField(
        label="ACC or traditional scoring?",
        choices=scheme_choices("acc", "traditional"),
        widget=forms.RadioSelect,
        help_text="These are the game points. You can change them for any event.",
    )
    username = username_field()
    password = password_field()
    time_zone = forms.CharField(required=False, widget=forms.HiddenInput)
    with_sample = forms.BooleanField(
        label="Also add a sample club, with a night in progress to try things on", required=False
    )


@never_cache
@sensitive_post_parameters("password")
def first_run(request: HttpRequest, key: str) -> HttpResponse:
    if request.user.is_superuser:
        return redirect("club")
    founding.check_setup_key(key)
    made_by_command = founding.unclaimed_club()
    initial = {"club_name": made_by_command.name} if made_by_command else {}
    form = FirstRunForm(posted(request), initial=initial)
    if form.is_valid():
        with refusal_on(form):
            return _set_up(request, key, **form.cleaned_data)
    return render_form(request, "club/first_run.html", {"form": form})


def _set_up(request: HttpRequest, key: str, *, with_sample: bool, **answers: Any) -> HttpResponse:
    login(request, founding.set_up_site(key=key, **answers))
    if not with_sample:
        return know_this_device(request, redirect("club"))
    messages.success(request, "Your own club is ready too: there is a link to it in the Office.")
    return know_this_device(request, redirect("desk", add_sample_club().slug))
