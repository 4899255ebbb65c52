"""The door, where each tap is saved at once, so that two helpers can work it together."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.refusals import Conflict
from tournaments.clubs.actors import Actor
from tournaments.clubs.names import player_labels, sort_key
from tournaments.clubs.receipts import storing
from tournaments.events.entries.entering import check_in, enter_by_name
from tournaments.events.entries.latecomers import has_room_for_a_latecomer
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event
from tournaments.idempotency import plans_before_storing
from tournaments.prizes import door
from tournaments.prizes.accounts import Account, Charge
from tournaments.prizes.book import Book, prize_book
from tournaments.prizes.late_arrivals import enter_late_and_pay
from tournaments.prizes.takings import takings_of
from tournaments.web.access import desk_page
from tournaments.web.desk.confirming import Step, preview_or_do
from tournaments.web.desk.mishaps import withdrawal
from tournaments.web.desk.room_form import RoomForm
from tournaments.web.errors import refusal_as_message, wants_json
from tournaments.web.forms import cleaned
from tournaments.web.live import live, results_for_staff


class TapForm(forms.Form):
    player = forms.IntegerField(required=False, min_value=1, max_value=2**63 - 1)
    tap = forms.RegexField(r"^(here|paid|[0-9]{1,18}):(on|off)$", required=False)
    name = forms.CharField(required=False)


@dataclass(frozen=True)
class Arrival:
    player_id: int
    name: str
    is_here: bool
    accounts: list[Account]

    @property
    def searched(self) -> str:
        return sort_key(self.name)


@require_safe
@desk_page
@live(results_for_staff)
def door_list(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    book, stage = prize_book(event), event.current_stage
    is_open = not event.is_finished and has_room_for_a_latecomer(stage)
    takes_names = is_open and stage.rules.variant.players_per_side == 1
    charges = [each for each in book.accounts.charges if each.pool or each.cents]
    context: dict[str, Any] = {
        "event": event,
        "stage": stage,
        "book": book,
        "takes_names": takes_names,
        "arrivals": _arrivals(book, charges, with_absent=takes_names),
        "charges": charges,
        "takings": takings_of(book),
    }
    return render(request, "money/door.html", context)


@require_POST
@desk_page
@plans_before_storing
def tap(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    answers = cleaned(TapForm(request.POST))
    try:
        with storing():
            _save_tap(event, actor, answers)
    except Conflict as conflict:
        # door.js then sends the form again, as a page.
        if conflict.code != "already_drawn" or wants_json(request):
            raise
        with refusal_as_message(request):
            return preview_or_do(
                request, event, actor, _after_the_draw(request, event, actor, answers)
            )
    return JsonResponse({"saved": True}) if wants_json(request) else redirect("door", event.slug)


def _save_tap(event: Event, actor: Actor, answers: dict[str, Any]) -> None:
    what, _, state = answers["tap"].partition(":")
    who: dict[str, Any] = {"event": event, "actor": actor, "player_id": answers["player"] or 0}
    if not what:
        check_in(event=event, actor=actor, walk_ins=[answers["name"]])
    elif what == "here":
        door.set_here(is_here=state == "on", **who)
    else:
        door.set_paid(has_paid=state == "on", pool_id=_pool_id(what), **who)


def _after_the_draw(
    request: HttpRequest, event: Event, actor: Actor, answers: dict[str, Any]
) -> Step:
    """Someone who arrives or leaves now changes the draw, which is previewed."""
    if answers["tap"] == "here:off":
        entry = get_object_or_404(event.entries, players=answers["player"])
        return withdrawal(request, event, actor, entry, page="door")
    name = player_labels(event.club_id, in_full=True).get(answers["player"], answers["name"])
    what = answers["tap"].partition(":")[0]
    change: Callable[..., object]
    if what in ("", "here"):
        change = partial(enter_by_name, event=event, actor=actor, names=[name], void_later=True)
    else:
        change = partial(
            enter_late_and_pay, event=event, actor=actor, name=name, pool_id=_pool_id(what)
        )
    return Step(f"Add {name}?", change, RoomForm(request, event.current_stage), page="door")


def _pool_id(charge: str) -> int | None:
    return None if charge == "paid" else int(charge)


def _arrivals(book: Book, charges: list[Charge], *, with_absent: bool) -> list[Arrival]:
    def arrival(player_id: int, name: str, *, is_here: bool) -> Arrival:
        """Someone who paid and was then taken out is still shown as having paid."""
        accounts = [book.accounts.of(entry_of.get(player_id, 0), charge) for charge in charges]
        return Arrival(player_id, name, is_here, accounts)

    event = book.event
    entry_of = dict(event.entry_players.values_list("player_id", "entry_id"))
    entered = event.entry_players.filter(entry__entrants__stage__number=1)
    player_in = dict(entered.values_list("entry_id", "player_id"))
    names, labels = entry_names(event, in_full=True), player_labels(event.club_id, in_full=True)
    gone = {row.card.entry for row in book.cards.rows if row.withdrawn}
    found = [
        arrival(player, names[entry], is_here=entry not in gone)
        for entry, player in player_in.items()
    ]
    if with_absent:
        absent = event.club.players.filter(retired=False).exclude(pk__in=entered.values("player"))
        found += [arrival(player.id, labels[player.id], is_here=False) for player in absent]
    return sorted(found, key=lambda each: each.searched)
