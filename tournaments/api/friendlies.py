"""Matches outside any event."""

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.friendlies import start_friendly
from scoring.computer import Level
from scoring.match import LONGEST_MATCH
from scoring.schemes import SCHEMES
from tournaments.api.base import Route, Shape
from tournaments.api.rules import RulesSerializer, rules_in
from tournaments.clubs.names import tidy
from tournaments.rate_limits import client_address


class NewFriendlySerializer(RulesSerializer):
    names = serializers.ListField(
        child=serializers.CharField(), max_length=4, help_text="By side or, if dealt, by seat."
    )
    dealt = serializers.BooleanField(default=False, help_text="The site deals the cards.")
    computers = serializers.ListField(
        child=serializers.ChoiceField([level.value for level in Level], allow_null=True),
        default=list,
        max_length=4,
        help_text="By seat: the computer's level, or null for a person.",
    )
    first_to = serializers.IntegerField(
        default=None, allow_null=True, min_value=1, max_value=LONGEST_MATCH
    )


class FriendlySideSerializer(Shape):
    name = serializers.CharField()
    key = serializers.CharField(
        help_text="Send it as `Authorization: Player <key>`. Empty for the computer."
    )


class FriendlySerializer(Shape):
    match = serializers.IntegerField(help_text="For the routes of its games and moves.")
    url = serializers.URLField(help_text="Where it can be watched.")
    sides = FriendlySideSerializer(many=True)


class Friendlies(Route):
    permission_classes = ()

    @extend_schema(request=NewFriendlySerializer, responses={201: FriendlySerializer})
    def post(self, request: Request) -> Response:
        """Start a friendly match. Open to all, and 429 when too many have just been started."""
        body = self.body(NewFriendlySerializer)
        friendly = start_friendly(
            names=[tidy(name) for name in body["names"]],
            rules=rules_in(body, body.get("scheme", SCHEMES["traditional"])),
            first_to=body["first_to"],
            dealt=body["dealt"],
            computers=[level or "" for level in body["computers"]],
            address=client_address(request),
        )
        url = request.build_absolute_uri(reverse("friendly", args=[friendly.slug]))
        started = {"match": friendly.match_id, "url": url, "sides": friendly.match.sides.all()}
        return Response(FriendlySerializer(started).data, status=201)
