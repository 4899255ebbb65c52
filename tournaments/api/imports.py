"""Sheets of results and of players, sent as text."""

from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scoring.rules import Rules
from scoring.schemes import SCHEMES
from scoring.variants import VARIANTS
from tournaments.api.access import actor_of, club_of
from tournaments.api.base import PreviewQuery, Route, Shape
from tournaments.api.rules import SchemeField
from tournaments.clubs.models import NAME_LENGTH, Club
from tournaments.idempotency import plans_before_storing
from tournaments.seasons.series import named_series
from tournaments.sheets import requests
from tournaments.sheets.dates import DAY_FIRST
from tournaments.sheets.grid import MOST_BYTES
from tournaments.sheets.importing import store_results
from tournaments.sheets.layout import Choices
from tournaments.sheets.previews import Preview
from tournaments.sheets.results import preview_results
from tournaments.sheets.rosters import preview_roster, store_roster
from tournaments.sheets.seals import check_seal


class SheetSerializer(Shape):
    sheet = serializers.CharField(max_length=MOST_BYTES, trim_whitespace=False, help_text="As CSV.")
    answers = serializers.DictField(
        child=serializers.CharField(),
        default=dict,
        help_text="By the `key` of each of a preview's `questions`, an option's `value`.",
    )


class ImportSerializer(SheetSerializer):
    name = serializers.CharField(max_length=NAME_LENGTH)
    date = serializers.DateField(required=False, help_text="Default: the sheet's, or today.")
    dates = serializers.ChoiceField(list(DAY_FIRST), required=False)
    by_date = serializers.BooleanField(default=False, help_text="Make an event for each date.")
    scheme = SchemeField(required=False, help_text="Default: the club's.")
    variant = serializers.ChoiceField(list(VARIANTS), default="standard")
    force = serializers.BooleanField(default=False, help_text="Accept impossible cards.")
    replace = serializers.BooleanField(default=False, help_text="Replace nights that differ.")
    series = serializers.CharField(
        required=False, allow_blank=True, help_text="Default: by each night's day of the week."
    )


class DoneSerializer(Shape):
    warnings = serializers.ListField(child=serializers.CharField())
    consequences = serializers.ListField(
        child=serializers.CharField(), help_text="Who and what was added, changed and skipped."
    )


class ImportedSerializer(DoneSerializer):
    slug = serializers.SlugField(help_text="The first of `slugs`.")
    slugs = serializers.ListField(
        child=serializers.SlugField(), help_text="Each night's event, whether or not it is new."
    )


class ImportedPlayersSerializer(DoneSerializer):
    added = serializers.IntegerField()
    updated = serializers.IntegerField()


class AnswerOnOfferSerializer(Shape):
    value = serializers.CharField()
    words = serializers.CharField(source="label")


class QuestionSerializer(Shape):
    key = serializers.CharField()
    doubt = serializers.CharField()
    options = AnswerOnOfferSerializer(many=True)
    answer = serializers.CharField(help_text="As given or assumed. If empty, one is needed.")


class SheetPreviewSerializer(DoneSerializer):
    faults = serializers.ListField(child=serializers.CharField())
    questions = QuestionSerializer(many=True)
    plan = serializers.CharField()


class SheetRoute(Route):
    def preview_or_store(self, preview: Preview, store: Callable[[], Response]) -> Response:
        query = self.query(PreviewQuery)
        if query["preview"]:
            asked = {"faults": preview.faults, "questions": preview.questions, "plan": preview.seal}
            return Response(SheetPreviewSerializer(_said(preview) | asked).data)
        if "plan" in query:
            check_seal(query["plan"], preview.seal)
        return store()


@plans_before_storing
class Imports(SheetRoute):
    @extend_schema(
        parameters=[PreviewQuery],
        request=ImportSerializer,
        responses={201: ImportedSerializer, 200: SheetPreviewSerializer},
    )
    def post(self, request: Request) -> Response:
        """Make a finished event from games or card totals, adding unknown players. All or none.

        A night that the club already has is not added again.
        """
        club, actor = club_of(request), actor_of(request)
        asked = _asked_for(self.body(ImportSerializer), club)
        preview = preview_results(club=club, actor=actor, request=asked)

        def store() -> Response:
            slugs = [event.slug for event in store_results(club=club, actor=actor, preview=preview)]
            return Response({"slug": slugs[0], "slugs": slugs, **_said(preview)}, status=201)

        return self.preview_or_store(preview, store)


@plans_before_storing
class PlayerImports(SheetRoute):
    @extend_schema(
        parameters=[PreviewQuery],
        request=SheetSerializer,
        responses=PolymorphicProxySerializer(
            "ImportedOrPreviewedPlayers",
            [ImportedPlayersSerializer, SheetPreviewSerializer],
            resource_type_field_name=None,
        ),
    )
    def post(self, request: Request) -> Response:
        """Add a sheet's players to the roster, and update those who are on it. All or none."""
        club, actor, body = club_of(request), actor_of(request), self.body(SheetSerializer)
        choices = Choices(answers=body["answers"])
        preview = preview_roster(club=club, actor=actor, source=body["sheet"], choices=choices)

        def store() -> Response:
            store_roster(club=club, actor=actor, preview=preview)
            counts = {"added": len(preview.matches.new_players), "updated": len(preview.updated)}
            return Response(counts | _said(preview))

        return self.preview_or_store(preview, store)


def _said(preview: Preview) -> dict[str, Any]:
    return {"warnings": preview.warnings, "consequences": list(map(str, preview.summary))}


def _asked_for(body: dict[str, Any], club: Club) -> requests.Request:
    scheme = body.get("scheme", SCHEMES[club.scheme])
    return requests.Request(
        source=body["sheet"],
        rules=Rules.of(VARIANTS[body["variant"]], scheme=scheme),
        name=body["name"],
        played_on=body.get("date"),
        by_date=body["by_date"],
        force=body["force"],
        replace=body["replace"],
        series=named_series(club, body.get("series")),
        choices=Choices(day_first=DAY_FIRST.get(body.get("dates", "")), answers=body["answers"]),
    )
