"""An event's settings, as the API takes and gives them."""

from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.models import Reporting
from games.refusals import by_the_rules
from scoring.errors import IllegalError
from scoring.rules import TARGETS, Rules
from scoring.schemes import SCHEMES, Scheme
from scoring.variants import VARIANTS
from tournaments.api.base import Shape
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.events import plans
from tournaments.events.entries import MOST_ENTRIES
from tournaments.events.models import Stage
from tournaments.ranking.cut import QUARTER, Cut
from tournaments.ranking.tie_breaks import TIE_BREAKS, USUAL_ORDER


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


@extend_schema_field({"oneOf": [{"type": "integer"}, {"type": "string", "enum": [QUARTER]}]})
class CutField(serializers.Field[Cut, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Cut:
        if data == QUARTER:
            return QUARTER
        if type(data) is int and 1 <= data <= MOST_ENTRIES:
            return data
        raise serializers.ValidationError('Give a number of qualifiers, or "quarter".')

    def to_representation(self, value: Cut) -> Cut:
        return value


class NewStageSerializer(Shape):
    format = serializers.ChoiceField(
        [choice.value for choice in plans.FORMATS],
        error_messages={"invalid_choice": f"The formats are {', '.join(plans.FORMATS)}."},
    )
    games = serializers.IntegerField(required=False, help_text="In a rotation. Default: 9.")
    scheme = SchemeField(required=False, help_text="Default: the event's.")
    award_byes = serializers.BooleanField(
        default=False, help_text="In an odd rotation, a sit-out wins a bye and makes nothing up."
    )
    tie_breaks = serializers.ListField(
        child=serializers.ChoiceField(list(TIE_BREAKS)), default=list(USUAL_ORDER)
    )
    cut = CutField(default=None, allow_null=True, help_text="Where the qualifying line is drawn.")


class NewEventSerializer(Shape):
    name = serializers.CharField(max_length=NAME_LENGTH)
    date = serializers.DateField(required=False, help_text="Default: today, at the club.")
    stages = serializers.ListField(
        child=NewStageSerializer(),
        min_length=1,
        max_length=1,
        error_messages={"max_length": "An event has one stage."},
    )
    reporting = serializers.ChoiceField(Reporting.values, default=Reporting.TRUST.value)
    variant = serializers.ChoiceField(
        [variant.name for variant in plans.VARIANTS], default="standard"
    )
    scheme = SchemeField(required=False, help_text="Default: the club's.")
    muggins = serializers.BooleanField(required=False)
    target = serializers.ChoiceField(TARGETS, required=False)
    skunk_line = serializers.IntegerField(required=False)
    double_skunk_line = serializers.IntegerField(required=False, help_text="0 for none.")
    forfeit_spread = serializers.IntegerField(required=False, help_text="Default: 10.")


class StageSerializer(Shape):
    number = serializers.IntegerField()
    format = serializers.ChoiceField(Stage.Format.values)
    games = serializers.IntegerField(allow_null=True)
    scheme = SchemeField(source="rules.scheme")
    award_byes = serializers.BooleanField()
    tie_breaks = serializers.ListField(child=serializers.CharField())
    cut = CutField(allow_null=True)
    drawn = serializers.BooleanField(source="is_drawn")


class EventSerializer(Shape):
    slug = serializers.SlugField()
    name = serializers.CharField()
    club = serializers.CharField(source="club.name")
    date = serializers.DateField()
    finished = serializers.BooleanField(source="is_finished")
    reporting = serializers.ChoiceField(Reporting.values)
    variant = serializers.CharField(source="first_stage.rules.variant.name")
    scheme = SchemeField(source="first_stage.rules.scheme")
    muggins = serializers.BooleanField(source="first_stage.rules.muggins")
    target = serializers.IntegerField(source="first_stage.rules.target")
    skunk_line = serializers.IntegerField(source="first_stage.rules.lines.skunk")
    double_skunk_line = serializers.IntegerField(source="first_stage.rules.lines.double_skunk")
    forfeit_spread = serializers.IntegerField(source="first_stage.rules.forfeit_spread")
    stages = StageSerializer(many=True)


HOUSE_RULES = ("muggins", "target", "skunk_line", "double_skunk_line", "forfeit_spread")


def event_plan(data: dict[str, Any], club: Club) -> plans.EventPlan:
    stages = tuple(_stage_plan(stage, data, club) for stage in data["stages"])
    return plans.EventPlan(data["name"], data.get("date", club.today()), stages, data["reporting"])


def _stage_plan(stage: dict[str, Any], event: dict[str, Any], club: Club) -> plans.StagePlan:
    scheme = stage.get("scheme") or event.get("scheme") or SCHEMES[club.scheme]
    house_rules = {name: event[name] for name in HOUSE_RULES if name in event}
    with by_the_rules():
        rules = Rules.of(VARIANTS[event["variant"]], scheme=scheme, **house_rules)
    usual_games = plans.USUAL_GAMES if stage["format"] == Stage.Format.ROTATION else None
    return plans.StagePlan(
        format=stage["format"],
        rules=rules,
        games=stage.get("games", usual_games),
        award_byes=stage["award_byes"],
        tie_breaks=tuple(stage["tie_breaks"]),
        cut=stage["cut"],
    )
