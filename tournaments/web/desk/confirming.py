"""A change that is previewed before it is made."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournaments.events.consequences import consequences
from tournaments.events.models import Event
from tournaments.idempotency import FORM_FIELD

NOT_CARRIED = ("csrfmiddlewaretoken", FORM_FIELD)


def preview_or_do(
    request: HttpRequest, event: Event, question: str, change: Callable[[], object], **carried: Any
) -> HttpResponse:
    """The preview posts the same form again, with anything ``carried``, once it is confirmed."""
    if "confirmed" in request.POST:
        change()
        messages.success(request, "Done.")
        return redirect("desk", event.slug)
    answers = {name: value for name, value in request.POST.items() if name not in NOT_CARRIED}
    context = {
        "event": event,
        "question": question,
        "consequences": consequences(event, change),
        "answers": answers | carried,
    }
    return render(request, "desk/confirm.html", context)
