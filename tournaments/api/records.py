"""Players' records and honours, and what a card still needs."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import actor_of, director_of
from tournaments.api.base import Route, Shape, find_entry
from tournaments.clubs.models import Player
from tournaments.ranking.needs import Verdict
from tournaments.seasons.honours import record_honour, remove_honour
from tournaments.seasons.models import Feat, RecordedHonour
from tournaments.seasons.needs import needs_in
from tournaments.seasons.records import known_to_the_public, record_of


class HonourSerializer(Shape):
    feat = serializers.ChoiceField(Feat.values)
    date = serializers.DateField()


class RecordedHonourSerializer(HonourSerializer):
    id = serializers.IntegerField()


class NightCardSerializer(Shape):
    event = serializers.SlugField(source="slug")
    date = serializers.DateField()
    place = serializers.IntegerField()
    points = serializers.IntegerField()
    wins = serializers.IntegerField()
    spread = serializers.IntegerField()
    played = serializers.IntegerField(allow_null=True)


class RivalrySerializer(Shape):
    opponent = serializers.IntegerField()
    name = serializers.CharField()
    won = serializers.IntegerField()
    lost = serializers.IntegerField()
    spread = serializers.IntegerField()


class RecordSerializer(Shape):
    name = serializers.CharField()
    games = serializers.IntegerField(help_text="On the cards that say how many were played.")
    win_rate = serializers.FloatField(allow_null=True, help_text="In percent.")
    average_spread = serializers.FloatField(allow_null=True, help_text="For a game.")
    skunks_given = serializers.IntegerField(allow_null=True)
    skunks_taken = serializers.IntegerField(allow_null=True)
    lifetime_points = serializers.IntegerField(allow_null=True, help_text="For a member.")
    counts_checked = serializers.IntegerField()
    counts_right = serializers.IntegerField()
    cards = NightCardSerializer(many=True)
    head_to_head = RivalrySerializer(many=True, source="rivalries")
    honours = HonourSerializer(many=True)


class NeedSerializer(Shape):
    verdict = serializers.ChoiceField([each.value for each in Verdict])
    has = serializers.IntegerField(source="prospect.points")
    line = serializers.IntegerField(help_text="What it must reach, as things stand.")
    sure = serializers.IntegerField(help_text="What is enough, whatever else happens.")


class NeedsSerializer(Shape):
    games_left = serializers.IntegerField()
    measure = serializers.CharField(help_text="What qualifying goes by: `points` or `wins`.")
    qualifying = NeedSerializer(allow_null=True)
    season = NeedSerializer(allow_null=True)


class Record(Route):
    @extend_schema(responses=RecordSerializer)
    def get(self, request: Request, player_id: int) -> Response:
        """A player's results in public events. Open to all."""
        player = get_object_or_404(known_to_the_public(), pk=player_id)
        return Response(RecordSerializer(record_of(player)).data)


class Honours(Route):
    @extend_schema(request=HonourSerializer, responses={201: RecordedHonourSerializer})
    def post(self, request: Request, player_id: int) -> Response:
        """Record an honour that the site did not see for itself."""
        player = get_object_or_404(Player, pk=player_id)
        actor, body = director_of(request, player.club_id), self.body(HonourSerializer)
        honour = record_honour(player=player, actor=actor, feat=body["feat"], day=body["date"])
        return Response(RecordedHonourSerializer(honour).data, status=201)


class OneHonour(Route):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, honour_id: int) -> Response:
        """Remove an honour that was recorded."""
        honour = get_object_or_404(RecordedHonour, pk=honour_id)
        remove_honour(honour=honour, actor=actor_of(request))
        return Response(status=204)


class Needs(Route):
    @extend_schema(responses=NeedsSerializer)
    def get(self, request: Request, entry_id: int) -> Response:
        """How far a card is from qualifying, and from season points. 404 if neither applies."""
        needs = needs_in(find_entry(entry_id).event, entry_id)
        if needs is None:
            raise NotFound("This card has no qualifying line or season points to work out.")
        return Response(NeedsSerializer(needs).data)
