"""Sheets of results and of players, sent as text."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scoring.rules import Rules
from scoring.schemes import SCHEMES
from scoring.variants import VARIANTS
from tournaments.api.access import actor_of, club_of
from tournaments.api.base import Route, Shape
from tournaments.api.rules import SchemeField
from tournaments.clubs.models import NAME_LENGTH
from tournaments.idempotency import plans_before_storing
from tournaments.sheets import importing
from tournaments.sheets.dates import DAY_FIRST
from tournaments.sheets.grid import MOST_BYTES
from tournaments.sheets.layout import Choices
from tournaments.sheets.rosters import import_roster


class SheetSerializer(Shape):
    sheet = serializers.CharField(max_length=MOST_BYTES, trim_whitespace=False, help_text="As CSV.")


class ImportSerializer(SheetSerializer):
    name = serializers.CharField(max_length=NAME_LENGTH)
    date = serializers.DateField(required=False, help_text="Default: the sheet's, or today.")
    dates = serializers.ChoiceField(list(DAY_FIRST), required=False)
    by_date = serializers.BooleanField(default=False, help_text="Make an event for each date.")
    scheme = SchemeField(required=False, help_text="Default: the club's.")
    variant = serializers.ChoiceField(list(VARIANTS), default="standard")
    force = serializers.BooleanField(default=False, help_text="Accept impossible cards.")


class ImportedSerializer(Shape):
    slug = serializers.SlugField(help_text="The first of `slugs`.")
    slugs = serializers.ListField(child=serializers.SlugField())
    warnings = serializers.ListField(child=serializers.CharField())


class ImportedPlayersSerializer(Shape):
    added = serializers.IntegerField()
    updated = serializers.IntegerField()
    warnings = serializers.ListField(child=serializers.CharField())


@plans_before_storing
class Imports(Route):
    @extend_schema(request=ImportSerializer, responses={201: ImportedSerializer})
    def post(self, request: Request) -> Response:
        """Make a finished event from games or card totals, adding unknown players. All or none."""
        club, body = club_of(request), self.body(ImportSerializer)
        scheme = body.get("scheme", SCHEMES[club.scheme])
        asked = importing.Request(
            source=body["sheet"],
            rules=Rules.of(VARIANTS[body["variant"]], scheme=scheme),
            name=body["name"],
            played_on=body.get("date"),
            by_date=body["by_date"],
            force=body["force"],
            choices=Choices(day_first=DAY_FIRST.get(body.get("dates"))),
        )
        events, preview = importing.import_results(
            club=club, actor=actor_of(request), request=asked
        )
        slugs = [event.slug for event in events]
        return Response(
            {"slug": slugs[0], "slugs": slugs, "warnings": preview.warnings}, status=201
        )


@plans_before_storing
class PlayerImports(Route):
    @extend_schema(request=SheetSerializer, responses=ImportedPlayersSerializer)
    def post(self, request: Request) -> Response:
        """Add a sheet's players to the roster, and update those who are on it. All or none."""
        club, source = club_of(request), self.body(SheetSerializer)["sheet"]
        done = import_roster(club=club, actor=actor_of(request), source=source, choices=Choices())
        counts = {"added": len(done.matches.new_players), "updated": len(done.updated)}
        return Response({**counts, "warnings": done.warnings})
