"""Scores typed at the desk, and the page where one game is corrected or settled."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.match_scores import one_game_more
from games.models import Report
from games.refusals import Conflict, Forbidden, Invalid, Refusal
from scoring.match import LONGEST_MATCH
from scoring.results import Win
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import LONGEST_REASON
from tournaments.events.models import Event, Fixture
from tournaments.events.play import schedule
from tournaments.results import outcomes
from tournaments.results.match_scores import submit_match_score
from tournaments.results.open_play import can_take_off
from tournaments.results.paper_cards import has_lines_to_type
from tournaments.results.parties import find_fixture, may_change, may_undo_later_games
from tournaments.results.scores import submit_score
from tournaments.web.access import scoring_page
from tournaments.web.card_lines import high_first
from tournaments.web.desk.confirming import Step, preview_or_do
from tournaments.web.errors import refusal_on, wants_json
from tournaments.web.forms import cleaned, posted, render_form
from tournaments.web.typed_scores import (
    doubted_below,
    query_a_lone_low_number,
    typed_numbers,
    typed_scores,
)

BOXES = ("score_0", "score_1", "score_2")
Service = Callable[..., object]
"""One that still lacks only its grounds: the reason, the version and ``void_later``."""


class ScoreForm(forms.Form):
    score_0 = forms.CharField(required=False)
    score_1 = forms.CharField(required=False)
    score_2 = forms.CharField(required=False)
    version = forms.CharField(widget=forms.HiddenInput)
    stopped = forms.BooleanField(label="It was stopped at time", required=False)
    reason = forms.CharField(
        required=False,
        max_length=LONGEST_REASON,
        help_text="Needed to change a result that already counts. It goes in the history.",
    )

    @property
    def score_values(self) -> list[object]:
        return [self[box].value() for box in BOXES]


@require_POST
@scoring_page
def enter_score(
    request: HttpRequest, event: Event, actor: Actor, match_id: int, number: int
) -> HttpResponse:
    answers = cleaned(ScoreForm(request.POST))
    try:
        _typed(find_fixture(event, match_id), number, actor, answers)(version=answers["version"])
    except Refusal as refusal:
        # Without the desk's script, only the game's own page shows its result and takes a reason.
        if wants_json(request) or refusal.code not in ("reason_needed", "score_or_spread"):
            raise
        messages.error(request, f"Not saved: what you typed is below. {refusal.detail}")
        typed = {box: answers[box] for box in BOXES}
        return redirect(reverse("game", args=[event.slug, match_id, number], query=typed))
    return JsonResponse({"saved": True}) if wants_json(request) else redirect("desk", event.slug)


@scoring_page
def game(
    request: HttpRequest, event: Event, actor: Actor, match_id: int, number: int
) -> HttpResponse:
    fixture = find_fixture(event, match_id)
    if number > fixture.match.next_number:
        raise Http404
    shown = fixture.match.game(number)
    initial = {f"score_{side}": score for side, score in enumerate(shown.scores or ())}
    initial["stopped"] = shown.has_result and shown.result.was_stopped
    typed = {box: request.GET[box] for box in BOXES if box in request.GET}
    form = ScoreForm(posted(request), initial=typed or initial)
    if form.is_valid():
        with refusal_on(form):
            return _rule(request, fixture, number, actor, form.cleaned_data)
    table = schedule.table(fixture)
    context = {"event": event, "table": table, "game": shown, "form": form}
    context["is_reached"] = fixture.match.has_game(number) and not table.is_waiting
    context["is_ruled"] = fixture.lines.filter(game_number=number, is_ruled=True).exists()
    context["has_lines"] = has_lines_to_type(fixture.stage)
    context["can_take_off"] = can_take_off(fixture) and not event.is_finished
    context["directs"] = actor.directs(event.club_id)
    context["may_change"] = may_change(fixture, number, actor)
    return render_form(request, "desk/game.html", context)


def _rule(
    request: HttpRequest, fixture: Fixture, number: int, actor: Actor, answers: dict[str, Any]
) -> HttpResponse:
    """A score goes straight in, unless it may undo later games. Anything else is previewed."""
    event, ruling = fixture.stage.event, request.POST.get("ruling", "")
    grounds = {"reason": answers["reason"], "version": answers["version"]}
    unplayed = _unplayed(ruling, fixture, actor)
    if ruling == "let-stand":
        outcomes.let_result_stand(fixture=fixture, actor=actor)
    elif unplayed or "confirmed" in request.POST or may_undo_later_games(fixture, number):
        service = unplayed or _score(ruling, fixture, number, actor, answers)
        return _previewed(request, event, actor, partial(service, **grounds))
    else:
        _score(ruling, fixture, number, actor, answers)(**grounds)
    messages.success(request, f"Saved {fixture.place}.")
    return redirect("desk", event.slug)


def _previewed(request: HttpRequest, event: Event, actor: Actor, service: Service) -> HttpResponse:
    """The preview lists any later games that a director would void, and binds them to those."""
    change = partial(service, void_later=actor.directs(event.club_id))
    try:
        return preview_or_do(request, event, actor, Step("Make this change?", change))
    except Conflict as conflict:
        if conflict.code == "voids_later":
            raise Forbidden(f"{conflict.detail} Ask the director.") from conflict
        raise


def _unplayed(ruling: str, fixture: Fixture, actor: Actor) -> Service | None:
    services: dict[str, Service] = {
        "forfeit:0": partial(outcomes.forfeit, side=0),
        "forfeit:1": partial(outcomes.forfeit, side=1),
        "forfeit:both": partial(outcomes.forfeit, side=None),
        "call-off": outcomes.call_off,
        "clear": outcomes.clear_result,
    }
    return partial(services[ruling], fixture=fixture, actor=actor) if ruling in services else None


def _score(
    ruling: str, fixture: Fixture, number: int, actor: Actor, answers: dict[str, Any]
) -> Service:
    """A player's report that the director accepts, or else what was typed."""
    reports = Report.objects.filter(game__match=fixture.pk, game__number=number)
    report = next((each for each in reports if ruling == f"accept:{each.id}"), None)
    if report is None:
        return _typed(fixture, number, actor, answers)
    if report.match_score:
        return partial(submit_match_score, fixture=fixture, actor=actor, score=report.match_score)
    said = report.scores or Win(report.result.winner, report.skunk)
    return partial(submit_score, fixture=fixture, number=number, actor=actor, scores=said)


