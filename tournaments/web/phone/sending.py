"""What a player's page sends: scores, slips taken back, and news that has been seen."""

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.refusals import Conflict, Forbidden
from tournaments.clubs.actors import Actor
from tournaments.events.entries.notices import mark_seen
from tournaments.events.models import Event
from tournaments.hall.calls import call_the_director, take_back_call
from tournaments.idempotency import call_back
from tournaments.results.match_scores import submit_match_score
from tournaments.results.parties import find_fixture, side_played_by
from tournaments.results.scores import submit_score, take_back_score
from tournaments.web.access import event_page, player_at
from tournaments.web.errors import wants_json
from tournaments.web.forms import cleaned
from tournaments.web.phone.typed_results import score_boxes, typed_result
from tournaments.web.typed_scores import typed_numbers


class SeenForm(forms.Form):
    seen = forms.RegexField(r"^[0-9]{1,18}( [0-9]{1,18}){0,999}$", required=False)

    def clean_seen(self) -> list[int]:
        return [int(notice_id) for notice_id in self.cleaned_data["seen"].split()]


@require_POST
@event_page
def report(request: HttpRequest, event: Event, match_id: int, number: int) -> HttpResponse:
    _mark_seen(request, event)
    actor, fixture = _connected_player(request, event), find_fixture(event, match_id)
    submit_score(
        fixture=fixture,
        number=number,
        actor=actor,
        scores=typed_result(request.POST, fixture),
        version=_version(request),
        only_agrees="agrees" in request.POST,
    )
    return _saved(request, event)


@require_POST
@event_page
def report_match(request: HttpRequest, event: Event, match_id: int) -> HttpResponse:
    _mark_seen(request, event)
    actor = _connected_player(request, event)
    fixture = find_fixture(event, match_id)
    side_played_by(actor, fixture)
    score = typed_numbers(score_boxes(request.POST, 2))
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


@require_POST
@event_page
def call_director(request: HttpRequest, event: Event) -> HttpResponse:
    actor, about = _connected_player(request, event), request.POST.get("about")
    if about == "nothing":
        take_back_call(event=event, actor=actor)
    else:
        call_the_director(event=event, actor=actor, is_about_a_count=about == "count")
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
