"""The pegboard, and the judge's rulings on counts."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.actions import PEGBOARD_KINDS, Action, Kind, Mover, sharing_sides
from games.friendlies import move_in_friendly, share_in_friendly
from games.judgements import Dispute
from games.log import read_log
from games.models import Judgement
from games.refusals import Invalid
from scoring.board import Reason
from scoring.showing import Part
from tournaments.api.access import actor_of, director_of, find_match
from tournaments.api.base import Route, Shape, find_fixture
from tournaments.api.counting import CountedSerializer, ShowingSerializer, showing_in
from tournaments.api.games import GameSerializer, find_game, version_field
from tournaments.clubs.history import LONGEST_REASON
from tournaments.results.moves import judge_count, share_phone, submit_move, take_back_verdict


class MoveSerializer(ShowingSerializer):
    seq = serializers.IntegerField(min_value=0, help_text="The game's `next_seq`.")
    kind = serializers.ChoiceField(PEGBOARD_KINDS)
    side = serializers.IntegerField(required=False, help_text="For `muggins`, the caller's.")
    points = serializers.IntegerField(required=False, help_text="For `peg`, `muggins`, `penalty`.")
    claimed = serializers.IntegerField(required=False, help_text="For `count` and `play`.")
    reason = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_REASON)
    version = version_field()


class AwardSerializer(Shape):
    side = serializers.IntegerField()
    points = serializers.IntegerField()
    reason = serializers.ChoiceField([reason.value for reason in Reason])


class StepSerializer(Shape):
    seq = serializers.IntegerField()
    kind = serializers.ChoiceField(Kind.values)
    side = serializers.IntegerField(allow_null=True)
    seat = serializers.IntegerField(allow_null=True, help_text="In a dealt game.")
    points = serializers.IntegerField(allow_null=True, help_text="Pegged, announced or called.")
    reason = serializers.CharField()
    count = CountedSerializer(source="counted", allow_null=True)
    awards = AwardSerializer(many=True)
    undone = serializers.BooleanField()
    scores = serializers.ListField(child=serializers.IntegerField(), source="board.scores")


class SharingSerializer(Shape):
    agreed = serializers.BooleanField()


class SharersSerializer(Shape):
    sides = serializers.ListField(child=serializers.IntegerField(), help_text="Who has agreed.")


class DisputeSerializer(ShowingSerializer):
    side = serializers.IntegerField(help_text="The counter's.")
    claimed = serializers.IntegerField()
    pegs_before = serializers.ListField(child=serializers.IntegerField(), max_length=3)
    call = serializers.IntegerField(default=None, allow_null=True)
    caller = serializers.IntegerField(default=None, allow_null=True)
    version = version_field()


class FindingSerializer(Shape):
    id = serializers.IntegerField(help_text="For taking it back.")
    count = CountedSerializer(source="counted")
    awards = AwardSerializer(many=True, source="board.awards")
    pegs = serializers.ListField(child=serializers.IntegerField(), source="board.scores")


class Moves(Route):
    @extend_schema(responses=StepSerializer(many=True))
    def get(self, request: Request, match_id: int, number: int) -> Response:
        """List a game's moves, with the pegs that each earned."""
        game = find_game(find_match(request, match_id), number)
        return self.page(read_log(game).steps, StepSerializer)

    @extend_schema(request=MoveSerializer, responses=GameSerializer)
    def post(self, request: Request, match_id: int, number: int) -> Response:
        """Make one move. Reaching the target reports the result, as the mover would have."""
        match, actor = find_match(request, match_id), actor_of(request)
        body = self.body(MoveSerializer)
        move = {"number": number, "action": _action(body), "version": body["version"]}
        if actor.friendly_side and actor.friendly_side.match_id == match.id:
            game = move_in_friendly(match=match, mover=Mover(actor.friendly_side.number), **move)
        else:
            game = submit_move(fixture=find_fixture(match_id), actor=actor, **move)
        return Response(GameSerializer(game).data)


class Sharing(Route):
    @extend_schema(request=SharingSerializer, responses=SharersSerializer)
    def put(self, request: Request, match_id: int) -> Response:
        """Agree to share one phone. Once every side has, any of them can move for all."""
        match, actor = find_match(request, match_id), actor_of(request)
        agreed = self.body(SharingSerializer)["agreed"]
        if actor.friendly_side and actor.friendly_side.match_id == match.id:
            share_in_friendly(match=match, mover=Mover(actor.friendly_side.number), agreed=agreed)
        else:
            share_phone(fixture=find_fixture(match_id), actor=actor, agreed=agreed)
        return Response({"sides": sorted(sharing_sides(match))})


class Judgements(Route):
    @extend_schema(request=DisputeSerializer, responses={201: FindingSerializer})
    def post(self, request: Request, match_id: int, number: int) -> Response:
        """Judge a count that was pegged on a wooden board, and record it against the game."""
        fixture = find_fixture(match_id)
        actor = director_of(request, fixture.stage.event.club_id)
        body = self.body(DisputeSerializer)
        facts = {name: body[name] for name in ("side", "claimed", "pegs_before", "call", "caller")}
        dispute = Dispute(showing=showing_in(body), **facts)
        found = judge_count(
            fixture=fixture, number=number, actor=actor, dispute=dispute, version=body["version"]
        )
        return Response(FindingSerializer(found).data, status=201)


class OneJudgement(Route):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, judgement_id: int) -> Response:
        """Take back a verdict, even in a finished event. The history keeps it."""
        judgement = get_object_or_404(Judgement, pk=judgement_id)
        event = find_fixture(judgement.game.match_id).stage.event
        take_back_verdict(event=event, actor=actor_of(request), judgement_id=judgement_id)
        return Response(status=204)


def _action(body: dict[str, Any]) -> Action:
    kind = Kind(body["kind"])
    if kind not in (Kind.COUNT, Kind.PLAY):
        return Action(body["seq"], kind, body.get("side"), body.get("points"), None, body["reason"])
    showing = showing_in(body)
    if (kind == Kind.PLAY) != (showing.part == Part.PLAY):
        raise Invalid("A count takes a hand and a starter, and a play takes cards.")
    if "claimed" not in body:
        raise Invalid("Give the count that was announced.", field="claimed")
    return Action(body["seq"], kind, body.get("side"), body["claimed"], showing)
