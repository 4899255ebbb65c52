"""Who is in an event."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import actor_of, director_of
from tournaments.api.base import Route, Shape, find_entry, find_event
from tournaments.events import entries
from tournaments.events.models import Entry
from tournaments.events.names import entry_names
from tournaments.results.outcomes import withdraw

LARGEST_ID = 2**63 - 1


class NewEntrySerializer(Shape):
    players = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=LARGEST_ID), max_length=2
    )
    seed = serializers.IntegerField(default=None, allow_null=True, min_value=1, max_value=1_000_000)


class EntrySerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.SerializerMethodField()
    players = serializers.ListField(child=serializers.IntegerField(), source="player_ids")
    keeps_seat = serializers.BooleanField()
    seat = serializers.IntegerField(allow_null=True)
    withdrawn = serializers.BooleanField()

    def get_name(self, entry: Entry) -> str:
        return str(self.context["names"][entry.id])


class FixedSeatSerializer(Shape):
    entry = serializers.IntegerField()
    seat = serializers.IntegerField(
        default=None,
        allow_null=True,
        min_value=1,
        max_value=entries.MOST_ENTRIES,
        help_text="Default: the draw chooses one.",
    )


class FixedSeatsSerializer(Shape):
    seats = FixedSeatSerializer(many=True)


class Entries(Route):
    @extend_schema(responses=EntrySerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List the entries."""
        event = find_event(slug)
        entered = event.entries.prefetch_related("players")
        return self.page(entered, EntrySerializer, context={"names": entry_names(event)})

    @extend_schema(request=NewEntrySerializer, responses={201: EntrySerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Enter a player. If the seats are drawn but no result is in, they are drawn again."""
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        body = self.body(NewEntrySerializer)
        entry = entries.enter(
            event=event, actor=actor, player_ids=body["players"], seed=body["seed"]
        )
        return _reply(entry.id, status=201)


class Withdraw(Route):
    @extend_schema(request=None, responses=EntrySerializer)
    def post(self, request: Request, entry_id: int) -> Response:
        """Withdraw an entry. Games already played stand."""
        withdraw(entry=find_entry(entry_id), actor=actor_of(request))
        return _reply(entry_id)


class FixedSeats(Route):
    @extend_schema(request=FixedSeatsSerializer, responses={204: None})
    def put(self, request: Request, slug: str) -> Response:
        """Say who keeps their seat all night. Everyone who is not listed moves."""
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        seats = {wish["entry"]: wish["seat"] for wish in self.body(FixedSeatsSerializer)["seats"]}
        entries.set_fixed_seats(event=event, actor=actor, seats=seats)
        return Response(status=204)


def _reply(entry_id: int, status: int = 200) -> Response:
    entry = find_entry(entry_id)
    context = {"names": entry_names(entry.event)}
    return Response(EntrySerializer(entry, context=context).data, status=status)
