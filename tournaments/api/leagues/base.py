"""What the leagues' routes share."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, TypeVar

from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.response import Response

from tournaments.api.access import director_of
from tournaments.api.base import PreviewQuery, Route, Shape
from tournaments.api.entries import LARGEST_ID
from tournaments.clubs.actors import Actor
from tournaments.clubs.models import LINE_LENGTH
from tournaments.leagues.models import League, LeagueFixture, Team
from tournaments.leagues.previews import confirm, preview

Outcome = TypeVar("Outcome")


def id_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=LARGEST_ID, **options)


def pair_field(**options: Any) -> serializers.ListField:
    figure = serializers.IntegerField(min_value=0, max_value=1_000)
    return serializers.ListField(child=figure, min_length=2, max_length=2, **options)


class ReasonSerializer(Shape):
    reason = serializers.CharField(max_length=LINE_LENGTH, default="", allow_blank=True)


class LeagueRoute(Route):
    def secretary_of(self, league: League) -> Actor:
        return director_of(self.request, league.club_id)

    def carry_out(
        self, league: League, change: Callable[[], Outcome], reply: Callable[[Outcome], Response]
    ) -> Response:
        """Make a change, or only say what it would do if the query asks for a preview."""
        query = self.query(PreviewQuery)
        if query["preview"]:
            return Response(asdict(preview(league, self.secretary_of(league), change)))
        if "plan" in query:
            return reply(confirm(league, self.secretary_of(league), change, query["plan"]))
        return reply(change())


def no_content(outcome: object) -> Response:
    return Response(status=204)


def find_league(slug: str) -> League:
    return get_object_or_404(League.objects.select_related("club"), slug=slug)


def find_team(team_id: int) -> Team:
    return get_object_or_404(Team.objects.select_related("league__club"), pk=team_id)


def find_fixture(fixture_id: int) -> LeagueFixture:
    fixtures = LeagueFixture.objects.select_related("league__club", "home", "away")
    return get_object_or_404(fixtures, pk=fixture_id)
