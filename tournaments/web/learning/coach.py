"""Every discard from a deal, ranked."""

from random import sample
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.refusals import by_the_rules
from scoring.cards import DECK, written
from scoring.discards import rank_discards
from scoring.notation import parse_cards
from scoring.variants import STANDARD, VARIANTS
from tournaments.rate_limits import COACHING, client_address
from tournaments.web.errors import refusal_on
from tournaments.web.forms import variant_choices


class DealForm(forms.Form):
    cards = forms.CharField(max_length=300, required=False)
    crib = forms.ChoiceField(
        label="Whose crib is it?",
        choices=[("own", "Mine"), ("theirs", "My opponent's")],
        initial="own",
        widget=forms.RadioSelect,
    )
    variant = forms.ChoiceField(label="Kind of cribbage", choices=variant_choices(), required=False)


@require_safe
def coach(request: HttpRequest) -> HttpResponse:
    form = DealForm(request.GET if "cards" in request.GET else None)
    context: dict[str, Any] = {
        "form": form,
        "any_deal": written(sorted(sample(DECK, STANDARD.dealt))),
        "deal_sizes": " ".join(f"{name}:{each.dealt}" for name, each in VARIANTS.items()),
    }
    if form.is_valid():
        COACHING.count(client_address(request))
        answers = form.cleaned_data
        variant, own_crib = answers["variant"] or STANDARD.name, answers["crib"] == "own"
        with refusal_on(form), by_the_rules():
            options = rank_discards(
                sorted(parse_cards(answers["cards"])), own_crib, variant=variant
            )
            context |= {"options": options, "own_crib": own_crib, "variant": VARIANTS[variant]}
    return render(request, "learning/coach.html", context, status=400 if form.errors else 200)
