"""An event's settings, as the API takes and gives them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.models import Reporting
from scoring.schemes import SCHEMES
from tournaments.api.base import Shape
from tournaments.api.rules import RulesSerializer, SchemeField, rules_in
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.events import plans
from tournaments.events.entries import MOST_ENTRIES
from tournaments.events.models import Event, Stage
from tournaments.ranking.cut import QUARTER, Cut
from tournaments.ranking.tie_breaks import TIE_BREAKS, USUAL_ORDER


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


class NewEventSerializer(RulesSerializer):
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


class StageSerializer(Shape):
    number = serializers.IntegerField()
    format = serializers.ChoiceField(Stage.Format.values)
    games = serializers.IntegerField(allow_null=True)
    scheme = SchemeField(source="rules.scheme")
    award_byes = serializers.BooleanField()
    tie_breaks = serializers.ListField(child=serializers.CharField())
    cut = CutField(allow_null=True)
    drawn = serializers.BooleanField(source="is_drawn")


class EventSerializer(RulesSerializer):
    slug = serializers.SlugField()
    name = serializers.CharField()
    club = serializers.CharField(source="club.name")
    date = serializers.DateField()
    finished = serializers.BooleanField(source="is_finished")
    reporting = serializers.ChoiceField(Reporting.values)
    stages = StageSerializer(many=True)

    def to_representation(self, event: Event) -> dict[str, Any]:
        rules = event.first_stage.rules
        named = {"variant": rules.variant.name, "scheme": rules.scheme, **rules.house_rules()}
        own = ("slug", "name", "club", "date", "is_finished", "reporting", "stages")
        return super().to_representation(named | {name: getattr(event, name) for name in own})


def event_plan(data: dict[str, Any], club: Club) -> plans.EventPlan:
    stages = tuple(_stage_plan(stage, data, club) for stage in data["stages"])
    return plans.EventPlan(data["name"], data.get("date", club.today()), stages, data["reporting"])


def _stage_plan(stage: dict[str, Any], event: dict[str, Any], club: Club) -> plans.StagePlan:
    scheme = stage.get("scheme") or event.get("scheme") or SCHEMES[club.scheme]
    usual_games = plans.USUAL_GAMES if stage["format"] == Stage.Format.ROTATION else None
    return plans.StagePlan(
        format=stage["format"],
        rules=rules_in(event, scheme),
        games=stage.get("games", usual_games),
        award_byes=stage["award_byes"],
        tie_breaks=tuple(stage["tie_breaks"]),
        cut=stage["cut"],
    )
