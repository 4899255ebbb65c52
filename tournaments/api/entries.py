"""Who is in an event."""

from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.access import director_of
from tournaments.api.base import PreviewQuery, Route, Shape, find_entry, room_round_field
from tournaments.events.entries import entering
from tournaments.events.entries.fixed_seats import set_fixed_seats
from tournaments.events.entries.leaving import withdraw
from tournaments.events.entries.names import entry_names
from tournaments.events.entries.swapping import swap
from tournaments.events.lookup import find_event
from tournaments.events.models import Entry
from tournaments.idempotency import plans_before_storing

LARGEST_ID = 2**63 - 1


def _id() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=LARGEST_ID)


class PartnersSerializer(Shape):
    players = serializers.ListField(child=_id(), max_length=2 * entering.MOST_ENTRIES)


class SubstituteSerializer(Shape):
    leaving = _id()
    joining = _id()


class SwapSerializer(Shape):
    entries = serializers.ListField(child=_id(), min_length=2, max_length=2)
    round = serializers.IntegerField(default=1, min_value=1, max_value=1_000_000)


class NewEntrySerializer(Shape):
    players = serializers.ListField(child=_id(), max_length=2)
    make_up = serializers.BooleanField(
        default=True, help_text="False: a latecomer to a rotation plays only the rounds left."
    )
    keep_apart = serializers.CharField(
        default="", allow_blank=True, max_length=20, help_text="A label, shared by a couple."
    )
    seed = serializers.IntegerField(default=None, allow_null=True, min_value=1, max_value=1_000_000)
    room_round = room_round_field()
    void_later = serializers.BooleanField(
        default=False, help_text="For a return to a knockout: void what followed their walkover."
    )


class WithdrawalSerializer(Shape):
    room_round = room_round_field()
    plays_this_round = serializers.BooleanField(
        default=False, help_text="Their own match in that round stands too."
    )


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
        max_value=entering.MOST_ENTRIES,
        help_text="Default: the draw chooses one.",
    )


class FixedSeatsSerializer(Shape):
    seats = FixedSeatSerializer(many=True)
    room_round = room_round_field()


class Entries(Route):
    @extend_schema(responses=EntrySerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """List the entries."""
        event = find_event(slug)
        entered = event.entries.prefetch_related("players")
        return self.page(entered, EntrySerializer, context={"names": entry_names(event)})

    @extend_schema(
        parameters=[PreviewQuery], request=NewEntrySerializer, responses={201: EntrySerializer}
    )
    @plans_before_storing
    def post(self, request: Request, slug: str) -> Response:
        """Enter a player or a pair. After the draw, they are fitted in as a late arrival."""
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        body = self.body(NewEntrySerializer)
        change = partial(
            entering.enter, event=event, actor=actor, player_ids=body.pop("players"), **body
        )
        return self.do(event, change, lambda entry: entry_reply(entry.id, status=201))


class Partners(Route):
    @extend_schema(parameters=[PreviewQuery], request=PartnersSerializer, responses={204: None})
    def post(self, request: Request, slug: str) -> Response:
        """Enter these players as pairs, drawn by lot."""
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        players = self.body(PartnersSerializer)["players"]
        change = partial(entering.draw_partners, event=event, actor=actor, player_ids=players)
        return self.do(event, change, lambda _: Response(status=204))


class Withdraw(Route):
    @extend_schema(
        parameters=[PreviewQuery], request=WithdrawalSerializer, responses=EntrySerializer
    )
    @plans_before_storing
    def post(self, request: Request, entry_id: int) -> Response:
        """Withdraw an entry. Games already played stand."""
        entry = find_entry(entry_id)
        actor = director_of(request, entry.event.club_id)
        # The body is optional, and an empty one may be sent as any type.
        body = self.body(WithdrawalSerializer) if self.has_json() else {}
        change = partial(withdraw, entry=entry, actor=actor, **body)
        return self.do(entry.event, change, lambda _: entry_reply(entry_id))


class Substitute(Route):
    @extend_schema(
        parameters=[PreviewQuery], request=SubstituteSerializer, responses=EntrySerializer
    )
    def post(self, request: Request, entry_id: int) -> Response:
        """Another player takes over an entry's card and its place in the draw."""
        entry = find_entry(entry_id)
        actor = director_of(request, entry.event.club_id)
        change = partial(
            entering.substitute, entry=entry, actor=actor, **self.body(SubstituteSerializer)
        )
        return self.do(entry.event, change, lambda _: entry_reply(entry_id))


class Swap(Route):
    @extend_schema(parameters=[PreviewQuery], request=SwapSerializer, responses={204: None})
    def post(self, request: Request, slug: str) -> Response:
        """Two entries change places in a round that they have not begun."""
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        body = self.body(SwapSerializer)
        one, other = body["entries"]
        change = partial(
            swap, event=event, actor=actor, one=one, other=other, round_number=body["round"]
        )
        return self.do(event, change, lambda _: Response(status=204))


class FixedSeats(Route):
    @extend_schema(parameters=[PreviewQuery], request=FixedSeatsSerializer, responses={204: None})
    def put(self, request: Request, slug: str) -> Response:
        """Say who keeps their seat all night. Everyone who is not listed moves."""
        event = find_event(slug)
        actor = director_of(request, event.club_id)
        body = self.body(FixedSeatsSerializer)
        seats = {wish["entry"]: wish["seat"] for wish in body.pop("seats")}
        change = partial(set_fixed_seats, event=event, actor=actor, seats=seats, **body)
        return self.do(event, change, lambda _: Response(status=204))


def entry_reply(entry_id: int, status: int = 200) -> Response:
    entry = find_entry(entry_id)
    context = {"names": entry_names(entry.event)}
    return Response(EntrySerializer(entry, context=context).data, status=status)
