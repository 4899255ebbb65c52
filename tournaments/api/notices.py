"""What a player has yet to be told."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.refusals import Forbidden
from tournaments.api.access import key_holder_of
from tournaments.api.base import Route, Shape
from tournaments.api.entries import LARGEST_ID
from tournaments.clubs.actors import Actor
from tournaments.events.entries.notices import mark_seen
from tournaments.events.lookup import find_event
from tournaments.events.models import Notice


class NoticeSerializer(Shape):
    id = serializers.IntegerField()
    words = serializers.CharField()
    match = serializers.IntegerField(source="match_id", allow_null=True)
    game = serializers.IntegerField(source="game_number", allow_null=True)
    moved_matches = serializers.ListField(
        child=serializers.IntegerField(), help_text="Those with a new table or opponent."
    )


class SeenSerializer(Shape):
    seen = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=LARGEST_ID), max_length=500
    )


class Notices(Route):
    @extend_schema(responses=NoticeSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List the changes to a player's card and seats that they have not seen, oldest first."""
        own = Notice.objects.filter(
            entry__event=find_event(slug), player=_player(request).player_id
        )
        return self.page(own, NoticeSerializer)

    @extend_schema(request=SeenSerializer, responses={204: None})
    def post(self, request: Request, slug: str) -> Response:
        """Say that the player has seen these."""
        event, actor = find_event(slug), _player(request)
        mark_seen(event=event, actor=actor, notice_ids=self.body(SeenSerializer)["seen"])
        return Response(status=204)


def _player(request: Request) -> Actor:
    actor = key_holder_of(request)
    if actor.player_id is None:
        raise Forbidden("Notices are read with the player's own key.")
    return actor
