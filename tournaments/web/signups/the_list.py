"""The director's list of sign-ups, and the page for one of them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.refusals import Conflict, Invalid
from tournaments.clubs.actors import Actor
from tournaments.clubs.names import listed
from tournaments.erasing import erase_sign_up
from tournaments.events.models import Event
from tournaments.prizes.accounts import fee_for
from tournaments.prizes.changes import purse_of
from tournaments.signups import managing, signing_up
from tournaments.signups.arriving import give_up_on
from tournaments.signups.models import SignUp
from tournaments.signups.overview import rows_of
from tournaments.signups.places import find_sign_up, list_of
from tournaments.web.access import desk_page
from tournaments.web.addresses import lasting_url
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import cleaned, posted, posted_id, render_form
from tournaments.web.live import live, results_for_staff
from tournaments.web.signups.forms import DetailsForm, MessageForm, TermsForm

ACTIONS: dict[str, Callable[..., object]] = {
    "remove": signing_up.cancel,
    "no-show": partial(signing_up.cancel, is_a_no_show=True),
    "put-back": managing.put_back,
    "give-a-place": managing.give_a_place,
    "paid": partial(managing.set_paid_ahead, has_paid=True),
    "not-paid": partial(managing.set_paid_ahead, has_paid=False),
    "someone-else": managing.count_separately,
    "erase": erase_sign_up,
}
STAYING_AT_THE_ROW = ("move", "paid", "not-paid", "told")


class NoShowsForm(forms.Form):
    signups = forms.RegexField(r"^[0-9]{1,18}( [0-9]{1,18})*$", strip=True)


@desk_page
@live(results_for_staff)
def sign_ups(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    def sent_to(step: str) -> Any:
        return request.POST if request.POST.get("step", "").startswith(step) else None

    terms, adding = (
        TermsForm(sent_to("terms"), event=event),
        DetailsForm(sent_to("add"), event=event),
    )
    message = MessageForm(sent_to("write"))
    if _has_saved(request, event, actor, terms, adding, message):
        return redirect("sign-ups", event.slug)
    context = {"event": event, "terms": terms, "adding": adding, "message": message}
    return render_form(request, "signups/list.html", context | _the_list(event))


@require_POST
@desk_page
def act(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    with refusal_as_message(request), _saying_who_got_a_place(request, event):
        signup = find_sign_up(event, posted_id(request, "signup"))
        _service(request)(signup=signup, actor=actor)
        if request.POST["action"] in STAYING_AT_THE_ROW:
            return redirect(reverse("sign-ups", args=[event.slug], fragment=f"row-{signup.id}"))
    return redirect("sign-ups", event.slug)


@require_POST
@desk_page
def no_shows(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    with refusal_as_message(request), _saying_who_got_a_place(request, event):
        seen = set(map(int, cleaned(NoShowsForm(request.POST))["signups"].split()))
        give_up_on(event=event, actor=actor, signup_ids=seen)
    return redirect("check-in", event.slug)


@desk_page
def one_sign_up(request: HttpRequest, event: Event, actor: Actor, signup_id: int) -> HttpResponse:
    signup = get_object_or_404(event.signups, pk=signup_id)
    form = DetailsForm(posted(request), event=event, signup=signup)
    if form.is_valid():
        with refusal_on(form):
            managing.edit(signup=signup, actor=actor, details=form.details())
            return redirect("sign-ups", event.slug)
    context = {
        "event": event,
        "signup": signup,
        "form": form,
        "link": lasting_url(request, reverse("my-place", args=[signup.key])),
        "ahead": event.signups.counted().waiting().filter(turn__lt=signup.turn),
    }
    return render_form(request, "signups/one.html", context)


def _has_saved(
    request: HttpRequest,
    event: Event,
    actor: Actor,
    terms: TermsForm,
    adding: DetailsForm,
    message: MessageForm,
) -> bool:
    with timezone.override(event.club.zone):
        has_terms = terms.is_valid()
    if has_terms:
        with _saying_who_got_a_place(request, event):
            managing.set_terms(event=event, actor=actor, **terms.cleaned_data)
        return True
    if adding.is_valid():
        with refusal_on(adding):
            _add(request, event, actor, adding)
            return True
    if message.is_valid():
        with refusal_on(message):
            managing.write_to_everyone(event=event, actor=actor, **message.cleaned_data)
            messages.success(request, "Sent. The list shows anyone whom you must tell yourself.")
            return True
    return False


def _add(request: HttpRequest, event: Event, actor: Actor, form: DetailsForm) -> None:
    is_someone_else = request.POST["step"] == "add-namesake"
    try:
        signup = signing_up.add_to_the_list(
            event=event, actor=actor, details=form.details(), is_someone_else=is_someone_else
        )
    except Conflict as conflict:
        form.has_a_namesake = conflict.code == "already_signed_up"
        raise
    state = (
        f"is number {signup.position} on the waiting list" if signup.is_waiting else "has a place"
    )
    messages.success(request, f"{signup.label} {state}.")


def _service(request: HttpRequest) -> Callable[..., object]:
    action = request.POST.get("action", "")
    if action == "move":
        return partial(managing.move_ahead, of_id=posted_id(request, "ahead_of"))
    if action == "told":
        return partial(managing.mark_told, seen=request.POST.get("news", ""))
    if action not in ACTIONS:
        raise Invalid("Choose what to do with that sign-up.")
    return ACTIONS[action]


@contextmanager
def _saying_who_got_a_place(request: HttpRequest, event: Event) -> Iterator[None]:
    waiting = set(event.signups.counted().waiting().values_list("id", flat=True))
    yield
    holding = event.signups.counted().filter(status=SignUp.Status.IN).order_by("turn")
    if promoted := [each.label for each in holding if each.id in waiting]:
        messages.success(request, f"Given a place: {listed(promoted, most=20).rstrip('.')}.")


def _the_list(event: Event) -> dict[str, Any]:
    rows = rows_of(event)
    waiting = sorted((row for row in rows if row.position), key=lambda row: row.position or 0)
    standing = [row.signup for row in rows if not row.signup.is_cancelled]
    return {
        "signups": list_of(event),
        "holding": [row for row in rows if row.signup.has_a_place],
        "waiting": list(zip(waiting, [None, *waiting], strict=False)),
        "cancelled": [row for row in rows if row.signup.is_cancelled],
        "addresses": ", ".join(dict.fromkeys(each.email for each in standing if each.email)),
        "has_anyone": bool(standing),
        "purse": purse_of(event),
        "has_a_fee": fee_for(event) > 0,
        "sends_mail": settings.SENDS_MAIL,
    }
