"""The roster and personal links. Directors only: these hold private details."""

from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import club_of, director_of
from tournaments.api.base import Route, Shape
from tournaments.clubs import keys, roster
from tournaments.clubs.models import Player
from tournaments.erasing import erase_player
from tournaments.events.entries.merging import merge_players
from tournaments.mail import mail_personal_link
from tournaments.moments import writes_when_read


class PlayerSerializer(serializers.ModelSerializer[Player]):
    class Meta:
        model = Player
        fields = ["id", *roster.Details.__annotations__]


class PlayerQuery(Shape):
    search = serializers.CharField(default="", help_text="Part of a name or a member number.")


class LinkSerializer(Shape):
    url = serializers.URLField()
    key = serializers.CharField()


class MergeSerializer(Shape):
    duplicate = serializers.IntegerField()


class Players(Route):
    @extend_schema(parameters=[PlayerQuery], responses=PlayerSerializer(many=True))
    def get(self, request: Request) -> Response:
        """List the roster, by name."""
        players = roster.search(club_of(request), self.query(PlayerQuery)["search"])
        return self.page(players, PlayerSerializer)

    @extend_schema(request=PlayerSerializer, responses={201: PlayerSerializer})
    def post(self, request: Request) -> Response:
        """Add a player. Two may share a name, but not a member number."""
        club = club_of(request)
        actor = director_of(request, club.id)
        player = roster.add_player(club=club, actor=actor, **self.body(PlayerSerializer))
        return Response(PlayerSerializer(player).data, status=201)


class OnePlayer(Route):
    serializer_class = PlayerSerializer

    def get(self, request: Request, player_id: int) -> Response:
        """Read a player."""
        player = get_object_or_404(Player, pk=player_id)
        director_of(request, player.club_id)
        return Response(PlayerSerializer(player).data)

    def patch(self, request: Request, player_id: int) -> Response:
        """Edit or retire a player."""
        player = get_object_or_404(Player, pk=player_id)
        actor = director_of(request, player.club_id)
        details = self.body(PlayerSerializer, partial=True)
        player = roster.edit_player(player=player, actor=actor, **details)
        return Response(PlayerSerializer(player).data)


@writes_when_read
class PersonalLink(Route):
    serializer_class = LinkSerializer

    def get(self, request: Request, player_id: int) -> Response:
        """A player's lasting link, and the key in it."""
        player = get_object_or_404(Player, pk=player_id)
        key = keys.personal_key(player=player, actor=director_of(request, player.club_id))
        url = request.build_absolute_uri(reverse("personal-link", args=[key]))
        return Response(LinkSerializer({"url": url, "key": key}).data)

    @extend_schema(request=None, responses={202: None})
    def post(self, request: Request, player_id: int) -> Response:
        """Mail the link to the player. 409 on a site that sends no mail."""
        player = get_object_or_404(Player, pk=player_id)
        mail_personal_link(player=player, actor=director_of(request, player.club_id))
        return Response(status=202)

    def delete(self, request: Request, player_id: int) -> Response:
        """Revoke the link. Asking for it again makes a new one."""
        player = get_object_or_404(Player, pk=player_id)
        keys.revoke_personal_key(player=player, actor=director_of(request, player.club_id))
        return Response(status=204)


class Merge(Route):
    @extend_schema(request=MergeSerializer, responses=PlayerSerializer)
    def post(self, request: Request, player_id: int) -> Response:
        """Merge a duplicate into this player, with its results and history."""
        kept = get_object_or_404(Player, pk=player_id)
        actor = director_of(request, kept.club_id)
        duplicate = get_object_or_404(kept.club.players, pk=self.body(MergeSerializer)["duplicate"])
        merged = merge_players(kept=kept, duplicate=duplicate, actor=actor)
        return Response(PlayerSerializer(merged).data)


class Erase(Route):
    @extend_schema(request=None, responses=PlayerSerializer)
    def post(self, request: Request, player_id: int) -> Response:
        """Erase a player's name and details for good. Their results stay, under a placeholder."""
        player = get_object_or_404(Player, pk=player_id)
        erased = erase_player(player=player, actor=director_of(request, player.club_id))
        return Response(PlayerSerializer(erased).data)
