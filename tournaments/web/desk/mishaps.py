"""When the day goes wrong: someone comes late, leaves, is replaced, or must change places."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.clubs.names import player_labels
from tournaments.events.entries import entering
from tournaments.events.entries.latecomers import has_room_for_a_latecomer
from tournaments.events.entries.leaving import withdraw
from tournaments.events.entries.names import entry_names
from tournaments.events.entries.phones import entered_players, name_list
from tournaments.events.entries.swapping import seats_to_swap, swap
from tournaments.events.models import Entry, Event
from tournaments.events.play.room import best_guess
from tournaments.idempotency import plans_before_storing
from tournaments.web.access import desk_page
from tournaments.web.desk.confirming import Step, preview_or_do
from tournaments.web.desk.room_form import RoomForm
from tournaments.web.errors import refusal_as_message
from tournaments.web.forms import posted_id


@require_POST
@desk_page
@plans_before_storing
def late_arrival(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    # A return to a knockout may void later games, which the preview then lists.
    how: dict[str, Any] = {"event": event, "actor": actor, "void_later": True}
    how["make_up"] = "rest-only" not in request.POST
    if "returning" in request.POST:
        entry = get_object_or_404(event.entries, pk=posted_id(request, "returning"))
        question = f"Bring back {entry_names(event, in_full=True)[entry.id]}?"
        change = partial(entering.enter, player_ids=entry.player_ids, **how)
    else:
        names = [request.POST[box] for box in ("name", "partner") if box in request.POST]
        question = f"Add {' and '.join(names)}?"
        change = partial(entering.enter_by_name, names=names, **how)
    step = Step(question, change, RoomForm(request, event.current_stage))
    return _previewed(request, event, actor, step)


@require_POST
@desk_page
@plans_before_storing
def withdraw_entry(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    entry = get_object_or_404(event.entries, pk=posted_id(request, "entry"))
    return _previewed(request, event, actor, withdrawal(request, event, actor, entry))


@require_POST
@desk_page
def substitute(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    leaving = posted_id(request, "player")
    entry = get_object_or_404(event.entries, players=leaving)
    name = request.POST.get("name", "")
    change = partial(
        entering.substitute_by_name, entry=entry, actor=actor, leaving=leaving, name=name
    )
    return _previewed(request, event, actor, Step("Make this substitution?", change))


@require_POST
@desk_page
def swap_places(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    one, other, number = (posted_id(request, box) for box in ("one", "other", "round"))
    change = partial(swap, event=event, actor=actor, one=one, other=other, round_number=number)
    return _previewed(request, event, actor, Step("Swap them?", change))


def withdrawal(
    request: HttpRequest, event: Event, actor: Actor, entry: Entry, page: str = "desk"
) -> Step:
    return Step(
        f"Withdraw {entry_names(event, in_full=True)[entry.id]}?",
        partial(withdraw, entry=entry, actor=actor),
        RoomForm(request, event.current_stage, is_for_a_leaver=True),
        page,
    )


def steps_on_offer(event: Event) -> dict[str, Any]:
    """What the page needs to offer just those steps that can be taken now."""
    stage, entered = event.current_stage, set(entered_players(event))
    labels = player_labels(event.club_id, in_full=True)
    seats = seats_to_swap(stage)
    rounds = sorted({number for number, _ in seats})
    guess = best_guess(stage)
    return {
        "takes_latecomers": has_room_for_a_latecomer(stage),
        "players": [name._replace(label=labels[name.player_id]) for name in name_list(event)],
        "others": sorted(label for player, label in labels.items() if player not in entered),
        "swappable": {entry for _, entry in seats},
        "swap_rounds": rounds,
        "swap_round": min(rounds, key=lambda number: (number < guess, number), default=None),
    }


def _previewed(request: HttpRequest, event: Event, actor: Actor, step: Step) -> HttpResponse:
    with refusal_as_message(request):
        return preview_or_do(request, event, actor, step)
    return redirect("check-in", event.slug)
