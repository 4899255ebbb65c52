"""A league's table, averages, cups and history."""

from functools import partial

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import PreviewQuery, Shape
from tournaments.api.events import HistorySerializer
from tournaments.api.leagues.base import LeagueRoute, find_league, id_field, no_content
from tournaments.api.leagues.fixtures import LeagueFixtureSerializer
from tournaments.clubs import history
from tournaments.clubs.models import NAME_LENGTH
from tournaments.clubs.names import player_labels
from tournaments.leagues import cups
from tournaments.leagues.averages import averages, big_hands
from tournaments.leagues.book import read_book
from tournaments.leagues.models import Cup


class LeagueRowSerializer(Shape):
    rank = serializers.IntegerField(source="tally.rank", help_text="In its division.")
    team = serializers.IntegerField(source="team.id")
    name = serializers.CharField(source="team.name")
    division = serializers.CharField(source="team.division.name")
    played = serializers.IntegerField(source="tally.played")
    won = serializers.IntegerField(source="tally.won")
    drawn = serializers.IntegerField(source="tally.drawn")
    lost = serializers.IntegerField(source="tally.lost")
    legs_for = serializers.IntegerField(source="tally.legs_for")
    legs_against = serializers.IntegerField(source="tally.legs_against")
    tables_for = serializers.IntegerField(source="tally.tables_for")
    tables_against = serializers.IntegerField(source="tally.tables_against")
    points = serializers.FloatField(source="tally.points")
    deducted = serializers.FloatField(source="tally.deducted", help_text="Already off `points`.")
    withdrawn = serializers.BooleanField(source="team.has_withdrawn")


class LeagueTableSerializer(Shape):
    results = LeagueRowSerializer(many=True)


class AverageSerializer(Shape):
    rank = serializers.IntegerField(allow_null=True, help_text="Null: too few appearances.")
    players = serializers.ListField(child=serializers.IntegerField())
    name = serializers.CharField()
    team = serializers.IntegerField(source="team.id")
    matches = serializers.IntegerField(source="appearances")
    tables = serializers.IntegerField()
    legs_won = serializers.IntegerField()
    legs_lost = serializers.IntegerField()
    average = serializers.FloatField()


class HandHeldSerializer(Shape):
    date = serializers.DateField()
    points = serializers.IntegerField()
    player = serializers.IntegerField()
    name = serializers.CharField()
    team = serializers.IntegerField(source="team.id")


class AveragesSerializer(Shape):
    players = AverageSerializer(many=True)
    pairs = AverageSerializer(many=True)
    hands = HandHeldSerializer(many=True)


class NewCupSerializer(Shape):
    name = serializers.CharField(max_length=NAME_LENGTH)
    dates = serializers.ListField(
        child=serializers.DateField(), max_length=10, help_text="One a round."
    )
    teams = serializers.ListField(
        child=id_field(),
        source="team_ids",
        required=False,
        max_length=200,
        help_text="Default: all.",
    )


class CupRoundSerializer(Shape):
    name = serializers.CharField()
    ties = LeagueFixtureSerializer(many=True)


class CupSerializer(Shape):
    id = serializers.IntegerField(source="cup.id")
    name = serializers.CharField(source="cup.name")
    winner = serializers.IntegerField(source="winner.id", allow_null=True)
    rounds = CupRoundSerializer(many=True)


class LeagueTable(LeagueRoute):
    @extend_schema(responses=LeagueTableSerializer)
    def get(self, request: Request, league_slug: str) -> Response:
        """Each division's table, from the highest."""
        rows = read_book(find_league(league_slug)).every_row()
        return Response(LeagueTableSerializer({"results": rows}).data)


class LeagueAverages(LeagueRoute):
    @extend_schema(responses=AveragesSerializer)
    def get(self, request: Request, league_slug: str) -> Response:
        """Legs won for each table played, ranked within each division, and the 28s and 29s."""
        book = read_book(find_league(league_slug))
        labels = player_labels(book.league.club_id)
        found = averages(book, labels)._asdict() | {"hands": big_hands(book, labels)}
        return Response(AveragesSerializer(found).data)


class Cups(LeagueRoute):
    @extend_schema(responses=CupSerializer(many=True))
    def get(self, request: Request, league_slug: str) -> Response:
        """List a league's cups, with their ties."""
        book = read_book(find_league(league_slug))
        return self.page([cups.cup_draw(book, cup) for cup in book.cups], CupSerializer)

    @extend_schema(
        parameters=[PreviewQuery], request=NewCupSerializer, responses={201: CupSerializer}
    )
    def post(self, request: Request, league_slug: str) -> Response:
        """Draw a knockout cup by lot. Its ties take cards as fixtures do."""
        league = find_league(league_slug)
        actor, body = self.secretary_of(league), self.body(NewCupSerializer)

        def reply(cup: Cup) -> Response:
            return Response(CupSerializer(cups.cup_draw(read_book(league), cup)).data, status=201)

        return self.carry_out(
            league, partial(cups.draw_cup, league=league, actor=actor, **body), reply
        )


class OneCup(LeagueRoute):
    @extend_schema(parameters=[PreviewQuery], responses={204: None})
    def delete(self, request: Request, league_slug: str, cup_id: int) -> Response:
        """Delete a cup, with its results."""
        league = find_league(league_slug)
        actor = self.secretary_of(league)
        change = partial(
            cups.delete_cup, cup=get_object_or_404(league.cups, pk=cup_id), actor=actor
        )
        return self.carry_out(league, change, no_content)


class LeagueHistory(LeagueRoute):
    @extend_schema(responses=HistorySerializer(many=True))
    def get(self, request: Request, league_slug: str) -> Response:
        """List a league's changes, newest first. Directors only."""
        league = find_league(league_slug)
        self.secretary_of(league)
        rows = league.club.history.filter(league_id=league.id).select_related("user")
        return self.page(
            rows, HistorySerializer, prepare=partial(history.read, club_id=league.club_id)
        )
