"""The player's own page, and the scores that it sends."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django import forms
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.models import Reporting
from games.refusals import Conflict, Forbidden, Invalid, by_the_rules
from scoring.results import Win, final_scores, scores_from_spread
from tournaments.clubs.actors import Actor
from tournaments.events.cards import full_card
from tournaments.events.finding import find_event
from tournaments.events.models import Event, Fixture, Stage
from tournaments.events.names import names_to_show
from tournaments.events.notices import mark_seen, unseen
from tournaments.events.own_matches import stages_entered
from tournaments.events.standings import standings
from tournaments.events.states import Playing
from tournaments.idempotency import call_back
from tournaments.polling.answers import Poll, answers_polls, is_poll
from tournaments.polling.copies import is_crowd
from tournaments.results.parties import find_fixture, side_played_by
from tournaments.results.scores import submit_match_score, submit_own_score, take_back_score
from tournaments.web.access import event_page, look_up_players, player_at
from tournaments.web.errors import wants_json
from tournaments.web.forms import WrittenNumber, cleaned
from tournaments.web.phone.fate import fate_of
from tournaments.web.phone.screen import credit_bands, phone_screen
from tournaments.web.seen import shows_the_draw
from tournaments.web.tags import jinja
from tournaments.web.typed_scores import typed_numbers, typed_scores


class ResultForm(forms.Form):
    outcome = forms.ChoiceField(
        choices=[("won", "I won"), ("lost", "I lost")],
        error_messages={"required": "Tap “I won” or “I lost” first."},
    )
    score = WrittenNumber(required=False)
    spread = WrittenNumber(required=False)
    skunk = forms.IntegerField(required=False)


class SeenForm(forms.Form):
    seen = forms.RegexField(r"^[0-9]{1,18}( [0-9]{1,18}){0,999}$", required=False)

    def clean_seen(self) -> list[int]:
        return [int(notice_id) for notice_id in self.cleaned_data["seen"].split()]


def _states(polls: Sequence[Poll]) -> list[tuple[str, ...]]:
    look_up_players([(poll.request, poll.slug) for poll in polls])
    players = (player_at(poll.request, poll.slug) for poll in polls)
    return [(playing.state, playing.state_with_rank) if playing else () for playing in players]


@answers_polls(_states)
@require_safe
@never_cache
def play(request: HttpRequest, slug: str) -> HttpResponse:
    # The state is read first, so that the page is never older than its ETag says.
    playing = player_at(request, slug)
    if playing is None:
        return redirect("join", find_event(slug).slug)
    context = _screen(playing, asked_for=request.GET.get("game", ""))
    shows_the_draw(request, context["stage"])
    live_part = jinja("phone/live_part.jinja", **context, csrf_token=get_token(request))
    if is_poll(request):
        response = HttpResponse(live_part)
    else:
        around_it = {"actor": playing.actor, "live_part": live_part}
        response = render(request, "phone/play.html", context | around_it)
    state = playing.state_with_rank if context["standing"] else playing.state
    response["ETag"] = f'"{state}"'
    return response


def _screen(playing: Playing, asked_for: str) -> dict[str, Any]:
    entrant, *earlier = stages_entered(playing.entry_id)
    stage, event = entrant.stage, entrant.stage.event
    news = unseen(playing.entry_id, playing.player_id)
    can_report = event.reporting != Reporting.DIRECTOR
    cards = [
        full_card(each.stage, each.entry_id, names_to_show(event), each.first_round)
        for each in ([entrant, *earlier] if news or asked_for else [entrant])
    ]
    screen = phone_screen(cards, news, can_report=can_report, asked_for=asked_for)
    context = {
        "event": event,
        "stage": stage,
        "card": cards[0],
        "screen": screen,
        "has_withdrawn": entrant.entry.withdrawn,
        "can_report": can_report,
        "takes_match_scores": event.reporting == Reporting.TRUST and not stage.needs_pegs,
        "bands": credit_bands(stage.rules),
        "fate": None if screen.turns else fate_of(entrant, cards[0], playing.player_id),
        "standing": None,
    }
    # In a crowd, every waiting phone would have the field ranked again for each result.
    if not screen.turns and (event.is_finished or not is_crowd(event)):
        context["standing"] = _places(stage, event.state)[playing.entry_id]
    return context


def _places(stage: Stage, state: str) -> dict[int, dict[str, int]]:
    """Ranked once for all the phones that ask, as they do together when an event ends."""

    def rank() -> dict[int, dict[str, int]]:
        rows = standings(stage).rows
        return {row.card.entry: {"rank": row.rank, "shared": row.shared} for row in rows}

    return cache.get_or_set(f"places-{stage.id}-{state}", rank) or rank()


@require_POST
@event_page
def report(request: HttpRequest, event: Event, match_id: int, number: int) -> HttpResponse:
    _mark_seen(request, event)
    submit_own_score(
        event=event,
        match_id=match_id,
        number=number,
        actor=_connected_player(request, event),
        read_scores=partial(_result_in, request),
        version=_version(request),
    )
    return _saved(request, event)


@require_POST
@event_page
def report_match(request: HttpRequest, event: Event, match_id: int) -> HttpResponse:
    actor = _connected_player(request, event)
    fixture = find_fixture(event, match_id)
    side_played_by(actor, fixture)
    score = typed_numbers(_boxes(request, 2))
    submit_match_score(fixture=fixture, actor=actor, score=score, version=_version(request))
    return _saved(request, event)


@require_POST
@event_page
def take_back(request: HttpRequest, event: Event, match_id: int, number: int) -> HttpResponse:
    """With ``sent_as``, the key of a score that the phone never heard the fate of."""
    actor, sent_as = _connected_player(request, event), request.POST.get("sent_as")
    if not (sent_as and call_back(request, sent_as)):
        take_back_score(fixture=find_fixture(event, match_id), number=number, actor=actor)
    return _saved(request, event)


@require_POST
@event_page
def call_back_unsent(request: HttpRequest, event: Event) -> HttpResponse:
    """For a slip in anything else, which cannot be undone here if it did arrive."""
    _connected_player(request, event)
    if not call_back(request, request.POST.get("sent_as", "")):
        raise Conflict("It had already been saved. Tap “Change my score”, or ask the director.")
    return _saved(request, event)


@require_POST
@event_page
def seen(request: HttpRequest, event: Event) -> HttpResponse:
    _mark_seen(request, event)
    return _saved(request, event)


def _mark_seen(request: HttpRequest, event: Event) -> None:
    actor = _connected_player(request, event)
    if notice_ids := cleaned(SeenForm(request.POST))["seen"]:
        mark_seen(event=event, actor=actor, notice_ids=notice_ids)


def _connected_player(request: HttpRequest, event: Event) -> Actor:
    playing = player_at(request, event.slug)
    if playing is None:
        raise Forbidden("This phone is not connected. Scan the room's code and tap your name.")
    return playing.actor


def _saved(request: HttpRequest, event: Event) -> HttpResponse:
    return JsonResponse({"saved": True}) if wants_json(request) else redirect("play", event.slug)


def _version(request: HttpRequest) -> str:
    return request.POST.get("version", "")


def _boxes(request: HttpRequest, count: int) -> list[str]:
    return [request.POST.get(f"score_{side}", "").strip() for side in range(count)]


def _result_in(request: HttpRequest, fixture: Fixture, side: int) -> list[int] | Win:
    """A box for each side, as at a table of three, or else "I won" or "I lost" and a number."""
    rules = fixture.match.rules
    if "score_0" in request.POST:
        return typed_scores(_boxes(request, rules.variant.sides), rules)
    said = cleaned(ResultForm(request.POST))
    winner = side if said["outcome"] == "won" else 1 - side
    readings = []
    with by_the_rules():
        if said["score"] is not None:
            readings.append(final_scores(winner=winner, trailing_score=said["score"], rules=rules))
        if said["spread"] is not None:
            size = said["spread"] if winner == side else abs(said["spread"])
            readings.append(scores_from_spread(winner=winner, spread=size, rules=rules))
    if not readings and not fixture.stage.needs_pegs:
        return Win(winner, said["skunk"] or 0)
    if not readings:
        raise Invalid("Type the score or the spread.")
    if readings[0] != readings[-1]:
        raise Invalid("That score and that spread do not agree. Type just one of them.")
    return readings[0]
