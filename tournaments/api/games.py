"""One game and its score."""

from functools import partial
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.log import read_log
from games.models import Game, Match
from games.refusals import Invalid
from scoring.results import Win
from tournaments.api.access import actor_of, find_match
from tournaments.api.base import PreviewQuery, Route, Shape, find_fixture
from tournaments.api.counting import CountedSerializer
from tournaments.clubs.history import LONGEST_REASON
from tournaments.results.scores import submit_score


class ReportSerializer(Shape):
    side = serializers.IntegerField(allow_null=True, help_text="Null for the director.")
    scores = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    winning_side = serializers.IntegerField()
    skunk = serializers.IntegerField(source="result.skunk")


class GameSerializer(Shape):
    number = serializers.IntegerField()
    status = serializers.ChoiceField(Game.Status.values)
    scores = serializers.ListField(
        child=serializers.IntegerField(), allow_null=True, help_text="On the board, the pegs."
    )
    credits = serializers.ListField(
        child=serializers.IntegerField(), allow_null=True, help_text="Null until it is confirmed."
    )
    winning_side = serializers.IntegerField(allow_null=True)
    skunk = serializers.IntegerField(allow_null=True, help_text="How many lines: 0, 1 or 2.")
    reports = ReportSerializer(many=True)
    version = serializers.CharField()
    next_seq = serializers.IntegerField(help_text="The number of the next move on the board.")
    dealer = serializers.IntegerField(allow_null=True)
    awaits_call = serializers.BooleanField(help_text="An opponent may call on `last_count`.")
    last_count = CountedSerializer(allow_null=True)

    def to_representation(self, game: Game) -> dict[str, Any]:
        log = read_log(game)
        return super().to_representation(
            {
                "number": game.number,
                "status": game.status,
                "scores": log.board.scores if game.is_open and log.steps else game.scores,
                "credits": game.result.credits if game.is_confirmed else None,
                "winning_side": game.winning_side,
                "skunk": game.result.skunk if game.has_result else None,
                "reports": game.standing_reports,
                "version": game.version,
                "next_seq": log.next_seq,
                "dealer": log.dealer,
                "awaits_call": log.awaits_call,
                "last_count": log.last_count,
            }
        )


def version_field() -> serializers.CharField:
    help_text = "The game's, as last read. A stale one is 409."
    return serializers.CharField(default=None, allow_null=True, help_text=help_text)


def find_game(match: Match, number: int) -> Game:
    if not match.has_game(number):
        raise NotFound(f"This match has no game {number}.")
    return match.game(number)


class ChangeSerializer(Shape):
    reason = serializers.CharField(
        default="",
        allow_blank=True,
        max_length=LONGEST_REASON,
        help_text="Needed to change a result that already stands.",
    )
    version = version_field()
    void_later = serializers.BooleanField(
        default=False, help_text="Agree to void the later games that this undoes."
    )


class ScoreSerializer(ChangeSerializer):
    scores = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        max_length=3,
        help_text="In the order of the sides.",
    )
    winning_side = serializers.IntegerField(
        required=False, help_text="In place of `scores`, where spread does not rank."
    )
    skunk = serializers.IntegerField(default=0, help_text="With `winning_side`: 0, 1 or 2 lines.")


class OneGame(Route):
    @extend_schema(responses=GameSerializer)
    def get(self, request: Request, match_id: int, number: int) -> Response:
        """Read a game. The next one to be played reads as `open`."""
        return Response(GameSerializer(find_game(find_match(request, match_id), number)).data)

    @extend_schema(parameters=[PreviewQuery], request=ScoreSerializer, responses=GameSerializer)
    def put(self, request: Request, match_id: int, number: int) -> Response:
        """Report a score as one of its players, or set or correct it as the director."""
        fixture = find_fixture(match_id)
        event, body = fixture.stage.event, self.body(ScoreSerializer)
        actor = actor_of(request)
        scores = _said(body.pop("scores", None), body.pop("winning_side", None), body.pop("skunk"))
        change = partial(
            submit_score, fixture=fixture, number=number, actor=actor, scores=scores, **body
        )
        return self.do(event, change, lambda game: Response(GameSerializer(game).data))


def _said(scores: list[int] | None, winning_side: int | None, skunk: int) -> list[int] | Win:
    if scores is not None:
        return scores
    if winning_side is None:
        raise Invalid("Give the scores, or the winning side.", field="scores")
    return Win(winning_side, skunk)
