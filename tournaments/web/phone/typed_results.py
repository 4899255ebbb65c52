"""A result as a player types it on their phone."""

from collections.abc import Mapping
from typing import Any

from django import forms

from games.refusals import Invalid, by_the_rules
from scoring.results import Win, final_scores, scores_from_spread
from tournaments.events.models import Fixture
from tournaments.results.scores import OwnSideFirst
from tournaments.web.forms import WrittenNumber, cleaned
from tournaments.web.typed_scores import typed_scores


class ResultForm(forms.Form):
    outcome = forms.ChoiceField(
        choices=[("won", "I won"), ("lost", "I lost")],
        error_messages={"required": "Tap “I won” or “I lost” first."},
    )
    score = WrittenNumber(required=False)
    spread = WrittenNumber(required=False)
    skunk = forms.IntegerField(required=False)


def typed_result(typed: Mapping[str, Any], fixture: Fixture) -> list[int] | Win | OwnSideFirst:
    """A box for each side, as at a table of three, or else "I won" or "I lost" and a number."""
    rules = fixture.match.rules
    if "score_0" in typed:
        return typed_scores(score_boxes(typed, rules.variant.sides), rules)
    return OwnSideFirst(_won_or_lost(cleaned(ResultForm(typed)), fixture))


def score_boxes(typed: Mapping[str, Any], count: int) -> list[str]:
    return [typed.get(f"score_{side}", "").strip() for side in range(count)]


def _won_or_lost(said: Mapping[str, Any], fixture: Fixture) -> list[int] | Win:
    rules, has_won = fixture.match.rules, said["outcome"] == "won"
    winner = 0 if has_won else 1
    readings = []
    with by_the_rules():
        if said["score"] is not None:
            readings.append(final_scores(winner=winner, trailing_score=said["score"], rules=rules))
        if said["spread"] is not None:
            size = said["spread"] if has_won else abs(said["spread"])
            readings.append(scores_from_spread(winner=winner, spread=size, rules=rules))
    if not readings and not fixture.stage.needs_pegs:
        return Win(winner, said["skunk"] or 0)
    if not readings:
        raise Invalid("Type the score or the spread.")
    if readings[0] != readings[-1]:
        raise Invalid("That score and that spread do not agree. Type just one of them.")
    return readings[0]
