"""The rules that an event is played under, as a form."""

from typing import Any

from django import forms

from games.refusals import by_the_rules
from scoring.rules import HOUSE_RULES, TARGETS, Rules
from scoring.schemes import SCHEMES, Scheme
from scoring.variants import VARIANTS
from tournaments.web.forms import scheme_choices, switch, variant_choices
from tournaments.web.settings_form import SettingsForm

CREDIT_FIELDS = ("win", "skunk", "double_skunk")
USUAL_IF_BLANK = forms.NumberInput({"placeholder": "usual"})


class RulesForm(SettingsForm):
    scheme = forms.ChoiceField(
        label="Game points", choices=[*scheme_choices(), ("custom", "Our own values")]
    )
    win = forms.IntegerField(label="For a win", required=False)
    skunk = forms.IntegerField(label="For a skunk", required=False)
    double_skunk = forms.IntegerField(label="For a double skunk", required=False)
    variant = forms.ChoiceField(label="Kind of cribbage", choices=variant_choices())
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

    def rules(self) -> Rules:
        answers = self.cleaned_data
        with by_the_rules("scheme"):
            scheme = SCHEMES.get(answers["scheme"])
            scheme = scheme or Scheme(*(answers[name] or 0 for name in CREDIT_FIELDS))
        with by_the_rules():
            house_rules = {name: answers[name] for name in HOUSE_RULES}
            return Rules.of(VARIANTS[answers["variant"]], scheme=scheme, **house_rules)


def rules_as_answers(rules: Rules) -> dict[str, Any]:
    """What is usual is left blank, so that it follows a change of variant or target."""
    has_own_lines = rules.lines != Rules.of(rules.variant, target=rules.target).lines
    return {
        **rules.house_rules(),
        **{name: getattr(rules.scheme, name) for name in CREDIT_FIELDS},
        "scheme": rules.scheme.name,
        "variant": rules.variant.name,
        "target": rules.target if rules.target != rules.variant.target else None,
        "skunk_line": rules.lines.skunk if has_own_lines else None,
        "double_skunk_line": rules.lines.double_skunk if has_own_lines else None,
    }
