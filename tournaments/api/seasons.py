"""Seasons and their tables."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import actor_of, club_of, director_of
from tournaments.api.base import Route, Shape
from tournaments.seasons import setup
from tournaments.seasons.models import Season
from tournaments.seasons.tables import SeasonTable, table_of


class SeasonSerializer(serializers.ModelSerializer[Season]):
    club = serializers.CharField(source="club.name", read_only=True)
    threshold = serializers.IntegerField(required=False, min_value=0, max_value=1_000)
    place_points = serializers.ListField(child=serializers.IntegerField(), required=False)
    best_of = serializers.IntegerField(
        required=False, allow_null=True, min_value=1, max_value=1_000
    )

    class Meta:
        model = Season
        fields = ["slug", "club", *setup.Terms.__annotations__]
        read_only_fields = ["slug"]


class QuarterQuery(Shape):
    quarter = serializers.IntegerField(required=False, help_text="From 1. Default: all of them.")


class SeasonRowSerializer(Shape):
    rank = serializers.IntegerField(source="tally.rank")
    player = serializers.IntegerField(source="tally.player")
    name = serializers.CharField()
    points = serializers.IntegerField(source="tally.points")
    nights = serializers.IntegerField()
    wins = serializers.IntegerField(source="tally.wins")
    spread = serializers.IntegerField(source="tally.spread")


class SeasonTableSerializer(Shape):
    events = serializers.SerializerMethodField()
    results = SeasonRowSerializer(many=True, source="rows")

    def get_events(self, table: SeasonTable) -> list[str]:
        return [night.slug for night in table.nights]


class Seasons(Route):
    @extend_schema(responses=SeasonSerializer(many=True))
    def get(self, request: Request) -> Response:
        """List seasons, newest first: a director's own club's, or else the whole site's."""
        seasons, clubs = Season.objects.select_related("club"), actor_of(request).clubs
        return self.page(seasons.filter(club__in=clubs) if clubs else seasons, SeasonSerializer)

    @extend_schema(request=SeasonSerializer, responses={201: SeasonSerializer})
    def post(self, request: Request) -> Response:
        """Start a season. Events belong to it by their dates. 409 if it overlaps another."""
        club, actor = club_of(request), actor_of(request)
        season = setup.add_season(club=club, actor=actor, **self.body(SeasonSerializer))
        return Response(SeasonSerializer(season).data, status=201)


class OneSeason(Route):
    serializer_class = SeasonSerializer

    def get(self, request: Request, season_slug: str) -> Response:
        """Read a season's settings."""
        return Response(SeasonSerializer(_find(season_slug)).data)

    def patch(self, request: Request, season_slug: str) -> Response:
        """Change a season. Its table follows at once."""
        season = _find(season_slug)
        actor = director_of(request, season.club_id)
        terms = self.body(SeasonSerializer, partial=True)
        return Response(
            SeasonSerializer(setup.change_season(season=season, actor=actor, **terms)).data
        )

    def delete(self, request: Request, season_slug: str) -> Response:
        """Delete a season, but none of its events."""
        setup.delete_season(season=_find(season_slug), actor=actor_of(request))
        return Response(status=204)


class SeasonStandings(Route):
    @extend_schema(parameters=[QuarterQuery], responses=SeasonTableSerializer)
    def get(self, request: Request, season_slug: str) -> Response:
        """The whole table, and the events that count in it."""
        season, number = _find(season_slug), self.query(QuarterQuery).get("quarter")
        quarter = next((each for each in season.quarters if each.number == number), None)
        if number is not None and quarter is None:
            raise NotFound(f"This season has no quarter {number}.")
        return Response(SeasonTableSerializer(table_of(season, quarter)).data)


def _find(slug: str) -> Season:
    return get_object_or_404(Season, slug=slug)
