"""The rules of a game, as the API takes and gives them."""

from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.refusals import by_the_rules
from scoring.errors import IllegalError
from scoring.rules import HOUSE_RULES, TARGETS, Rules
from scoring.schemes import SCHEMES, Scheme
from scoring.variants import VARIANTS
from tournaments.api.base import Shape


class CreditsSerializer(Shape):
    win = serializers.IntegerField()
    skunk = serializers.IntegerField()
    double_skunk = serializers.IntegerField()


@extend_schema_field(
    {
        "oneOf": [
            {"type": "string", "enum": list(SCHEMES)},
            {
                "type": "object",
                "properties": {name: {"type": "integer"} for name in CreditsSerializer().fields},
                "required": list(CreditsSerializer().fields),
            },
        ]
    }
)
class SchemeField(serializers.Field[Scheme, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Scheme:
        if isinstance(data, dict):
            try:
                return Scheme(**CreditsSerializer().run_validation(data))
            except IllegalError as error:
                raise serializers.ValidationError(str(error)) from error
        if isinstance(data, str) and data in SCHEMES:
            return SCHEMES[data]
        raise serializers.ValidationError(
            f"Use one of {', '.join(SCHEMES)}, or give win, skunk and double_skunk."
        )

    def to_representation(self, value: Scheme) -> Any:
        return value.name if value.name in SCHEMES else asdict(value)


def _switch(help_text: str) -> serializers.BooleanField:
    return serializers.BooleanField(required=False, help_text=help_text)


class RulesSerializer(Shape):
    variant = serializers.ChoiceField(list(VARIANTS), default="standard")
    scheme = SchemeField(required=False, help_text="Default: the club's, or else traditional.")
    target = serializers.ChoiceField(TARGETS, required=False)
    skunk_line = serializers.IntegerField(required=False)
    double_skunk_line = serializers.IntegerField(required=False, help_text="0 for none.")
    forfeit_spread = serializers.IntegerField(required=False, help_text="Default: 10.")
    muggins = _switch("Default: false.")
    undercount_stands = _switch("Without muggins, a low count is not corrected. Default: false.")
    overcount_penalty = _switch("The opponent takes the excess. Default: true.")
    wrong_call_penalty = _switch("A wrong call's points go to the accused. Default: true.")
    false_claim_penalty = _switch("A false claim of game goes back 15. Default: false.")
    no_heels_from = serializers.IntegerField(
        required=False, allow_null=True, help_text="The hole from which his heels does not count."
    )
    loser_deals = _switch("A match's next game; otherwise the deal alternates. Default: true.")


def rules_in(body: dict[str, Any], scheme: Scheme) -> Rules:
    house_rules = {name: body[name] for name in HOUSE_RULES if name in body}
    with by_the_rules():
        return Rules.of(VARIANTS[body["variant"]], scheme=scheme, **house_rules)
