"""The public hand checker."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments.checking import check_count
from tournaments.rate_limits import OPEN_REQUESTS, client_address
from tournaments.web.board.forms import CardsForm, number_box
from tournaments.web.errors import refusal_on


class CheckForm(CardsForm):
    claimed = number_box("The count that was announced")
    muggins = forms.BooleanField(label="Muggins is being played", required=False)
    call = number_box("Muggins was called for")


@require_safe
def check_hand(request: HttpRequest) -> HttpResponse:
    OPEN_REQUESTS.count(client_address(request))
    form = CheckForm(request.GET if "cards" in request.GET else None)
    check = None
    if form.is_valid():
        with refusal_on(form):
            claim = {name: form.cleaned_data[name] for name in ("claimed", "call", "muggins")}
            check = check_count(form.showing(), **claim)
    context = {"form": form, "check": check}
    return render(request, "board/checker.html", context, status=400 if form.errors else 200)
