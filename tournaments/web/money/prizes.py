"""The prize sheet, and the pages that set its fees and pools."""

from typing import Any

from django.contrib import messages
from django.contrib.humanize.templatetags.humanize import ordinal
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from tournaments.clubs.actors import Actor
from tournaments.events.models import Event
from tournaments.events.standings.final_places import rating_schedule
from tournaments.prizes import keeping, setting_up
from tournaments.prizes.balances import pot_sheets
from tournaments.prizes.book import PoolSheet, prize_book
from tournaments.prizes.models import Pool, Purse
from tournaments.prizes.payouts import payouts
from tournaments.prizes.takings import takings_of
from tournaments.signups.overview import held_ahead
from tournaments.signups.places import keeping_the_list
from tournaments.web.access import desk_page
from tournaments.web.errors import refusal_as_message, refusal_on
from tournaments.web.forms import posted, posted_id, render_form
from tournaments.web.money.forms import ExpenseForm, FeesForm, Money, PoolForm
from tournaments.web.settings_form import SettingsForm

FURTHER_PLACES = 3
"""How many places past the last prize can be given one by hand."""


def prize_sheet(event: Event) -> dict[str, Any]:
    """What the page and the printout both show."""
    book = prize_book(event)
    to_pay = payouts(book)
    return {
        "book": book,
        "takings": takings_of(book),
        "held_ahead": held_ahead(event),
        "pots": pot_sheets(event),
        "payouts": to_pay,
        "paid_out": sum(payout.cents for payout in to_pay),
    }


@desk_page
def prizes(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    form = ExpenseForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            keeping.add_expense(event=event, actor=actor, **form.cleaned_data)
            return redirect("prizes", event.slug)
    context = {
        "event": event,
        **prize_sheet(event),
        "earlier": setting_up.latest_with_money(event),
        "form": form,
    }
    return render_form(request, "money/prizes.html", context)


@require_POST
@desk_page
def remove_expense(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    keeping.remove_expense(event=event, actor=actor, expense_id=posted_id(request, "expense"))
    return redirect("prizes", event.slug)


@require_POST
@desk_page
def same_as_before(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    setting_up.take_latest_terms(event=event, actor=actor)
    return redirect("prizes", event.slug)


@desk_page
def fees(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    book = prize_book(event)
    form = FeesForm(posted(request), initial=_fees_as_set(book.purse))
    if form.is_valid():
        with refusal_on(form), keeping_the_list(event):
            setting_up.set_fees_and_rating(
                event=event, actor=actor, schedule=form.schedule(), **form.fees()
            )
            return redirect("prizes", event.slug)
    has_both = book.playoffs and book.cards.stage.played_as.ranks_by_cards
    return render_form(
        request, "money/fees.html", {"event": event, "form": form, "has_both": has_both}
    )


@desk_page
def pool(
    request: HttpRequest, event: Event, actor: Actor, pool_id: int | None = None
) -> HttpResponse:
    book = prize_book(event)
    sheet = next((each for each in book.pools if each.pool.id == pool_id), None)
    if pool_id is not None and sheet is None:
        raise Http404
    shown = sheet.pool if sheet else Pool(name="Side pool")
    initial = {name: getattr(shown, name) for name in keeping.TERMS}
    form = PoolForm(posted(request), initial=initial | {"shares": " ".join(shown.shares)})
    by_hand = _by_hand_form(request, sheet, book.purse)
    if form.is_valid() and by_hand.is_valid():
        typed = by_hand.cleaned_data.items()
        amounts = {int(position): cents for position, cents in typed if cents is not None}
        with refusal_on(form):
            setting_up.save_pool_and_prizes(
                event=event, actor=actor, pool_id=pool_id, by_hand=amounts, **form.cleaned_data
            )
            return redirect("prizes", event.slug)
    pays_all = shown.kind == Pool.Kind.PLAYOFF and book.cards.stage.played_as.ranks_by_cards
    context = {
        "event": event,
        "pool": shown,
        "form": form,
        "by_hand": by_hand,
        "pays_all": pays_all,
        "can_remove": sheet and keeping.can_remove_pool(shown),
    }
    return render_form(request, "money/pool.html", context)


@require_POST
@desk_page
def remove_pool(request: HttpRequest, event: Event, actor: Actor, pool_id: int) -> HttpResponse:
    with refusal_as_message(request):
        keeping.remove_pool(event=event, actor=actor, pool_id=pool_id)
        messages.success(request, "The pool is removed.")
    return redirect("prizes", event.slug)


def _fees_as_set(purse: Purse) -> dict[str, Any]:
    schedule = rating_schedule(purse.event)
    bases = sorted((int(games), base) for games, base in schedule["bases"].items())
    return {
        **{name: getattr(purse, name) for name in keeping.Fees.__annotations__},
        **schedule,
        "bases": " ".join(f"{games}:{base}" for games, base in bases),
        "is_rated": purse.event.rating is not None,
    }


def _by_hand_form(request: HttpRequest, sheet: PoolSheet | None, purse: Purse) -> SettingsForm:
    form = SettingsForm(
        posted(request), prefix="place", initial=sheet.pool.by_hand if sheet else {}
    )
    last_paid = max((prize.position for prize in sheet.prizes), default=0) if sheet else 0
    for prize in sheet.places[: last_paid + FURTHER_PLACES] if sheet else []:
        field = Money(label=f"{ordinal(prize.position)} {prize.name}", blank=None)
        field.widget.attrs["placeholder"] = purse.show(prize.worked_out)
        form.fields[str(prize.position)] = field
    return form
