"""When the day goes wrong: someone comes late, leaves, is replaced, or must change places."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.clubs.roster import find_or_add_player
from tournaments.events import entries
from tournaments.events.changes import directing
from tournaments.events.models import Event
from tournaments.events.names import entry_names
from tournaments.events.swapping import swap
from tournaments.results.outcomes import withdraw
from tournaments.web.access import desk_page
from tournaments.web.desk.confirming import preview_or_do
from tournaments.web.errors import refusal_as_message
from tournaments.web.forms import posted_id


@require_POST
@desk_page
def late_arrival(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    names = [request.POST[box] for box in ("name", "partner") if box in request.POST]
    change = partial(
        entries.enter_by_name,
        event=event,
        actor=actor,
        names=names,
        make_up="rest-only" not in request.POST,
    )
    return _previewed(request, event, f"Add {' and '.join(names)}?", change)


@require_POST
@desk_page
def withdraw_entry(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    entry = get_object_or_404(event.entries, pk=posted_id(request, "entry"))
    change = partial(withdraw, entry=entry, actor=actor)
    return _previewed(request, event, f"Withdraw {entry_names(event)[entry.id]}?", change)


@require_POST
@desk_page
def substitute(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    leaving = posted_id(request, "player")
    entry = get_object_or_404(event.entries, players=leaving)

    def change() -> None:
        with directing(event, actor):
            name = request.POST.get("name", "")
            player = find_or_add_player(club=event.club, actor=actor, name=name)
            entries.substitute(entry=entry, actor=actor, leaving=leaving, joining=player.id)

    return _previewed(request, event, "Make this substitution?", change)


@require_POST
@desk_page
def swap_places(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    one, other, number = (posted_id(request, box) for box in ("one", "other", "round"))
    change = partial(swap, event=event, actor=actor, one=one, other=other, round_number=number)
    return _previewed(request, event, "Swap them?", change)


def _previewed(
    request: HttpRequest, event: Event, question: str, change: Callable[[], object]
) -> HttpResponse:
    with refusal_as_message(request):
        return preview_or_do(request, event, question, change)
    return redirect("check-in", event.slug)
