"""Signing up, and the page at each person's own link."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from games.refusals import Forbidden
from tournaments.clubs.actors import Actor
from tournaments.erasing import erase_sign_up
from tournaments.events.models import Event
from tournaments.live.topics import Topic
from tournaments.rate_limits import client_address
from tournaments.signups import signing_up
from tournaments.signups.flyer import flyer_of
from tournaments.signups.models import SignUp
from tournaments.signups.places import list_of
from tournaments.web.access import View, event_page
from tournaments.web.addresses import lasting_url
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import posted, render_form
from tournaments.web.live import live
from tournaments.web.signups.forms import OwnDetailsForm

ERASED = "Your sign-up and its details have been erased."
ERASED_BUT_ON_THE_ROSTER = (
    "Your sign-up has been erased. You were checked in, so you are still on the club's roster: "
    "ask the director to erase you there."
)
ACTIONS: dict[str, Callable[..., object]] = {
    "cancel": signing_up.cancel,
    "rejoin": signing_up.rejoin,
    "erase": erase_sign_up,
}


@event_page
def sign_up(request: HttpRequest, event: Event) -> HttpResponse:
    form = OwnDetailsForm(posted(request), event=event)
    if form.is_valid():
        with refusal_on(form):
            signup = signing_up.sign_up(
                event=event,
                details=form.details(),
                network=client_address(request),
                browser=request.META.get("CSRF_COOKIE", ""),
            )
            return redirect("my-place", signup.key)
    context = {"event": event, "form": form, "signups": list_of(event), "flyer": flyer_of(event)}
    return render_form(request, "signups/sign_up.html", context)


def _with_its_sign_up(view: View) -> View:
    @wraps(view)
    def with_sign_up(request: HttpRequest, key: str) -> HttpResponse:
        signup = SignUp.objects.select_related("event__club").filter(key=key).first()
        if signup is None:
            raise Forbidden(
                "That link no longer works. The sign-up was erased, or the event is over or off."
            )
        return view(request, signup)

    return never_cache(with_sign_up)


def _its_event(request: HttpRequest, signup: SignUp) -> Topic:
    return Topic.of_results(signup.event)


@_with_its_sign_up
@live(_its_event)
def my_place(request: HttpRequest, signup: SignUp) -> HttpResponse:
    if request.method == "POST":
        return _act(request, signup)
    event = signup.event
    context = {
        "event": event,
        "signup": signup,
        "flyer": flyer_of(event),
        "link": lasting_url(request, request.path) or request.build_absolute_uri(),
        "is_mailed": settings.SENDS_MAIL and signup.may_be_mailed,
        "letters": [] if signup.is_cancelled else event.signup_messages.reverse(),
    }
    return render(request, "signups/my_place.html", context)


def _act(request: HttpRequest, signup: SignUp) -> HttpResponse:
    action = request.POST.get("action", "")
    with refusal_as_message(request):
        if action in ACTIONS:
            ACTIONS[action](signup=signup, actor=Actor(signup_id=signup.id))
        if action == "erase":
            messages.success(request, ERASED_BUT_ON_THE_ROSTER if signup.player_id else ERASED)
            return redirect("club-home", signup.event.club_id)
    return redirect("my-place", signup.key)
