"""Hands to count, one after another. The tally travels in the address, so nothing is stored."""

from random import choice, sample
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from scoring.cards import DECK, written
from scoring.showing import Part, Showing
from tournaments.checking import check_count
from tournaments.rate_limits import OPEN_REQUESTS, client_address
from tournaments.web.board.forms import CardsForm, number_box
from tournaments.web.errors import refusal_on
from tournaments.web.forms import cleaned

PARTS_DEALT = (Part.HAND, Part.HAND, Part.CRIB)
WORTH_COUNTING = 4
"""Hands are dealt until one has this many points, except now and then."""


class TallyForm(forms.Form):
    right = forms.IntegerField(min_value=0, max_value=1_000_000, required=False)
    tried = forms.IntegerField(min_value=0, max_value=1_000_000, required=False)


class AnswerForm(CardsForm):
    claimed = number_box("I count", required=True)


@require_safe
@never_cache
def drill(request: HttpRequest) -> HttpResponse:
    OPEN_REQUESTS.count(client_address(request))
    tally = {name: count or 0 for name, count in cleaned(TallyForm(request.GET)).items()}
    form = AnswerForm(request.GET if "cards" in request.GET else None)
    is_answered = form.is_valid()
    showing = form.showing() if form.is_bound and "cards" in form.cleaned_data else _deal()
    context: dict[str, Any] = {"form": form, "showing": showing, "cards": written(showing.cards)}
    if is_answered:
        with refusal_on(form):
            context |= _marked(showing, form.cleaned_data["claimed"], **tally)
    return render(
        request, "learning/drill.html", tally | context, status=400 if form.errors else 200
    )


def _marked(showing: Showing, claimed: int, *, right: int, tried: int) -> dict[str, Any]:
    check = check_count(showing, claimed=claimed)
    missed = check.total - claimed
    return {
        "check": check,
        "missed": missed,
        "suspects": [phrase for phrase in check.phrases if phrase.points == missed],
        "right": right + (missed == 0),
        "tried": tried + 1,
    }


def _deal() -> Showing:
    least = choice((0, WORTH_COUNTING, WORTH_COUNTING))
    while True:
        *hand, starter = sample(DECK, 5)
        showing = Showing(choice(PARTS_DEALT), (*sorted(hand), starter))
        if showing.count().total >= least:
            return showing
