"""Each tap at check-in is saved at once, so that two helpers can work the door together."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.names import listed, player_labels
from tournaments.clubs.receipts import storing
from tournaments.events.entries.entering import enter_by_name
from tournaments.events.models import Event
from tournaments.idempotency import plans_before_storing
from tournaments.prizes import door
from tournaments.prizes.late_arrivals import enter_late_and_pay
from tournaments.signups.arriving import arrive, note_arrivals, take_back_arrival
from tournaments.signups.places import find_sign_up
from tournaments.web.access import desk_page
from tournaments.web.desk.confirming import Step, preview_or_do
from tournaments.web.desk.mishaps import withdrawal
from tournaments.web.desk.room_form import RoomForm
from tournaments.web.errors import refusal_as_message, wants_json
from tournaments.web.forms import NameList, cleaned


class TapForm(forms.Form):
    player = forms.IntegerField(required=False, min_value=1, max_value=2**63 - 1)
    tap = forms.RegexField(r"^(here|paid|[0-9]{1,18}):(on|off)$", required=False)
    name = NameList()
    signup = forms.IntegerField(required=False, min_value=1, max_value=2**63 - 1)
    who_0 = forms.IntegerField(required=False, min_value=0, max_value=2**63 - 1)
    who_1 = forms.IntegerField(required=False, min_value=0, max_value=2**63 - 1)
    partner = forms.CharField(required=False)


@require_POST
@desk_page
@plans_before_storing
def tap(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    answers = cleaned(TapForm(request.POST))
    if wants_json(request):
        _save_tap(event, actor, answers)
        return JsonResponse({"saved": True})
    with refusal_as_message(request):
        try:
            _save_tap(event, actor, answers)
        except Conflict as conflict:
            if conflict.code != "already_drawn":
                raise
            step = _after_the_draw(request, event, actor, answers)
            return preview_or_do(request, event, actor, step)
    return redirect("check-in", event.slug)


@storing()
def _save_tap(event: Event, actor: Actor, answers: dict[str, Any]) -> None:
    what, _, state = answers["tap"].partition(":")
    who: dict[str, Any] = {"event": event, "actor": actor, "player_id": answers["player"] or 0}
    if answers["signup"]:
        _sign_up_arrives(event, actor, answers, only_before_the_draw=True)
    elif not what:
        door.check_in_by_name(event=event, actor=actor, names=answers["name"])
    elif answers["tap"] == "here:off":
        take_back_arrival(**who)
    elif what == "here":
        door.set_here(is_here=True, **who)
    elif not door.set_paid(has_paid=state == "on", pool_id=_pool_id(what), **who) and state == "on":
        raise Conflict("That was already recorded as paid. Make sure that it is not taken twice.")
    note_arrivals(event=event, actor=actor)


def _sign_up_arrives(event: Event, actor: Actor, answers: dict[str, Any], **how: Any) -> None:
    arrive(
        event=event,
        actor=actor,
        signup_id=answers["signup"],
        players=[answers["who_0"], answers["who_1"]],
        partner=answers["partner"],
        **how,
    )


def _after_the_draw(
    request: HttpRequest, event: Event, actor: Actor, answers: dict[str, Any]
) -> Step:
    """Someone who arrives or leaves now changes the draw, which is previewed."""
    if answers["signup"]:
        question = f"Add {find_sign_up(event, answers['signup']).label}?"
        arrival = partial(_sign_up_arrives, event, actor, answers, void_later=True)
        return Step(question, arrival, RoomForm(request, event.current_stage), page="check-in")
    if answers["tap"] == "here:off":
        entry = get_object_or_404(event.entries, players=answers["player"])
        return withdrawal(request, event, actor, entry, page="check-in")
    tapped = player_labels(event.club_id, in_full=True).get(answers["player"])
    name, *others = [tapped] if tapped else answers["name"]
    if others:
        raise Conflict(f"The seats are drawn, so add {listed([name, *others])} one at a time.")
    what = answers["tap"].partition(":")[0]
    change: Callable[..., object]
    if what in ("", "here"):
        change = partial(enter_by_name, event=event, actor=actor, names=[name], void_later=True)
    else:
        change = partial(
            enter_late_and_pay, event=event, actor=actor, name=name, pool_id=_pool_id(what)
        )
    return Step(f"Add {name}?", change, RoomForm(request, event.current_stage), page="check-in")


def _pool_id(charge: str) -> int | None:
    return None if charge == "paid" else int(charge)
