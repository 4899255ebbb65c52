"""Checking a count, and the shapes in which cards come and go."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.log import Counted
from games.refusals import Invalid, by_the_rules
from scoring.claims import Verdict
from scoring.combinations import Kind
from scoring.showing import Part, Showing
from tournaments.api.base import Route, Shape
from tournaments.checking import check_count

LONGEST_CARDS = 300


def cards_field(help_text: str) -> serializers.CharField:
    return serializers.CharField(required=False, max_length=LONGEST_CARDS, help_text=help_text)


class ShowingSerializer(Shape):
    hand = cards_field("A hand or a crib, such as `5H 5D 5C JS`.")
    starter = cards_field("Needed with `hand`.")
    crib = serializers.BooleanField(default=False)
    cards = cards_field("In place of `hand`: one count of the play so far, in order.")
    go = serializers.BooleanField(default=False, help_text="With `cards`: no card could follow.")


def showing_in(body: dict[str, Any]) -> Showing:
    if ("hand" in body) == ("cards" in body) or ("hand" in body) != ("starter" in body):
        raise Invalid("Give either a hand and its starter, or the cards of the play.")
    with by_the_rules():
        if "cards" in body:
            return Showing.read(Part.PLAY, body["cards"], go=body["go"])
        return Showing.read_hand(body["hand"], body["starter"], crib=body["crib"])


class CountedSerializer(Shape):
    side = serializers.IntegerField()
    part = serializers.ChoiceField([part.value for part in Part], source="showing.part")
    cards = serializers.SerializerMethodField(help_text="In a hand or a crib, the starter is last.")
    claimed = serializers.IntegerField()
    actual = serializers.IntegerField(allow_null=True, help_text="Null while a call is open.")
    verdict = serializers.ChoiceField([each.value for each in Verdict], allow_null=True)
    caller = serializers.IntegerField(allow_null=True)
    call = serializers.IntegerField(allow_null=True)

    def get_cards(self, counted: Counted) -> list[str]:
        return [str(card) for card in counted.showing.cards]


class CheckSerializer(ShowingSerializer):
    claimed = serializers.IntegerField(default=None, allow_null=True)
    call = serializers.IntegerField(default=None, allow_null=True)
    holes_left = serializers.IntegerField(default=None, allow_null=True)
    muggins = serializers.BooleanField(default=False, help_text="Implied by `call`.")


class CombinationSerializer(Shape):
    kind = serializers.ChoiceField([kind.value for kind in Kind])
    cards = serializers.ListField(child=serializers.CharField())
    points = serializers.IntegerField()


class CheckedSerializer(Shape):
    total = serializers.IntegerField()
    combinations = CombinationSerializer(many=True)
    spoken = serializers.CharField()
    verdict = serializers.ChoiceField([each.value for each in Verdict], required=False)
    to_counter = serializers.IntegerField(required=False)
    to_opponent = serializers.IntegerField(required=False)


class CheckCount(Route):
    permission_classes = ()

    @extend_schema(request=CheckSerializer, responses=CheckedSerializer)
    def post(self, request: Request) -> Response:
        """Itemise a hand, a crib or a pegging sequence, and judge a claim. Open to all."""
        body = self.body(CheckSerializer)
        claim = {name: body[name] for name in ("claimed", "call", "holes_left", "muggins")}
        return Response(check_count(showing_in(body), **claim).to_data())
