"""An event's settings, as the API takes and gives them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.models import Reporting
from games.refusals import Invalid
from scoring.schemes import SCHEMES
from tournaments.api.base import Shape
from tournaments.api.rules import RulesSerializer, SchemeField, rules_in
from tournaments.api.signup_terms import SignUpTermsSerializer
from tournaments.clubs.models import LINE_LENGTH, NAME_LENGTH, Club
from tournaments.events.entries.entering import MOST_ENTRIES
from tournaments.events.formats import format_named
from tournaments.events.models import Event, Stage
from tournaments.events.models.event import ABOUT_LENGTH, LONGEST_ROUND
from tournaments.events.setup import plans
from tournaments.ranking.cut import QUARTER, Cut
from tournaments.ranking.tie_breaks import BY_WIN_RATE, TIE_BREAKS, USUAL_ORDER
from tournaments.seasons.series import named_series, usual_series
from tournaments.signups.places import list_of

FORMATS = [choice.value for choice in plans.formats_on_offer()]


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
        FORMATS,
        error_messages={"invalid_choice": f"The formats are {', '.join(FORMATS)}."},
    )
    games = serializers.IntegerField(
        required=False,
        help_text="For each player. Default: 9 in a rotation, 7 in changing partners, and no "
        "limit in open play.",
    )
    minimum_games = serializers.IntegerField(
        required=False, help_text="In open play: those with fewer are listed unranked."
    )
    scheme = SchemeField(required=False, help_text="Default: the event's.")
    rounds = serializers.IntegerField(required=False, help_text="In a Swiss.")
    sections = serializers.IntegerField(required=False, help_text="In a rotation. Default: 1.")
    first_to = serializers.IntegerField(required=False, help_text="Default: one game settles it.")
    games_per_match = serializers.IntegerField(
        required=False, help_text="In place of `first_to`: so many games, all played."
    )
    final_length = serializers.IntegerField(
        required=False, help_text="The final's own `first_to`, or its own `games_per_match`."
    )
    third_place = serializers.BooleanField(required=False)
    plate = serializers.BooleanField(required=False, help_text="For first-match losers.")
    qualifiers = CutField(required=False, help_text="After the first stage. Default: `quarter`.")
    award_byes = serializers.BooleanField(
        default=False, help_text="In an odd rotation, a sit-out wins a bye and makes nothing up."
    )
    tie_breaks = serializers.ListField(
        child=serializers.ChoiceField(list(TIE_BREAKS)),
        required=False,
        help_text=f"Default: {', '.join(USUAL_ORDER)}. "
        f"In open play with no limit: {', '.join(BY_WIN_RATE)}.",
    )
    cut = CutField(
        default=None, allow_null=True, help_text="In a last stage, where to draw a line."
    )
    cut_by_section = serializers.BooleanField(
        required=False,
        help_text="Its `cut`, or the next stage's `qualifiers`, is for each of its sections.",
    )


class ListingSerializer(Shape):
    name = serializers.CharField(max_length=NAME_LENGTH)
    date = serializers.DateField(required=False, help_text="Default: today, at the club.")
    starts_at = serializers.TimeField(
        default=None, allow_null=True, help_text="By the club's clock."
    )
    doors_at = serializers.TimeField(default=None, allow_null=True)
    venue = serializers.CharField(default="", allow_blank=True, max_length=LINE_LENGTH)
    contact = serializers.CharField(
        default="", allow_blank=True, max_length=LINE_LENGTH, help_text="It is public."
    )
    about = serializers.CharField(default="", allow_blank=True, max_length=ABOUT_LENGTH)
    round_minutes = serializers.IntegerField(
        default=None,
        allow_null=True,
        min_value=1,
        max_value=LONGEST_ROUND,
        help_text="Gives it a round clock, and lets a game be stopped at time.",
    )
    signups = SignUpTermsSerializer(
        required=False, allow_null=True, help_text="Opens sign-ups. Null closes them."
    )
    private = serializers.BooleanField(
        source="is_private", default=False, help_text="Only for its players and the club's staff."
    )
    in_season = serializers.BooleanField(default=True, help_text="It counts toward the season.")
    series = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=NAME_LENGTH,
        help_text="Of a club's several seasons, the one it counts toward. Default: by its weekday.",
    )


class NewEventSerializer(ListingSerializer, RulesSerializer):
    stages = serializers.ListField(
        child=NewStageSerializer(), min_length=1, max_length=plans.MOST_STAGES
    )
    reporting = serializers.ChoiceField(Reporting.values, default=Reporting.TRUST.value)
    boards = serializers.IntegerField(
        default=None,
        allow_null=True,
        min_value=1,
        max_value=MOST_ENTRIES,
        help_text="If there are too few, matches queue for a table.",
    )
    first_table = serializers.IntegerField(
        default=1, min_value=1, max_value=MOST_ENTRIES, help_text="In a room that is shared."
    )


class StageSerializer(Shape):
    number = serializers.IntegerField()
    format = serializers.ChoiceField(Stage.Format.values)
    games = serializers.IntegerField(allow_null=True)
    rounds = serializers.IntegerField(allow_null=True)
    sections = serializers.IntegerField()
    first_to = serializers.IntegerField(allow_null=True)
    games_per_match = serializers.IntegerField()
    final_length = serializers.IntegerField(allow_null=True)
    third_place = serializers.BooleanField()
    plate = serializers.BooleanField()
    scheme = SchemeField(source="rules.scheme")
    award_byes = serializers.BooleanField()
    tie_breaks = serializers.ListField(child=serializers.CharField())
    cut = CutField(allow_null=True)
    cut_by_section = serializers.BooleanField()
    minimum_games = serializers.IntegerField(allow_null=True)
    drawn = serializers.BooleanField(source="is_drawn")


class EventSerializer(ListingSerializer, RulesSerializer):
    slug = serializers.SlugField()
    club = serializers.CharField(source="club.name")
    finished = serializers.BooleanField(source="is_finished")
    reporting = serializers.ChoiceField(Reporting.values)
    boards = serializers.IntegerField(allow_null=True)
    first_table = serializers.IntegerField()
    stages = StageSerializer(many=True)

    def to_representation(self, event: Event) -> dict[str, Any]:
        rules = event.first_stage.rules
        named = {"variant": rules.variant.name, "scheme": rules.scheme, **rules.house_rules()}
        named["signups"] = list_of(event)
        own = ("slug", "club", "is_finished", "stages", *plans.EVENT_FIELDS)
        return super().to_representation(named | {name: getattr(event, name) for name in own})


def event_plan(data: dict[str, Any], club: Club) -> plans.EventPlan:
    given = data["stages"]
    if "qualifiers" in given[0]:
        raise Invalid("Everyone plays in the first stage, so it has no qualifiers.", field="stages")
    cuts = [*(stage.pop("qualifiers", QUARTER) for stage in given[1:]), given[-1]["cut"]]
    stages = tuple(
        _stage_plan(stage | {"cut": cut}, data, club)
        for stage, cut in zip(given, cuts, strict=True)
    )
    data.setdefault("date", club.today())
    series = named_series(club, data.get("series"))
    data["series"] = usual_series(club, data["date"]) if series is None else series
    return plans.EventPlan(stages=stages, **{name: data[name] for name in plans.EVENT_FIELDS})


def _stage_plan(stage: dict[str, Any], event: dict[str, Any], club: Club) -> plans.StagePlan:
    played_as = format_named(stage["format"])
    usual = played_as.usual_scheme(event.get("scheme") or SCHEMES[club.scheme])
    rules = rules_in(event, stage.pop("scheme", usual))
    rules = format_named(event["stages"][0]["format"]).rules_of_its_entries(rules)
    usual_order = played_as.usual_tie_breaks(stage.get("games"))
    stage["tie_breaks"] = tuple(stage.get("tie_breaks", usual_order))
    return plans.StagePlan(rules=rules, **{**played_as.usual_settings, **stage})
