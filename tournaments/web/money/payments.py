"""Everyone's account, with its refunds, and taking a no-show's fee out of the pool."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from tournaments.clubs.actors import Actor
from tournaments.clubs.names import sort_key
from tournaments.events.entries.names import entry_names
from tournaments.events.models import Event
from tournaments.prizes import door
from tournaments.prizes.accounts import Account
from tournaments.prizes.book import Book, prize_book
from tournaments.prizes.takings import NO_LONGER_ENTERED
from tournaments.web.access import desk_page
from tournaments.web.errors import refusal_on
from tournaments.web.forms import posted, render_form
from tournaments.web.money.forms import Money

DELETED = 0
"""In an address, it stands for the entries that have been deleted."""


class AccountForm(forms.Form):
    pool = forms.IntegerField(required=False, min_value=1, max_value=2**63 - 1)
    after = forms.IntegerField(min_value=0, max_value=2**63 - 1)
    cents = Money()


@require_safe
@desk_page
def payments(request: HttpRequest, event: Event, actor: Actor) -> HttpResponse:
    book, names = prize_book(event), _names(event)
    rows = [(entry, names[entry], accounts) for entry, accounts in _by_entry(book).items()]
    context = {"event": event, "book": book, "rows": sorted(rows, key=lambda row: sort_key(row[1]))}
    return render(request, "money/payments.html", context)


@desk_page
def account(request: HttpRequest, event: Event, actor: Actor, entry_id: int) -> HttpResponse:
    names, form = _names(event), AccountForm(posted(request))
    if entry_id not in names:
        raise Http404
    if form.is_valid():
        answers = form.cleaned_data
        which = {
            "entry_id": entry_id or None,
            "pool_id": answers["pool"],
            "after": answers["after"],
        }
        with refusal_on(form):
            if "take_back" in request.POST:
                door.take_back(event=event, actor=actor, **which)
            else:
                door.refund(event=event, actor=actor, cents=answers["cents"], **which)
            return redirect("payment-account", event.slug, entry_id)
    book = prize_book(event)
    context = {"event": event, "book": book, "form": form, "name": names[entry_id]}
    context["accounts"] = _by_entry(book).get(entry_id, [])
    return render_form(request, "money/account.html", context)


def _names(event: Event) -> dict[int, str]:
    return entry_names(event, in_full=True) | {DELETED: NO_LONGER_ENTERED}


def _by_entry(book: Book) -> dict[int, list[Account]]:
    found: dict[int, list[Account]] = {}
    for each in book.accounts.everyones:
        if each.due or each.payments:
            found.setdefault(each.entry or DELETED, []).append(each)
    return found
