"""A change that is previewed before it is made."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.events.models import Event
from tournaments.events.previews.consequences import confirm, preview
from tournaments.idempotency import FORM_FIELD
from tournaments.web.desk.room_form import RoomForm

NOT_CARRIED = (
    "csrfmiddlewaretoken",
    FORM_FIELD,
    "plan",
    "confirmed",
    "again",
    *RoomForm.base_fields,
)


@dataclass(frozen=True)
class Step:
    question: str
    change: Callable[..., object]
    """It is given the answers to ``room``, if that is asked."""
    room: RoomForm | None = None
    page: str = "desk"
    """Where the director goes afterwards, whichever they decide."""


def preview_or_do(request: HttpRequest, event: Event, actor: Actor, step: Step) -> HttpResponse:
    """The preview posts the same form again, with its plan, once it is confirmed."""
    change = partial(step.change, **(step.room.answers() if step.room else {}))
    is_confirmed = "confirmed" in request.POST
    if is_confirmed:
        with suppress(Conflict):
            confirm(event, actor, change, request.POST.get("plan", ""))
            messages.success(request, "Done.")
            return redirect(step.page, event.slug)
    context = {
        "event": event,
        "step": step,
        "is_out_of_date": is_confirmed,
        "carried": [item for item in request.POST.lists() if item[0] not in NOT_CARRIED],
        **_what_would_happen(event, actor, step, change),
    }
    return render(request, "desk/confirm.html", context, status=409 if is_confirmed else 200)


def _what_would_happen(
    event: Event, actor: Actor, step: Step, change: Callable[[], object]
) -> dict[str, Any]:
    """A refusal that another answer about the room could lift is shown beside that question."""
    try:
        return {"preview": preview(event, actor, change)}
    except Conflict as refusal:
        if step.room and step.room.fields and refusal.field in ("room_round", "games"):
            return {"refusal": refusal}
        raise
