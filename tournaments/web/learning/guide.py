"""How to play and count. The engine works out every example."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.rules import Rules
from scoring.showing import Part, Showing
from tournaments.checking import check_count

IN_THE_PLAY = {
    "Making fifteen": "8H 7C",
    "A pair": "9D 9S",
    "Three of a kind": "4C 4H 4S",
    "A run in any order": "3S 5D 4H",
    "Making thirty-one": "KH QS 9C 2D",
}
IN_THE_SHOW = {
    "Fifteens: every set of cards that adds up to 15": "2C 5D TH KS 8C",
    "Pairs and runs: each different run counts": "9C TD JH JS 2D",
    "A flush: the whole hand, and the starter too if it matches": "2H 4H 8H QH KS",
    "His nob: the jack of the starter's suit": "2S 4D 8H JC QC",
    "The best hand of all": "5H 5D 5C JS 5S",
}


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    context = {
        "rules": Rules(),
        "plays": {
            name: check_count(Showing.read(Part.PLAY, cards)) for name, cards in IN_THE_PLAY.items()
        },
        "hands": {
            name: check_count(Showing.read(Part.HAND, cards)) for name, cards in IN_THE_SHOW.items()
        },
    }
    return render(request, "learning/guide.html", context)
