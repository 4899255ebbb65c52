"""The player's own page, and the scores that it sends."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.models import Reporting
from games.refusals import Forbidden, Invalid, by_the_rules
from scoring.results import final_scores, scores_from_spread
from scoring.rules import Rules
from tournaments.clubs.actors import Actor
from tournaments.events.cards import full_card
from tournaments.events.models import Entry, Event
from tournaments.events.names import entry_names
from tournaments.events.standings import standings
from tournaments.results.scores import find_fixture, side_played_by, submit_score, take_back_score
from tournaments.web.access import event_page, player_at
from tournaments.web.errors import wants_json
from tournaments.web.forms import WrittenNumber, cleaned
from tournaments.web.live import live
from tournaments.web.phone.screen import credit_bands, phone_screen


class ResultForm(forms.Form):
    outcome = forms.ChoiceField(
        choices=[("won", "I won"), ("lost", "I lost")],
        error_messages={"required": "Tap “I won” or “I lost” first."},
    )
    score = WrittenNumber(required=False)
    spread = WrittenNumber(required=False)
    version = forms.CharField()


@require_safe
@event_page
def play(request: HttpRequest, event: Event) -> HttpResponse:
    playing = player_at(request, event)
    return _screen(request, event, *playing) if playing else redirect("join", event.slug)


@live
def _screen(request: HttpRequest, event: Event, actor: Actor, entry: Entry) -> HttpResponse:
    stage = event.current_stage
    card = full_card(stage, entry.id, entry_names(event))
    screen = phone_screen(card, asked_for=request.GET.get("game", ""))
    context = {
        "event": event,
        "stage": stage,
        "actor": actor,
        "card": card,
        "screen": screen,
        "can_report": event.reporting != Reporting.DIRECTOR,
        "bands": credit_bands(stage.rules),
    }
    if not screen.turns:
        rows = standings(stage).rows
        context["standing"] = next(row for row in rows if row.card.entry == entry.id)
    return render(request, "phone/play.html", context)


@require_POST
@event_page
def report(request: HttpRequest, event: Event, match_id: int, number: int) -> HttpResponse:
    actor = _connected_player(request, event)
    fixture = find_fixture(event, match_id)
    side = side_played_by(actor, fixture)
    said = cleaned(ResultForm(request.POST))
    scores = _scores(said, side, fixture.match.rules)
    submit_score(
        fixture=fixture, number=number, actor=actor, scores=scores, version=said["version"]
    )
    return JsonResponse({"saved": True}) if wants_json(request) else redirect("play", event.slug)


@require_POST
@event_page
def take_back(request: HttpRequest, event: Event, match_id: int, number: int) -> HttpResponse:
    actor = _connected_player(request, event)
    take_back_score(fixture=find_fixture(event, match_id), number=number, actor=actor)
    return redirect("play", event.slug)


def _connected_player(request: HttpRequest, event: Event) -> Actor:
    playing = player_at(request, event)
    if playing is None:
        raise Forbidden("This phone is not connected. Scan the room's code and tap your name.")
    return playing[0]


def _scores(said: dict[str, Any], side: int, rules: Rules) -> list[int]:
    winner = side if said["outcome"] == "won" else 1 - side
    readings = []
    with by_the_rules():
        if said["score"] is not None:
            readings.append(final_scores(winner=winner, trailing_score=said["score"], rules=rules))
        if said["spread"] is not None:
            size = said["spread"] if winner == side else abs(said["spread"])
            readings.append(scores_from_spread(winner=winner, spread=size, rules=rules))
    if not readings:
        raise Invalid("Type the score or the spread.")
    if readings[0] != readings[-1]:
        raise Invalid("That score and that spread do not agree. Type just one of them.")
    return readings[0]
