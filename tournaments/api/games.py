"""One game and its score."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.models import Game
from tournaments.api.access import actor_of
from tournaments.api.base import Route, Shape, find_fixture
from tournaments.clubs.history import LONGEST_REASON
from tournaments.results.scores import submit_score


class ReportSerializer(Shape):
    side = serializers.IntegerField(allow_null=True, help_text="Null for the director.")
    scores = serializers.ListField(child=serializers.IntegerField())


class GameSerializer(Shape):
    number = serializers.IntegerField()
    status = serializers.ChoiceField(Game.Status.values)
    scores = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    credits = serializers.SerializerMethodField(help_text="Null until the game is confirmed.")
    reports = ReportSerializer(many=True, source="standing_reports")
    version = serializers.CharField()
    next_seq = serializers.SerializerMethodField(help_text="The number of the next move.")

    def get_credits(self, game: Game) -> list[int] | None:
        return list(game.result.credits) if game.is_confirmed else None

    def get_next_seq(self, game: Game) -> int:
        # Moves are numbered from 0, and a game that is reported by its score has none.
        return 0


class ChangeSerializer(Shape):
    reason = serializers.CharField(
        default="",
        allow_blank=True,
        max_length=LONGEST_REASON,
        help_text="Needed to change a result that already stands.",
    )
    version = serializers.CharField(
        default=None, allow_null=True, help_text="The game's, as last read. A stale one is 409."
    )


class ScoreSerializer(ChangeSerializer):
    scores = serializers.ListField(
        child=serializers.IntegerField(), max_length=3, help_text="In the order of the sides."
    )
    void_later = serializers.BooleanField(
        default=False, help_text="Agree to void the later games that this result undoes."
    )


class OneGame(Route):
    @extend_schema(responses=GameSerializer)
    def get(self, request: Request, match_id: int, number: int) -> Response:
        """Read a game. The next one to be played reads as `open`."""
        match = find_fixture(match_id).match
        game = match.game(number)
        if game.pk is None and (match.is_done or number != match.next_number):
            raise NotFound(f"This match has no game {number}.")
        return Response(GameSerializer(game).data)

    @extend_schema(request=ScoreSerializer, responses=GameSerializer)
    def put(self, request: Request, match_id: int, number: int) -> Response:
        """Report a score as one of its players, or set or correct it as the director."""
        fixture = find_fixture(match_id)
        body: dict[str, Any] = self.body(ScoreSerializer)
        game = submit_score(fixture=fixture, number=number, actor=actor_of(request), **body)
        return Response(GameSerializer(game).data)
