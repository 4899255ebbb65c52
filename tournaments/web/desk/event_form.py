"""An event's settings, as a form."""

from collections.abc import Iterator
from typing import Any

from django import forms

from games.models import Reporting
from games.refusals import Invalid, by_the_rules
from scoring.rules import HOUSE_RULES, TARGETS, Rules
from scoring.schemes import SCHEMES, Scheme
from scoring.variants import VARIANTS
from tournaments.clubs.models import NAME_LENGTH
from tournaments.events import plans
from tournaments.events.entries import MOST_ENTRIES
from tournaments.events.models import Stage
from tournaments.events.plans import EventPlan, StagePlan
from tournaments.ranking.cut import QUARTER, Cut
from tournaments.ranking.tie_breaks import TIE_BREAKS
from tournaments.web.forms import DateInput, scheme_choices, switch

CREDIT_FIELDS = ("win", "skunk", "double_skunk")
MEASURE_FIELDS = tuple(f"measure_{position}" for position in range(1, len(TIE_BREAKS) + 1))
EVERYDAY_FIELDS = ("name", "date", "format", "games")
USUAL_IF_BLANK = forms.NumberInput({"placeholder": "usual"})


class EventForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)
    date = forms.DateField(widget=DateInput)
    format = forms.ChoiceField(choices=[(choice.value, choice.label) for choice in plans.FORMATS])
    games = forms.IntegerField(
        label="Games each", required=False, min_value=1, max_value=plans.MOST_GAMES
    )
    reporting = forms.ChoiceField(
        label="Who enters scores", choices=Reporting.choices, widget=forms.RadioSelect
    )
    scheme = forms.ChoiceField(
        label="Game points", choices=[*scheme_choices(), ("custom", "Our own values")]
    )
    win = forms.IntegerField(label="For a win", required=False)
    skunk = forms.IntegerField(label="For a skunk", required=False)
    double_skunk = forms.IntegerField(label="For a double skunk", required=False)
    variant = forms.ChoiceField(
        label="Kind of cribbage",
        choices=[(variant.name, variant.label) for variant in plans.VARIANTS],
    )
    target = forms.TypedChoiceField(
        label="Play to",
        choices=[("", "The usual"), *((target, target) for target in TARGETS)],
        coerce=int,
        empty_value=None,
        required=False,
    )
    skunk_line = forms.IntegerField(label="Skunked under", required=False, widget=USUAL_IF_BLANK)
    double_skunk_line = forms.IntegerField(
        label="Double-skunked under", required=False, widget=USUAL_IF_BLANK
    )
    forfeit_spread = forms.IntegerField(label="A forfeit or bye wins by")
    muggins = switch("Muggins is played")
    undercount_stands = switch("Without muggins, a count that is too low stands as announced")
    overcount_penalty = switch("The opponent takes the excess of an overcount")
    wrong_call_penalty = switch("A wrong muggins call gives its points to the accused")
    false_claim_penalty = switch("A false claim of game also sends the offender back 15")
    loser_deals = switch("The loser deals a match's next game, rather than each in turn")
    no_heels_from = forms.IntegerField(
        label="His heels stops counting at hole",
        required=False,
        widget=forms.NumberInput({"placeholder": "always counts"}),
    )
    award_byes = forms.BooleanField(
        label="In an odd field, award a bye to whoever sits out, with no make-up round",
        required=False,
    )
    cut = forms.ChoiceField(
        label="Qualifying line",
        choices=[("", "None"), (QUARTER, "Under the top quarter"), ("number", "Under a set place")],
        required=False,
    )
    cut_places = forms.IntegerField(
        label="Under place", required=False, min_value=1, max_value=MOST_ENTRIES
    )

    def __init__(self, data: Any, *, plan: EventPlan) -> None:
        super().__init__(data, initial=_initial(plan))
        measures = [(name, measure.label.capitalize()) for name, measure in TIE_BREAKS.items()]
        for position, name in enumerate(MEASURE_FIELDS):
            label = "Then by" if position else "Rank by"
            self.fields[name] = forms.ChoiceField(
                label=label, choices=[("", "—"), *measures], required=False
            )
        if plan.stages[0].format == Stage.Format.RECORDED:
            only = Stage.Format.RECORDED
            self.fields["format"] = forms.ChoiceField(choices=[(only, only.label)], disabled=True)

    @property
    def measures(self) -> Iterator[forms.BoundField]:
        return (self[name] for name in MEASURE_FIELDS)

    @property
    def has_fault_in_options(self) -> bool:
        return any(name not in EVERYDAY_FIELDS for name in self.errors)

    def plan(self) -> EventPlan:
        answers = self.cleaned_data
        stage = StagePlan(
            format=answers["format"],
            rules=self._rules(),
            games=answers["games"] if answers["format"] == Stage.Format.ROTATION else None,
            award_byes=answers["award_byes"],
            tie_breaks=tuple(answers[name] for name in MEASURE_FIELDS if answers[name]),
            cut=self._cut(),
        )
        return EventPlan(answers["name"], answers["date"], (stage,), answers["reporting"])

    def _rules(self) -> Rules:
        answers = self.cleaned_data
        with by_the_rules("scheme"):
            scheme = SCHEMES.get(answers["scheme"])
            scheme = scheme or Scheme(*(answers[name] or 0 for name in CREDIT_FIELDS))
        with by_the_rules():
            house_rules = {name: answers[name] for name in HOUSE_RULES}
            return Rules.of(VARIANTS[answers["variant"]], scheme=scheme, **house_rules)

    def _cut(self) -> Cut:
        if self.cleaned_data["cut"] != "number":
            return QUARTER if self.cleaned_data["cut"] else None
        if self.cleaned_data["cut_places"] is None:
            raise Invalid("Say which place the line goes under.", field="cut_places")
        return int(self.cleaned_data["cut_places"])


def _initial(plan: EventPlan) -> dict[str, Any]:
    stage = plan.stages[0]
    has_set_cut = isinstance(stage.cut, int)
    return {
        "name": plan.name,
        "date": plan.date,
        "reporting": plan.reporting,
        "format": stage.format,
        "games": stage.games or plans.USUAL_GAMES,
        "award_byes": stage.award_byes,
        "cut": "number" if has_set_cut else stage.cut,
        "cut_places": stage.cut if has_set_cut else None,
        **dict(zip(MEASURE_FIELDS, stage.tie_breaks, strict=False)),
        **_initial_rules(stage.rules),
    }


def _initial_rules(rules: Rules) -> dict[str, Any]:
    """What is usual is left blank, so that it follows a change of variant or target."""
    usual_lines = Rules.of(rules.variant, target=rules.target).lines
    has_own_lines = rules.lines != usual_lines
    return {
        **rules.house_rules(),
        "scheme": rules.scheme.name,
        **{name: getattr(rules.scheme, name) for name in CREDIT_FIELDS},
        "variant": rules.variant.name,
        "target": rules.target if rules.target != rules.variant.target else None,
        "skunk_line": rules.lines.skunk if has_own_lines else None,
        "double_skunk_line": rules.lines.double_skunk if has_own_lines else None,
    }
