"""Seasons and their tables."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import actor_of, club_of, director_of
from tournaments.api.base import Route, Shape
from tournaments.clubs.models import NAME_LENGTH
from tournaments.seasons import elsewhere, setup
from tournaments.seasons.models import Season
from tournaments.seasons.tables import SeasonTable, table_of


class SeasonSerializer(serializers.ModelSerializer[Season]):
    club = serializers.CharField(source="club.name", read_only=True)
    threshold = serializers.IntegerField(required=False, min_value=0, max_value=1_000)
    place_points = serializers.ListField(child=serializers.IntegerField(), required=False)
    best_of = serializers.IntegerField(
        required=False, allow_null=True, min_value=1, max_value=1_000
    )
    nights_in_a_quarter = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=1,
        max_value=1_000,
        help_text="Null: three months.",
    )
    games_on_a_card = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=1,
        max_value=1_000,
        help_text="Where totals do not say.",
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
    win_rate = serializers.FloatField(
        source="tally.win_rate", allow_null=True, help_text="In percent."
    )
    skunks = serializers.IntegerField(source="tally.skunks", allow_null=True)
    elsewhere = serializers.IntegerField(source="tally.elsewhere", help_text="Part of `points`.")


class ExtraPointsSerializer(Shape):
    id = serializers.IntegerField(read_only=True)
    player = serializers.IntegerField(source="player_id", min_value=1, max_value=2**63 - 1)
    points = serializers.IntegerField(min_value=1, max_value=elsewhere.MOST_AT_ONCE)
    why = serializers.CharField(max_length=NAME_LENGTH, help_text="Where they were won.")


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
        """Start a season, which takes events by series and date. 409 if its series has one then."""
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


class PointsElsewhere(Route):
    @extend_schema(responses=ExtraPointsSerializer(many=True))
    def get(self, request: Request, season_slug: str) -> Response:
        """List the points that members won outside the club. Directors only."""
        season = _find(season_slug)
        director_of(request, season.club_id)
        return self.page(season.extra_points.all(), ExtraPointsSerializer)

    @extend_schema(request=ExtraPointsSerializer, responses={201: ExtraPointsSerializer})
    def post(self, request: Request, season_slug: str) -> Response:
        """Add some. They count in the season's table, and in no quarter's."""
        season = _find(season_slug)
        actor = director_of(request, season.club_id)
        extra = elsewhere.add_points(season=season, actor=actor, **self.body(ExtraPointsSerializer))
        return Response(ExtraPointsSerializer(extra).data, status=201)


class OnePointsElsewhere(Route):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, season_slug: str, points_id: int) -> Response:
        """Remove points that were won elsewhere."""
        season = _find(season_slug)
        elsewhere.remove_points(season=season, actor=actor_of(request), points_id=points_id)
        return Response(status=204)


def _find(slug: str) -> Season:
    return get_object_or_404(Season, slug=slug)