def _typed(fixture: Fixture, number: int, actor: Actor, answers: dict[str, Any]) -> Service:
    """Two numbers too small to be a game's scores are the games that each side has won."""
    rules = fixture.match.rules
    boxes = [answers[f"score_{side}"] for side in range(rules.variant.sides)]
    if all(boxes) and not fixture.stage.needs_pegs and max(typed_numbers(boxes)) <= LONGEST_MATCH:
        score = typed_numbers(boxes)
        if number == fixture.match.next_number and (win := one_game_more(fixture.match, score)):
            return partial(submit_score, fixture=fixture, number=number, actor=actor, scores=win)
        return partial(submit_match_score, fixture=fixture, actor=actor, score=score)
    query_a_lone_low_number(boxes, rules)
    said = typed_scores(boxes, rules)
    _query_a_stopped_game(fixture, number, boxes, said, is_ticked=answers["stopped"])
    return partial(submit_score, fixture=fixture, number=number, actor=actor, scores=said)


def _query_a_stopped_game(
    fixture: Fixture, number: int, boxes: list[str], said: list[int] | Win, *, is_ticked: bool
) -> None:
    """A slip such as 12 for 121 would pass for one, and a spread would make a skunk of one."""
    rules, was_stopped = fixture.match.rules, fixture.match.game(number).is_said_to_be_stopped
    if not all(boxes) and (is_ticked or was_stopped):
        raise Invalid("For a game that is down as stopped at time, type every score.")
    if isinstance(said, Win) or not all(boxes):
        return
    if is_ticked and max(said) >= rules.target:
        raise Invalid(f"A side reached {rules.target}, so untick “It was stopped at time”.")
    is_unlikely = max(said) < rules.target and 0 <= min(said) < doubted_below(rules)
    if is_unlikely and fixture.stage.event.round_minutes and not is_ticked:
        raise Invalid(
            f"Was it really stopped at {high_first(said)}? If so, open the game with More, "
            "and tick “It was stopped at time”.",
            code="score_or_spread",
        )
