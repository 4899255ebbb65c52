"""A sheet of results, sent as text."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scoring.rules import Rules
from scoring.schemes import SCHEMES
from tournaments.api.access import actor_of, club_of
from tournaments.api.base import Route, Shape
from tournaments.api.rules import SchemeField
from tournaments.clubs.models import NAME_LENGTH
from tournaments.sheets.grid import MOST_BYTES
from tournaments.sheets.importing import import_results


class ImportSerializer(Shape):
    name = serializers.CharField(max_length=NAME_LENGTH)
    sheet = serializers.CharField(
        max_length=MOST_BYTES, trim_whitespace=False, help_text="Games or card totals, as CSV."
    )
    date = serializers.DateField(required=False)
    scheme = SchemeField(required=False, help_text="Default: the club's.")
    force = serializers.BooleanField(default=False, help_text="Accept impossible cards.")


class ImportedSerializer(Shape):
    slug = serializers.SlugField()
    warnings = serializers.ListField(child=serializers.CharField())


class Imports(Route):
    @extend_schema(request=ImportSerializer, responses={201: ImportedSerializer})
    def post(self, request: Request) -> Response:
        """Make a finished event from a sheet, adding unknown players. All of it, or nothing."""
        club = club_of(request)
        body = self.body(ImportSerializer)
        event, preview = import_results(
            club=club,
            actor=actor_of(request),
            text=body["sheet"],
            rules=Rules(scheme=body.get("scheme", SCHEMES[club.scheme])),
            name=body["name"],
            played_on=body.get("date"),
            force=body["force"],
        )
        return Response({"slug": event.slug, "warnings": preview.warnings}, status=201)
