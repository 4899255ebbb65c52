"""Matches, and the rulings that end one without a score."""

from typing import Any

from django.db.models import Q
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import Game, Match
from tournaments.api.access import director_of
from tournaments.api.base import Route, Shape, find_event, find_fixture
from tournaments.api.games import ChangeSerializer, GameSerializer
from tournaments.events import schedule
from tournaments.events.models import Fixture
from tournaments.events.names import entry_names
from tournaments.results import outcomes

STATUS_FILTERS = {
    "waiting": Q(pk__in=[]),
    "ready": Q(match__outcome=""),
    "done": ~Q(match__outcome=""),
}


class SideSerializer(Shape):
    entry = serializers.IntegerField(allow_null=True)
    name = serializers.CharField()
    counts = serializers.BooleanField(help_text="False in a player's extra game.")
    seat = serializers.IntegerField(allow_null=True)


class MatchSerializer(Shape):
    id = serializers.IntegerField(source="match.id")
    stage = serializers.IntegerField(source="fixture.stage.number")
    bracket = serializers.CharField(source="fixture.bracket")
    round = serializers.IntegerField(source="fixture.round")
    table = serializers.IntegerField(source="fixture.table", allow_null=True)
    status = serializers.SerializerMethodField()
    outcome = serializers.SerializerMethodField()
    sides = SideSerializer(many=True)
    games = serializers.SerializerMethodField()
    winner = serializers.IntegerField(source="winner.entry", allow_null=True)
    winning_side = serializers.IntegerField(source="match.winning_side", allow_null=True)

    @extend_schema_field(serializers.ChoiceField(list(STATUS_FILTERS)))
    def get_status(self, table: schedule.Table) -> str:
        return "done" if table.match.is_done else "ready"

    @extend_schema_field(serializers.ChoiceField(Match.Outcome.values, allow_null=True))
    def get_outcome(self, table: schedule.Table) -> str | None:
        return table.match.outcome or None

    @extend_schema_field(GameSerializer(many=True))
    def get_games(self, table: schedule.Table) -> Any:
        begun = [game for game in table.match.games.all() if _has_begun(game)]
        return GameSerializer(begun, many=True).data


class MatchQuery(Shape):
    status = serializers.ChoiceField(list(STATUS_FILTERS), required=False)
    stage = serializers.IntegerField(required=False, min_value=1, max_value=1_000)
    round = serializers.IntegerField(required=False, min_value=1, max_value=1_000_000)


class ForfeitSerializer(ChangeSerializer):
    side = serializers.IntegerField(help_text="The side that forfeits.")


class Matches(Route):
    @extend_schema(parameters=[MatchQuery], responses=MatchSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List an event's matches, by stage, round and table."""
        event = find_event(slug)
        query = self.query(MatchQuery)
        fixtures = Fixture.objects.filter(STATUS_FILTERS.get(query.get("status"), Q()))
        if "stage" in query:
            fixtures = fixtures.filter(stage__number=query["stage"])
        if "round" in query:
            fixtures = fixtures.filter(round=query["round"])
        names = entry_names(event)
        return self.page(
            fixtures.filter(stage__event=event).in_full(),
            MatchSerializer,
            prepare=lambda page: schedule.tables(page, names),
        )


class OneMatch(Route):
    @extend_schema(responses=MatchSerializer)
    def get(self, request: Request, match_id: int) -> Response:
        """Read a match."""
        return _reply(match_id)


class Forfeit(Route):
    @extend_schema(request=ForfeitSerializer, responses=MatchSerializer)
    def post(self, request: Request, match_id: int) -> Response:
        """Record that one side forfeits."""
        fixture = find_fixture(match_id)
        actor = director_of(request, fixture.stage.event.club_id)
        outcomes.forfeit(fixture=fixture, actor=actor, **self.body(ForfeitSerializer))
        return _reply(match_id)


class CallOff(Route):
    @extend_schema(request=ChangeSerializer, responses=MatchSerializer)
    def post(self, request: Request, match_id: int) -> Response:
        """Call a match off. It counts for nobody, and the event can finish without it."""
        fixture = find_fixture(match_id)
        actor = director_of(request, fixture.stage.event.club_id)
        outcomes.call_off(fixture=fixture, actor=actor, **self.body(ChangeSerializer))
        return _reply(match_id)


class Clear(Route):
    @extend_schema(request=ChangeSerializer, responses=MatchSerializer)
    def post(self, request: Request, match_id: int) -> Response:
        """Take a result back, so that the match waits to be played."""
        fixture = find_fixture(match_id)
        actor = director_of(request, fixture.stage.event.club_id)
        outcomes.clear_result(fixture=fixture, actor=actor, **self.body(ChangeSerializer))
        return _reply(match_id)


def _has_begun(game: Game) -> bool:
    return bool(game.scores or game.standing_reports or game.moves.all())


def _reply(match_id: int) -> Response:
    return Response(MatchSerializer(schedule.table(find_fixture(match_id))).data)
