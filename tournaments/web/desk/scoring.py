"""Scores typed at the desk, and the page where one game is corrected or settled."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.refusals import Invalid, by_the_rules
from scoring.results import scores_from_spread
from scoring.rules import Rules
from tournaments.clubs.actors import Actor
from tournaments.clubs.history import LONGEST_REASON
from tournaments.events import schedule
from tournaments.events.models import Event, Fixture
from tournaments.results import outcomes
from tournaments.results.scores import find_fixture, submit_score
from tournaments.sheets.cells import CellError, whole_number
from tournaments.web.access import desk_page
from tournaments.web.errors import refusal_on, wants_json
from tournaments.web.forms import cleaned, posted, render_form

SIGNS = ("+", "-", "−")


class ScoreForm(forms.Form):
    score_0 = forms.CharField(required=False)
    score_1 = forms.CharField(required=False)
    version = forms.CharField(widget=forms.HiddenInput)
    reason = forms.CharField(
        required=False,
        max_length=LONGEST_REASON,
        help_text="Needed to change a result that already counts. It goes in the history.",
    )

    @property
    def score_values(self) -> list[object]:
        return [self["score_0"].value(), self["score_1"].value()]


@require_POST
@desk_page
def enter_score(
    request: HttpRequest, event: Event, actor: Actor, match_id: int, number: int
) -> HttpResponse:
    fixture = find_fixture(event, match_id)
    _save_score(fixture, number, actor, cleaned(ScoreForm(request.POST)))
    return JsonResponse({"saved": True}) if wants_json(request) else redirect("desk", event.slug)


@desk_page
def game(
    request: HttpRequest, event: Event, actor: Actor, match_id: int, number: int
) -> HttpResponse:
    fixture = find_fixture(event, match_id)
    shown = fixture.match.game(number)
    initial = {f"score_{side}": score for side, score in enumerate(shown.scores or ())}
    form = ScoreForm(posted(request), initial=initial)
    if form.is_valid():
        with refusal_on(form):
            _rule(request.POST.get("ruling", ""), fixture, number, actor, form.cleaned_data)
            messages.success(request, f"Saved {fixture.place}.")
            return redirect(reverse("desk", args=[event.slug]))
    context = {"event": event, "table": schedule.table(fixture), "game": shown, "form": form}
    return render_form(request, "desk/game.html", context)


def typed_scores(boxes: list[str], rules: Rules) -> list[int]:
    """Both scores, or just the losing one, or one side's spread with its sign."""
    try:
        typed = {side: whole_number(text) for side, text in enumerate(boxes) if text}
    except CellError as error:
        raise Invalid(f"{error}.") from error
    if len(typed) == len(boxes):
        return list(typed.values())
    if not typed:
        raise Invalid("Type the loser's score in the loser's box.")
    ((side, number),) = typed.items()
    if boxes[side].startswith(SIGNS):
        with by_the_rules():
            winner = side if number > 0 else 1 - side
            return scores_from_spread(winner=winner, spread=abs(number), rules=rules)
    if number >= rules.target:
        raise Invalid("Type the other player's score too.")
    return [typed.get(each_side, rules.target) for each_side in range(len(boxes))]


def _save_score(fixture: Fixture, number: int, actor: Actor, answers: dict[str, Any]) -> None:
    scores = typed_scores([answers["score_0"], answers["score_1"]], fixture.match.rules)
    submit_score(fixture=fixture, number=number, actor=actor, scores=scores, **_change(answers))


def _rule(
    ruling: str, fixture: Fixture, number: int, actor: Actor, answers: dict[str, Any]
) -> None:
    match ruling.split(":"):
        case ["forfeit", "0" | "1" as side]:
            outcomes.forfeit(fixture=fixture, actor=actor, side=int(side), **_change(answers))
        case ["call-off"]:
            outcomes.call_off(fixture=fixture, actor=actor, **_change(answers))
        case ["clear"]:
            outcomes.clear_result(fixture=fixture, actor=actor, **_change(answers))
        case ["let-stand"]:
            outcomes.let_result_stand(fixture=fixture, actor=actor)
        case ["accept", score_0, score_1]:
            _save_score(fixture, number, actor, answers | {"score_0": score_0, "score_1": score_1})
        case _:
            _save_score(fixture, number, actor, answers)


def _change(answers: dict[str, Any]) -> dict[str, Any]:
    return {"reason": answers["reason"], "version": answers["version"]}
