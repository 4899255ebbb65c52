"""The pages for pots that carry over."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.events.entries.phones import name_list
from tournaments.events.models import Event
from tournaments.prizes import pots
from tournaments.prizes.balances import pot_sheets
from tournaments.prizes.book import prize_book
from tournaments.prizes.setting_up import add_pot_with_stake, save_pot
from tournaments.web.access import desk_page
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import posted, posted_id, render_form
from tournaments.web.money.forms import MovementForm, PotForm


@desk_page
def new_pot(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    form = PotForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            add_pot_with_stake(event=event, actor=actor, **form.cleaned_data)
            return redirect("prizes", event.slug)
    others = event.club.pots.exclude(stakes__purse__event=event)
    return render_form(
        request, "money/new_pot.html", {"event": event, "form": form, "others": others}
    )


@desk_page
def pot(request: HttpRequest, event: Event, actor: Actor, pot_id: int) -> HttpResponse:
    shown = get_object_or_404(event.club.pots, pk=pot_id)
    sheet = next((each for each in pot_sheets(event) if each.stake.pot_id == pot_id), None)
    last_terms = sheet.stake if sheet else shown.stakes.order_by("id").last()
    direction = request.POST.get("direction")
    initial = vars(last_terms or shown) | vars(shown)
    terms = PotForm(None if direction else posted(request), initial=initial)
    movement = MovementForm(posted(request) if direction else None)
    players = [(name.player_id, name.label) for name in name_list(event)]
    movement.fields["player"].choices = [("", "Nobody in particular"), *players]  # type: ignore[attr-defined]
    if terms.is_valid():
        with refusal_on(terms):
            save_pot(event=event, actor=actor, pot_id=pot_id, **terms.cleaned_data)
            return redirect("prizes", event.slug)
    if movement.is_valid():
        answers = movement.cleaned_data
        cents = -answers["amount"] if direction == "out" else answers["amount"]
        details = {
            "cents": cents,
            "player_id": answers["player"],
            "why": answers["why"],
            "after": answers["after"],
        }
        with refusal_on(movement):
            pots.move_money(event=event, actor=actor, pot_id=pot_id, **details)
            return redirect("prizes", event.slug)
    context = {"event": event, "pot": shown, "sheet": sheet, "book": prize_book(event)}
    return render_form(request, "money/pot.html", context | {"terms": terms, "form": movement})


@require_POST
@desk_page
def take_back(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    pots.take_movement_back(event=event, actor=actor, movement_id=posted_id(request, "movement"))
    return redirect("prizes", event.slug)


@require_POST
@desk_page
def remove(request: HttpRequest, event: Event, actor: Actor, pot_id: int) -> HttpResponse:
    with refusal_as_message(request):
        pots.remove_pot(event=event, actor=actor, pot_id=pot_id)
        messages.success(request, "The pot is removed.")
    return redirect("prizes", event.slug)
